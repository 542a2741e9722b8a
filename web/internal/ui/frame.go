//go:build js

package ui

import (
	"sgfplayer/web/internal/player"
)

// layOut makes the sections and returns the outermost. All of them are always
// there, empty where they do not apply, so that none has to be mounted twice.
func (v *View) layOut() *section {
	part := v.forRecord
	board := v.boardSection()
	steps, track := part(v.stepButtons, v.endsStamp), part(v.track, v.always)
	games, names := part(v.gamesBar, nil), part(v.names, v.namesStamp)
	move, comment := part(v.moveLine, v.always), part(v.comment, v.commentStamp)
	details, variations := part(v.details, v.detailsStamp), part(v.variations, v.variationsStamp)
	notices, sheet := part(v.notices, v.noticesStamp), part(v.sheetOver, v.sheetStamp)

	return v.section(func() html {
		p := v.p
		class := "frame " + p.Mode.String()
		if p.Sheet != "" {
			class += " covered"
		}
		full := v.full()
		notes := with(box("div", "notes", move, comment, details), "tabindex", "0", "role", "group", "aria-label", v.say("comment"))
		frame := box("div", class,
			board,
			showIf(full, with(box("div", "controls", steps, track,
				with(icon("more", v.say("menu"), "sheet", "menu", true), "aria-expanded", flag(p.Sheet == "menu"))), "part", "controls")),
			showIf(full, with(box("div", "panel", games, names, notes, variations, notices, sheet), "part", "panel")),
			box("div", "", v.failure(), when(v.dragDepth > 0, leaf("p", "target", v.say("drop"))), v.fileInput()),
		)
		with(frame, "part", "frame", "lang", p.Words.Tag)
		if p.Mode != player.ModeDiagram || p.Cursor == nil {
			with(frame, "tabindex", "0", "role", "group", "aria-label", v.say("player"))
		}
		return frame
	}, nil)
}

// full reports whether there is a record to show with its panel and controls.
func (v *View) full() bool { return v.p.Cursor != nil && v.p.Mode != player.ModeDiagram }

// forRecord makes a section that is empty unless the view is full.
func (v *View) forRecord(draw func() html, stamp func() stamp) *section {
	return v.section(func() html {
		if !v.full() {
			return nil
		}
		return draw()
	}, stamp)
}

func showIf(shown bool, h html) html {
	if !shown {
		with(h, "hidden", "")
	}
	return h
}

func (v *View) failure() html {
	if v.p.Message == "" {
		return nil
	}
	return with(box("div", "failure", leaf("p", "", v.p.Message, "role", "alert", "lang", "en"),
		icon("close", v.say("close"), "dismiss", "", true)), "part", "error")
}

func (v *View) fileInput() html {
	return with(box("input", "files"), "type", "file", "multiple", "", "hidden", "", "data-change", "files")
}
