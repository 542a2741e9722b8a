//go:build js

package ui

import (
	"strings"

	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
	"sgfplayer/web/internal/viewer"
)

func location(part string) string { return browser.Window.Get("location").Get(part).String() }

// prepareShare gathers what the Share dialog offers for the current position.
func (b *bar) prepareShare() {
	p := b.p
	c := p.Bookmark()
	s := viewer.Share{Viewer: pageAddress(), Src: b.src, Scene: diagram.SceneOf(c, &p.Diagram), Title: diagram.TitleOf(c)}
	shown := func(name, value, usual string) {
		if value != usual {
			s.Shown.Set(name, value)
		}
	}
	if s.Src == "" {
		s.Record = p.Entry.Write(nil)
	} else {
		shown("game", itoa(p.Entry.Index+1), "1")
		shown("encoding", b.encoding, "")
	}
	shown("at", c.Position(), "")
	mode := p.Mode
	if b.alone {
		mode = player.ModeDiagram
	}
	shown("mode", mode.String(), "player")
	numbers, coordinates := p.Shown()
	shown("numbers", numbers, "none")
	shown("coordinates", coordinates, "western")
	shown("view", b.host.Attribute("view"), "")
	shown("comments", b.host.Attribute("comments"), "")
	// The dialog waits for the link, so that it never opens half filled.
	opening := b.dialog
	if !b.modal {
		b.dialog = ""
	}
	b.Background(func() {
		s.Packed, _ = browser.Deflate([]byte(s.Record))
		b.Run(func() {
			b.share, b.dialog = s, opening
			p.Epoch++
		})
	})
}

func pageAddress() string {
	address, _, _ := strings.Cut(location("href"), "#")
	address, _, _ = strings.Cut(address, "?")
	return address
}

func (b *bar) shareBody() html {
	field := func(name, text string) html {
		if text == "" {
			return nil
		}
		label := b.say("share." + name)
		area := property(with(box("textarea", ""), "name", name, "readonly", "", "rows", "3", "aria-label", label), "value", text)
		copier := with(button("link", b.say("share.copy"), "copy", name), "aria-label", b.say("share.copy")+": "+label)
		return box("div", "", box("div", "heading", leaf("span", "", label), copier), area)
	}
	colors := b.colors
	colors.ID = "preview"
	return box("div", "sharing",
		box("div", "preview", still(b.share.Scene, &colors, b.share.Title), toggle(b.say("share.diagram"), "alone", "", b.alone)),
		box("div", "fields",
			when(b.share.Link() == "", leaf("p", "", b.say("share.large"))),
			field("link", b.share.Link()), field("snippet", b.share.Snippet()), field("iframe", b.share.Iframe())),
	)
}

func (b *bar) copy(name string) {
	b.find("textarea[name=" + name + "]").Call("select")
	// Unlike the clipboard interface, this works on plain HTTP too.
	if b.note = ""; browser.Document.Call("execCommand", "copy").Bool() {
		b.note = b.say("share.copied")
	}
}
