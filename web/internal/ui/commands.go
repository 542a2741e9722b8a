//go:build js

package ui

import (
	"strings"

	"sgfplayer/web/internal/browser"
)

// Do carries out the commands that need the browser, and passes on the rest.
func (v *View) Do(command, argument string) {
	switch command {
	case "pick":
		v.find(".files").Call("click")
	case "encoding":
		v.host.Ask(nil, browser.Place{Game: itoa(v.p.Entry.Index + 1), At: v.p.Bookmark().Path(), Encoding: argument})
	case "search", "filter":
		if command == "search" {
			v.query = argument
		}
		v.listRow = 0
		v.find(".list").Set("scrollTop", 0)
		v.p.Do(command, argument)
		v.p.Search()
	case "ask":
		v.p.Sheet, v.focusNext = "", ".seek"
		v.p.Do("sheet", "menu")
	case "explore":
		v.p.Do(command, argument)
		if v.focusNext = ".frame"; v.p.Exploring {
			v.focusNext = ".board"
		}
	case "fullscreen":
		v.toggleFullScreen()
	case "save":
		v.save(argument)
	default:
		if v.bar == nil || !v.bar.do(command, argument) {
			v.p.Do(command, argument)
		}
	}
}

func (v *View) toggleFullScreen() {
	switch element := v.host.Element(); {
	case !browser.Document.Get("fullscreenEnabled").Truthy():
	case element.Call("matches", ":fullscreen").Bool():
		browser.Forget(browser.Document.Call("exitFullscreen"))
	default:
		browser.Forget(element.Call("requestFullscreen"))
	}
}

func (v *View) save(what string) {
	name, content := v.p.Export(what)
	switch what {
	case "svg":
		browser.Download(name, browser.Blob(content, "image/svg+xml"))
	case "png":
		v.Background(func() {
			if png, ok := browser.Rasterise(browser.Blob(content, "image/svg+xml")); ok {
				browser.Download(strings.TrimSuffix(name, "svg")+"png", png)
				return
			}
			v.Run(func() {
				v.p.Fail("This page’s content security policy does not allow making a PNG. Save the position as SVG instead.")
			})
		})
	default:
		browser.Download(name, browser.Blob(content, "application/x-go-sgf"))
	}
}
