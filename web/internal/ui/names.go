//go:build js

package ui

import (
	"sgfplayer/sgf"
	"sgfplayer/web/internal/player"
)

func (v *View) namesStamp() stamp {
	c := v.p.Cursor
	info := c.Info()
	return stamp{c.Board().Captures(sgf.Black), c.Board().Captures(sgf.White),
		info.Black + info.White + info.BlackRank + info.WhiteRank + v.p.ClockInWords(sgf.Black) + v.p.ClockInWords(sgf.White),
	}
}

func (v *View) names() html {
	if !v.p.Panels.Has(player.PanelNames) || v.p.Mode == player.ModeProblem {
		return nil
	}
	info := v.p.Cursor.Info()
	return with(box("div", "names", v.side(sgf.Black, info.BlackRank), v.side(sgf.White, info.WhiteRank)), "part", "names")
}

func (v *View) side(color sgf.Color, rank string) html {
	c := v.p.Cursor
	name, clock := v.p.PlayerName(c.Info(), color), v.p.ClockInWords(color)
	return box("div", "side",
		with(stone(color), "role", "img", "aria-label", v.p.SideName(color)),
		box("div", "who", leaf("bdi", "", name, "title", name, "lang", v.p.Language), leaf("span", "rank", rank)),
		box("div", "tally",
			leaf("span", "", v.say("prisoners", itoa(c.Board().Captures(color)))),
			when(clock != "", leaf("span", "clock", clock, "title", v.say("clock")))),
	)
}

func stone(color sgf.Color) html { return box("span", "stone "+color.String()) }
