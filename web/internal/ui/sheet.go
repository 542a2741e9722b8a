//go:build js

package ui

import (
	"sgfplayer/sgf"
	"sgfplayer/sgf/charset"
)

func (v *View) sheetStamp() stamp {
	if v.p.Sheet != "games" {
		return stamp{}
	}
	return stamp{number: v.listRow, other: v.p.Matches(), text: flag(v.searching)}
}

// sheetOver draws what covers the side panel.
func (v *View) sheetOver() html {
	var body html
	switch v.p.Sheet {
	case "menu":
		body = v.menu()
	case "keys":
		body = v.keys()
	case "games":
		body = v.chooser()
	case "warnings":
		body = v.warnings()
	default:
		return nil
	}
	title := v.say(v.p.Sheet)
	heading := box("div", "heading", leaf("b", "", title), icon("close", v.say("close"), "sheet", "", true))
	return with(box("div", "sheet", heading, body), "part", "sheet", "role", "dialog", "aria-label", title, "tabindex", "-1")
}

// scroller holds a sheet's text, which the keys must be able to scroll.
func (v *View) scroller(key string, children ...child) html {
	return with(box("div", "scroller", children...), "tabindex", "0", "role", "group", "aria-label", v.say(key))
}

func (v *View) warnings() html {
	var rows []child
	for _, w := range v.p.Entry.Tree.Warnings {
		class := "note"
		if w.Level == sgf.Repair {
			class = "repair"
		}
		rows = append(rows, box("li", class,
			leaf("span", "muted", v.say("warnings.place", itoa(w.Line), itoa(w.Column))), leaf("p", "", w.Message, "lang", "en")))
	}
	list := box("ul", "warnings", rows...)
	if rows == nil {
		list = leaf("p", "", v.say("warnings.none"))
	}
	return v.scroller("warnings", v.encodings(), list)
}

// encodings lets the reader overrule the guess, for a record that came as bytes.
func (v *View) encodings() html {
	used := v.p.Library.Encoding(v.p.Entry.Index)
	if used == "" {
		return nil
	}
	if v.encoding != "" {
		used = "…"
	}
	options := []string{"", v.say("encoding.auto", used)}
	for _, label := range charset.Choices {
		options = append(options, label, label)
	}
	return picker(v.say("encoding"), "encoding", "", v.encoding, options...)
}
