//go:build js

package ui

import (
	_ "embed" // for the stylesheet
	"syscall/js"

	"github.com/hexops/vecty"

	"sgfplayer/web/internal/browser"
	"sgfplayer/web/samples"
)

//go:embed viewer.css
var viewerRules string

var viewerSheet js.Value

// A bar is what the viewer page adds to a player: ways to open records.
type bar struct {
	*View
	root *section
}

// BecomeViewer makes the player the whole of the viewer page.
func (v *View) BecomeViewer() {
	b := &bar{View: v}
	b.root = v.section(b.draw, nil)
	v.bar = b
}

func (b *bar) mount() {
	adopt(b.View.root, &viewerSheet, viewerRules)
	slot := browser.Document.Call("createElement", "header")
	b.View.root.Call("prepend", slot)
	if err := vecty.RenderIntoNode(slot, b.root); err != nil {
		panic(err)
	}
}

func (b *bar) draw() html {
	return box("header", "bar",
		leaf("h1", "", "sgf-player"),
		with(box("input", "address"), "type", "url", "aria-label", b.say("viewer.address"), "placeholder", b.say("viewer.address"), "data-change", "address"),
		button("action", b.say("open"), "pick", ""),
	)
}

// OpenDefault opens what the page's address names, or else the sample. It
// reports false in an embed, which has no default.
func (v *View) OpenDefault() bool {
	if v.bar == nil {
		return false
	}
	query := browser.Window.Get("URLSearchParams").New(browser.Window.Get("location").Get("search"))
	if src := browser.Text(query.Call("get", "src")); src != "" {
		v.open(src)
	} else {
		v.open(browser.List(browser.Given("lesson.sgf", samples.Lesson)))
	}
	return true
}

func (b *bar) do(command, argument string) bool {
	if command == "address" && argument != "" {
		b.open(argument)
	}
	return command == "address"
}
