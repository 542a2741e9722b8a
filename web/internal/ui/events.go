//go:build js

package ui

import (
	"strings"
	"syscall/js"

	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
)

// listen puts one listener on the shadow root. vecty would make new ones at
// every render and never release them. Elements name their commands instead:
// data-do for a click, data-input and data-change for a new value.
func (v *View) listen() {
	v.stops = append(v.stops, browser.Listen(v.root, func(kind string, event js.Value) {
		v.Run(func() { v.handle(kind, event) })
	}, "click", "keydown", "input", "change", "scroll", "dragenter", "dragover", "dragleave", "drop"))
}

func attribute(element js.Value, name string) string {
	return browser.Text(element.Call("getAttribute", name))
}

func within(element js.Value, selector string) js.Value { return element.Call("closest", selector) }

func (v *View) handle(kind string, event js.Value) {
	target := event.Get("target")
	if target.Get("closest").IsUndefined() {
		target = v.find(".frame")
	}
	switch kind {
	case "click":
		v.click(event, target)
	case "keydown":
		v.keyDown(event, target)
	case "input", "change":
		if command := attribute(target, "data-"+kind); command == "files" {
			v.openFiles(browser.Chosen(target.Get("files")))
			target.Set("value", "")
		} else if command != "" {
			v.Do(command, target.Get("value").String())
		}
	case "scroll":
		v.scrolled(target)
	default:
		v.drag(kind, event)
	}
}

func (v *View) click(event, target js.Value) {
	if giver := within(target, "[data-do]"); giver.Truthy() {
		if attribute(giver, "aria-disabled") != "true" {
			v.Do(attribute(giver, "data-do"), attribute(giver, "data-with"))
		}
	} else if board := within(target, ".board"); board.Truthy() {
		area := board.Call("getBoundingClientRect")
		number := func(of js.Value, name string) float64 { return of.Get(name).Float() }
		v.Tap(number(event, "clientX")-number(area, "left"), number(event, "clientY")-number(area, "top"), number(area, "width"), number(area, "height"))
	}
}

// Tap acts on a click at x, y of the board's area.
func (v *View) Tap(x, y, width, height float64) {
	if v.scene == nil || v.p.Mode == player.ModeDiagram {
		return
	}
	if point, ok := v.scene.PointAt(x, y, width, height); ok {
		v.Do("play", point.String())
	}
}

func (v *View) keyDown(event, target js.Value) {
	held := func(name string) bool { return event.Get(name).Truthy() }
	key := browser.Text(event.Get("key"))
	owns := func(selector string) bool { return within(target, selector).Truthy() }
	scrolls := key == "ArrowUp" || key == "ArrowDown" || strings.HasPrefix(key, "Page")
	switch {
	case held("ctrlKey") || held("metaKey") || held("altKey") || held("isComposing"):
	case key != "Escape" && owns("select, textarea, input:not(.track)"):
	case scrolls && owns(".sheet"):
	case scrolls && target.Call("matches", ".notes").Bool() && target.Get("scrollHeight").Int() > target.Get("clientHeight").Int():
	case key == " " && owns("button"):
	case v.Key(key, held("shiftKey")):
		event.Call("preventDefault")
	}
}

// Key acts on a key, and reports whether it means anything to the player.
func (v *View) Key(key string, shift bool) bool {
	command, argument := v.p.Command(key, shift)
	if command != "" {
		v.Do(command, argument)
	}
	return command != ""
}

func (v *View) scrolled(target js.Value) {
	switch attribute(target, "class") {
	case "notes":
		v.notesScrolled = true
	case "list":
		v.listRow = target.Get("scrollTop").Int() / rowHeight / rowsInSight * rowsInSight
	}
}

// Do carries out the commands that need the browser, and passes on the rest.
func (v *View) Do(command, argument string) {
	switch command {
	case "pick":
		v.find(".files").Call("click")
	case "encoding":
		v.host.Ask(nil, browser.Place{Game: itoa(v.p.Entry.Index + 1), At: v.p.Cursor.Path(), Encoding: argument})
	case "search", "filter":
		if command == "search" {
			v.query = argument
		}
		v.listRow = 0
		v.find(".list").Set("scrollTop", 0)
		v.p.Do(command, argument)
		v.p.Search()
	default:
		if v.bar == nil || !v.bar.do(command, argument) {
			v.p.Do(command, argument)
		}
	}
}
