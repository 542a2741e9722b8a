//go:build js

package ui

import (
	"strings"

	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/locale"
	"sgfplayer/web/internal/viewer"
)

// A bar is what the viewer page adds to a player: opening, sharing, remembering.
type bar struct {
	*View
	embedded bool // in another page's iframe, where it is a bare player

	dialog string // "share", "settings" or ""
	modal  bool   // the dialog has been shown
	note   string // the outcome of the dialog's last action
	share  viewer.Share
	alone  bool // share the board alone

	src      string // the open record's address, if it has one
	source   int
	restored string // the key of the stored record that is being reopened
	memory   viewer.Query
	settings viewer.Query // as they last were, to tell the reader's changes by
	stored   string       // the record that the store last named
	stores   bool
}

func (v *View) viewerBar() html {
	b := v.bar
	address := with(box("input", "address"), "type", "text", "inputmode", "url", "data-enter", "address",
		"aria-label", b.say("viewer.address"), "placeholder", b.say("viewer.address"), "autocomplete", "off", "spellcheck", "false")
	return box("div", "bar",
		leaf("h1", "", "sgf-player"),
		button("action", b.say("open"), "pick", ""),
		button("action roomy", b.say("viewer.folder"), "folder", ""),
		address,
		button("action roomy", b.say("viewer.load"), "address", ""),
		with(icon("share", b.say("share"), "dialog", "share", b.p.Cursor != nil), "aria-haspopup", "dialog"),
		with(icon("settings", b.say("viewer.settings"), "dialog", "settings", true), "aria-haspopup", "dialog"),
		with(fileInput("folder"), "webkitdirectory", ""),
		b.dialogBox(),
	)
}

func (b *bar) dialogBox() html {
	title, class, body := b.say("share"), "", html(nil)
	switch b.dialog {
	case "settings":
		title, class, body = b.say("viewer.settings"), "narrow", b.settingsBody()
	case "share":
		body = b.shareBody()
	}
	heading := box("div", "heading", leaf("h2", "", title), icon("close", b.say("close"), "dialog", "", true))
	return with(box("dialog", class, heading, body, leaf("p", "muted", b.note, "role", "status")), "aria-label", title)
}

func (b *bar) settingsBody() html {
	choice := func(key, attribute, chosen string, options ...string) html {
		return picker(b.say(key), "attribute", attribute+"=", chosen, options...)
	}
	var themes []string
	for _, theme := range diagram.Themes {
		themes = append(themes, theme, b.say("theme."+theme))
	}
	return box("div", "fields",
		choice("viewer.mode", "mode", b.p.Mode.String(), "player", b.say("mode.player"), "problem", b.say("mode.problem"), "guess", b.say("guess"), "figures", b.say("figures")),
		choice("viewer.theme", "theme", b.p.Theme, themes...),
		choice("viewer.language", "lang", b.p.Words.Tag, locale.Languages...),
		button("action", b.say("viewer.folder"), "folder", ""),
		button("action", b.say("viewer.forget"), "forget", ""),
		when(b.hosted(), leaf("a", "link", b.say("viewer.example"), "href", "example.html")),
	)
}

// do carries out the viewer's own commands.
func (b *bar) do(command, argument string) bool {
	switch command {
	case "address":
		if address := strings.TrimSpace(b.find(".address").Get("value").String()); address != "" {
			b.open(address)
		}
	case "folder":
		b.dialog = ""
		b.find(".folder").Call("click")
	case "dialog":
		if b.dialog, b.note = argument, ""; argument == "share" {
			b.prepareShare()
		}
	case "alone":
		b.alone = !b.alone
		b.prepareShare()
	case "copy":
		b.copy(argument)
	case "attribute":
		pair := viewer.ParseQuery(argument)[0]
		b.setAttribute(pair.Name, pair.Value)
	case "forget":
		b.forget()
	default:
		return false
	}
	b.p.Epoch++
	return true
}

func (b *bar) setAttribute(name, value string) { b.host.Element().Call("setAttribute", name, value) }

// tend opens and closes the dialog, and stores what has changed.
func (b *bar) tend() {
	if b.embedded {
		return
	}
	if open := b.dialog != ""; open != b.modal {
		if b.modal = open; open {
			b.find("dialog").Call("showModal")
		} else {
			b.find("dialog").Call("close")
		}
	}
	b.remember()
}

// hosted reports whether this is the viewer of dist/, with its other files beside it.
func (b *bar) hosted() bool {
	return browser.Document.Call("querySelector", "link[rel=manifest]").Truthy()
}
