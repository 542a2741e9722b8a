//go:build js

package ui

import (
	_ "embed" // for the stylesheets
	"strings"
	"syscall/js"

	"sgfplayer/web/internal/browser"
)

// These must be strings, which the build spells out to keep package embed out of the engine.
var (
	//go:embed styles/basics.css
	basicsRules string
	//go:embed styles/board.css
	boardRules string
	//go:embed styles/panel.css
	panelRules string
	//go:embed styles/sheets.css
	sheetsRules string
	//go:embed styles/lesson.css
	lessonRules string
	//go:embed styles/comment.css
	commentRules string
	//go:embed styles/tools.css
	toolsRules string
	//go:embed styles/figures.css
	figuresRules string
	//go:embed styles/media.css
	mediaRules string
	//go:embed styles/viewer.css
	viewerRules string
)

var playerSheet, viewerSheet js.Value

func (v *View) adoptStyles() {
	v.adopt(&playerSheet, basicsRules, boardRules, panelRules, sheetsRules, lessonRules, commentRules, toolsRules, figuresRules, mediaRules)
	if v.bar != nil {
		v.adopt(&viewerSheet, viewerRules)
	}
}

// adopt gives the shadow root a stylesheet that all players share.
func (v *View) adopt(sheet *js.Value, rules ...string) {
	if sheet.IsUndefined() {
		*sheet = browser.Window.Get("CSSStyleSheet").New()
		sheet.Call("replaceSync", strings.Join(rules, ""))
	}
	v.root.Get("adoptedStyleSheets").Call("push", *sheet)
}
