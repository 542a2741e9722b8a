//go:build js

package ui

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"sgfplayer/web/internal/player"
)

// layOut makes the sections and returns the outermost. All of them are always
// there, empty where they do not apply, so that none has to be mounted twice.
func (v *View) layOut() *section {
	part := v.forRecord
	opened := func(panel player.Panels) func() bool {
		return func() bool { return v.showsPanel(panel) }
	}
	bar := v.section(v.viewerBar, nil).onlyIf(func() bool { return v.bar != nil && !v.bar.embedded })
	board, book := v.boardSection(), v.section(v.book, nil).onlyIf(v.reading)
	steps, track := part(v.stepButtons, v.endsStamp), part(v.track, v.trackStamp).filled(v.fillTrack)
	games, names, banners := part(v.gamesBar, nil), part(v.names, v.namesStamp), part(v.banners, v.bannersStamp)
	inNotes := []child{
		v.line("move", v.p.MoveInWords), part(v.comment, v.commentStamp), part(v.details, v.detailsStamp),
		part(v.contents, v.contentsStamp).onlyIf(opened(player.PanelContents)),
		part(v.properties, v.stampWith(player.PanelProperties)).onlyIf(opened(player.PanelProperties)),
	}
	variations, autoplay := part(v.variations, v.variationsStamp), part(v.autoplay, nil).onlyIf(opened(player.PanelAutoplay))
	review, tree := part(v.review, v.reviewStamp).onlyIf(v.p.Reviewing), part(v.tree, v.treeStamp).onlyIf(v.showsTree)
	notices, sheet := part(v.notices, v.noticesStamp), part(v.sheetOver, v.sheetStamp)
	speech := v.line("speech", v.speech, "aria-live", "polite")

	return v.section(func() html {
		full := v.full()
		more := with(icon("more", v.say("menu"), "sheet", "menu", true), "aria-expanded", flag(v.p.Sheet == "menu"))
		notes := with(box("div", "notes", inNotes...), "tabindex", "0", "role", "group", "aria-label", v.say("comment"))
		// Each part that a step changes has a room. Inside one it is laid out alone, which
		// it cannot be as an item of a grid or a flex box, or where it is positioned.
		panel := box("div", "panel", games, names, banners, box("div", "notes-room", notes), variations, autoplay, review, tree, notices, sheet)
		frame := box("div", v.frameClass(), bar, board, book,
			showIf(full, with(box("div", "controls", steps, box("div", "track-room", track), more), "part", "controls")),
			showIf(full, with(panel, "part", "panel")),
			box("div", "speech-room", speech),
			box("div", "over", v.failure(), when(v.dragDepth > 0, leaf("p", "target", v.say("drop"))), fileInput("files")),
		)
		with(frame, "part", "frame", "lang", v.p.Words.Tag)
		if v.p.Mode != player.ModeDiagram || v.p.Cursor == nil {
			with(frame, "tabindex", "0", "role", "group", "aria-label", v.say("player"))
		}
		return frame
	}, func() stamp { return stamp{number: bit(v.p.Cursor.Trying())} })
}

func (v *View) frameClass() string {
	p := v.p
	class := "frame " + p.Mode.String()
	add := func(name string, holds bool) {
		if holds {
			class += " " + name
		}
	}
	add("covered", p.Sheet != "")
	add("reading", v.reading())
	add("empty", p.Cursor == nil)
	add("tall", v.full() && (v.showsTree() || p.Reviewing() || p.Panels.Has(player.PanelContents|player.PanelProperties)))
	add("taller", v.full() && v.showsTree() && p.Reviewing())
	add("locked", p.Locked())
	add("busy", v.full() && (p.Panels != 0 || p.Mode != player.ModePlayer || p.Cursor.Trying()))
	return class
}

// reading reports whether figures are shown in place of the board.
func (v *View) reading() bool {
	from, to := v.p.Book()
	return to > from
}

// full reports whether there is a record to show with its panel and controls.
func (v *View) full() bool {
	return v.p.Cursor != nil && v.p.Mode != player.ModeDiagram && !v.reading()
}

// forRecord makes a section that is empty unless the view is full.
func (v *View) forRecord(draw func() html, stampOf func() stamp) *section {
	s := v.section(draw, stampOf)
	s.needsRecord = true
	return s
}

// stampWith returns the stamp of a panel that every step changes while it is open.
func (v *View) stampWith(panel player.Panels) func() stamp {
	return func() stamp { return stamp{number: v.p.Steps * bit(v.p.Panels.Has(panel))} }
}

// showsPanel is for the panels that could give away the moves ahead.
func (v *View) showsPanel(panel player.Panels) bool { return v.p.Panels.Has(panel) && !v.p.Secretive() }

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

func fileInput(class string) html {
	return with(box("input", class), "type", "file", "multiple", "", "hidden", "", "data-change", "files")
}

// line makes a section of one line of text that every step changes.
func (v *View) line(class string, words func() string, attributes ...string) *section {
	// Changing a text node costs less layout than replacing it.
	var text html
	return v.forRecord(func() html {
		text = vecty.Text("")
		return with(box("p", class, text), append(attributes, "translate", "no")...)
	}, nil).filled(func(js.Value) { text.Node().Set("data", words()) })
}

// speech is what a screen reader says after each command.
func (v *View) speech() string {
	p := v.p
	words := p.Notice
	switch {
	case words != "":
	case p.Exploring && v.spokenSteps == p.Steps:
		words = p.FocusInWords()
	default:
		words = p.Announcement()
	}
	v.spokenSteps = p.Steps
	return words
}
