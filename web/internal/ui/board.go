//go:build js

package ui

import (
	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/player"
)

// compose works out what the board's sections will draw.
func (v *View) compose(all bool) {
	if all {
		v.colors = diagram.PaletteOf(v.p.Theme).Themed()
		v.colors.ID = "stone-"
	}
	v.scene, v.hidden = v.p.Scene()
	v.stones.wanted, v.overlay = v.scene.Position(&v.colors), v.scene.Overlay(&v.colors)
}

// boardSection draws the board in three layers, of which a step usually
// changes only the middle one.
func (v *View) boardSection() *section {
	layer := func(draw func() html, stamp func() stamp) *section {
		return v.section(func() html {
			if v.scene == nil {
				return svg("g")
			}
			return draw()
		}, stamp)
	}
	ground := v.section(func() html { return svg("g") }, nil).filled(v.fillGround)
	stones := layer(v.stones.paths, func() stamp { return stamp{number: len(v.stones.wanted)} }).filled(v.stones.paint)
	overlay := layer(func() html { return drawings(v.overlay) }, func() stamp {
		return stamp{number: (v.p.Steps + v.p.Glances) * bit(v.overlay != nil)}
	})

	var frame diagram.Frame
	frames := 0
	return v.section(func() html {
		picture := svg("svg", ground, stones, overlay)
		if v.scene == nil {
			empty := box("div", "status", leaf("p", "", v.say("empty")), button("action", v.say("open"), "pick", ""))
			return with(box("div", "board", showIf(false, picture), empty), "part", "board")
		}
		with(picture, v.scene.Attributes()...)
		label := v.say("board", itoa(v.scene.Size.Width), itoa(v.scene.Size.Height))
		if !v.full() {
			label += ". " + v.p.MoveInWords()
		}
		with(picture, "role", "img", "aria-label", label)
		board := with(box("div", "board", picture), "part", "board", "data-trial", flag(v.p.Cursor.Trying() && !v.p.Locked()))
		if v.p.Exploring {
			with(board, "tabindex", "-1", "role", "application", "aria-label", v.say("explore")+". "+v.say("explore.help"))
		}
		return showIf(!v.reading(), board)
	}, func() stamp {
		if v.scene.Frame != frame {
			frame, frames = v.scene.Frame, frames+1
		}
		return stamp{number: frames, other: bit(v.p.Cursor.Trying()) + v.p.Steps*bit(v.p.Mode == player.ModeDiagram)}
	})
}
