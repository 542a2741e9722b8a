//go:build js

package ui

import (
	"strings"
	"syscall/js"

	"sgfplayer/web/internal/browser"
)

// listen puts one listener on the shadow root. vecty would make new ones at
// every render and never release them. Elements name their commands instead:
// data-do for a click, data-input, data-change and data-enter for a new value.
func (v *View) listen() {
	v.stops = append(v.stops, browser.Listen(v.root, func(kind string, event js.Value) {
		if !v.drawing {
			v.Run(func() { v.handle(kind, event) })
		}
	}, "click", "keydown", "input", "change", "scroll", "cancel", "pointerover", "pointerout", "focusin", "focusout",
		"dragenter", "dragover", "dragleave", "drop"))

	// Events aimed at the element itself, or at the viewer's page, never enter the shadow root.
	outside := v.host.Element()
	if v.bar != nil {
		outside = browser.Document
	}
	v.stops = append(v.stops, browser.Listen(outside, func(kind string, event js.Value) {
		v.Run(func() {
			if !event.Call("composedPath").Call("includes", v.root).Bool() {
				v.handle(kind, event)
			}
		})
	}, "keydown", "dragenter", "dragover", "dragleave", "drop"))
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
	case "cancel":
		if target.Get("open").Truthy() { // a dialog, and not a file picker
			v.Do("dialog", "")
		}
	case "pointerover", "focusin":
		if attribute(target, "data-do") == "light" {
			v.Do("light", attribute(target, "data-with"))
		}
	case "pointerout", "focusout":
		if attribute(target, "data-do") == "light" {
			v.Do("light", "")
		}
	default:
		v.drag(kind, event)
	}
}

func (v *View) click(event, target js.Value) {
	if giver := within(target, "[data-do]"); giver.Truthy() {
		if attribute(giver, "aria-disabled") == "true" {
			return
		}
		if giver.Call("matches", ".menu :not([data-stay])").Bool() {
			v.Do("sheet", "")
		}
		v.Do(attribute(giver, "data-do"), attribute(giver, "data-with"))
		return
	}
	surface := within(target, ".board, .graph, .tree > div")
	if !surface.Truthy() {
		return
	}
	area := surface.Call("getBoundingClientRect")
	x, y := event.Get("clientX").Float()-area.Get("left").Float(), event.Get("clientY").Float()-area.Get("top").Float()
	width, height := area.Get("width").Float(), area.Get("height").Float()
	switch class := attribute(surface, "class"); {
	case class == "graph":
		v.clickGraph(x / width)
	case class != "board":
		v.clickTree(x, y)
	case event.Get("shiftKey").Bool() && v.full():
		if point, ok := v.scene.PointAt(x, y, width, height); ok {
			v.Do("find", v.p.PointName(point))
		}
	default:
		v.Tap(x, y, width, height)
	}
}

// Tap acts on a click at x, y of the board's area.
func (v *View) Tap(x, y, width, height float64) {
	if !v.full() {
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
	case owns("dialog"):
	case key == "Enter" && owns("[data-enter]"):
		event.Call("preventDefault")
		if v.p.Sheet != "" {
			v.Do("sheet", "")
		}
		v.Do(attribute(target, "data-enter"), target.Get("value").String())
	case key != "Escape" && owns("select, textarea, input:not(.track)"):
	case scrolls && owns(".sheet"):
	case scrolls && target.Call("matches", ".notes").Bool() && target.Get("scrollHeight").Int() > target.Get("clientHeight").Int():
	case (key == " " || key == "Enter") && owns("button, a"):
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
	case "tree":
		v.measureTree(target)
	case "list":
		v.listRow = target.Get("scrollTop").Int() / rowHeight / rowsInSight * rowsInSight
	}
}
