//go:build js

package ui

import (
	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
)

func (v *View) variationsStamp() stamp {
	n := v.p.Cursor.Node()
	return stamp{number: v.p.Steps * bit(n.Forks() || n.Parent().Forks())}
}

// A fork of thousands is no list to read; the keys still reach all of it.
const mostVariations = 400

func (v *View) variations() html {
	variations := v.p.Variations()
	if variations == nil {
		return nil
	}
	var choices []child
	for _, variation := range variations[:min(len(variations), mostVariations)] {
		words := game.Name(variation.Node)
		if words == "" && variation.Move.Color != sgf.NoColor {
			words = v.p.PointName(variation.Move.Point)
		}
		choice := box("button", "variation", leaf("b", "", variation.Letter), leaf("span", "", words))
		choices = append(choices, with(does(choice, "node", itoa(variation.Node.Index())), "aria-current", flag(variation.Current)))
	}
	return with(box("div", "variations", choices...), "part", "variations", "role", "group", "aria-label", v.say("variations"))
}
