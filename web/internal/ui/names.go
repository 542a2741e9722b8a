//go:build js

package ui

import (
	"sgfplayer/sgf"
	"sgfplayer/web/internal/player"
)

func (v *View) namesStamp() stamp {
	c := v.p.Cursor
	info := c.Info()
	return stamp{c.Board().Captures(sgf.Black), c.Board().Captures(sgf.White), info.Black + info.White + info.BlackRank + info.WhiteRank}
}

func (v *View) names() html {
	if !v.p.Panels.Has(player.PanelNames) {
		return nil
	}
	info := v.p.Cursor.Info()
	return with(box("div", "names", v.side(sgf.Black, info.BlackRank), v.side(sgf.White, info.WhiteRank)), "part", "names")
}

func (v *View) side(color sgf.Color, rank string) html {
	c := v.p.Cursor
	name := v.p.PlayerName(c.Info(), color)
	return box("div", "side",
		with(stone(color), "role", "img", "aria-label", v.p.SideName(color)),
		box("div", "who", leaf("bdi", "", name, "title", name, "lang", v.p.Language), leaf("span", "rank", rank)),
		leaf("div", "tally", v.say("prisoners", itoa(c.Board().Captures(color)))),
	)
}

func stone(color sgf.Color) html { return box("span", "stone "+color.String()) }
