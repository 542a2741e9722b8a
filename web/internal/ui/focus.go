//go:build js

package ui

import (
	"syscall/js"

	"sgfplayer/web/internal/browser"
)

type focusState struct {
	sheet     string // the one that was last drawn
	focusNext string // a selector to focus once it is drawn
}

func (v *View) focus(selector string) bool {
	element := v.find(selector)
	if element.Truthy() {
		element.Call("focus", browser.Object("preventScroll", true))
	}
	return element.Truthy() && v.root.Get("activeElement").Equal(element)
}

// keepFocus holds the focus in the player when its element has gone, and moves
// it into and out of a sheet. Only the viewer page takes it from elsewhere.
func (v *View) keepFocus(before js.Value) {
	opened, closed := v.p.Sheet != v.sheet && v.p.Sheet != "", v.p.Sheet != v.sheet && v.p.Sheet == ""
	was, next := v.sheet, v.focusNext
	v.sheet, v.focusNext = v.p.Sheet, ""
	switch {
	case next != "" && v.focus(next):
	case !before.Truthy():
	case opened && (v.focus(".sheet [type=search]") || v.focus(".sheet")):
	case closed && v.focus(`[data-do=sheet][data-with="`+was+`"]`):
	case !v.root.Get("activeElement").Truthy():
		command := browser.Text(before.Call("getAttribute", "data-do"))
		if !v.focus(`.steps [data-do="` + command + `"]`) {
			v.focus(".frame")
		}
	}
}
