//go:build js

package ui

import (
	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
	"sgfplayer/web/internal/player"
)

func (v *View) moveLine() html { return leaf("p", "move", v.p.MoveInWords()) }

// commentStamp is the same for all the nodes that have nothing to say.
func (v *View) commentStamp() stamp {
	return stamp{number: v.p.Steps * bit(!v.p.Cursor.Node().Plain())}
}

func (v *View) variationsStamp() stamp {
	n := v.p.Cursor.Node()
	return stamp{number: v.p.Steps * bit(n.Forks() || n.Parent().Forks())}
}

func (v *View) comment() html {
	p := v.p
	if !p.Panels.Has(player.PanelComment) {
		return nil
	}
	var judgements []child
	for _, words := range p.Judgements() {
		judgements = append(judgements, leaf("span", "", words))
	}
	name := game.Name(p.Cursor.Node())
	return box("div", "",
		when(judgements != nil, box("p", "judgements", judgements...)),
		when(name != "", leaf("p", "name", name, "lang", p.Language, "dir", "auto")),
		leaf("div", "comment", p.Comment(), "part", "comment", "lang", p.Language, "dir", "auto"),
		v.longLabels(),
	)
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

// longLabels repeats the labels that the board has to set small or shorten.
func (v *View) longLabels() html {
	var rows []child
	for _, label := range v.scene.Markup.Labels {
		if diagram.IsLong(label.Text) && v.scene.Visible.Has(label.Point) {
			rows = append(rows, leaf("dt", "", v.p.PointName(label.Point)), leaf("dd", "", label.Text))
		}
	}
	return when(rows != nil, box("dl", "", rows...))
}

// A game opens on its details, as it would in a book, and ends on its result.
func (v *View) detailsShown() (all, result bool) {
	p := v.p
	depth := p.Cursor.Depth()
	all = p.Panels.Has(player.PanelDetails) || p.Panels.Has(player.PanelNames) && depth == 0
	return all, all || p.Panels.Has(player.PanelNames) && depth == p.LineLength() && p.Cursor.BranchDepth() == 0
}

func (v *View) detailsStamp() stamp {
	if _, shown := v.detailsShown(); !shown {
		return stamp{}
	}
	return v.always()
}

func (v *View) details() html {
	all, result := v.detailsShown()
	if !result {
		return nil
	}
	var rows []child
	for _, detail := range v.p.Details() {
		if !all && detail.Name != "result" {
			continue
		}
		text := leaf("span", "", detail.Text)
		if detail.Name == "result" && !v.p.ResultShown {
			text = button("link", v.say("result.show"), "result", "")
		}
		rows = append(rows, leaf("dt", "", detail.Label), box("dd", "", text))
	}
	return when(rows != nil, with(box("dl", "details", rows...), "part", "details"))
}

func (v *View) cropped() bool {
	return v.scene.Visible != v.scene.Size.Points() || v.p.Revealed && v.p.Cursor.View() != nil
}

func (v *View) noticesStamp() stamp { return stamp{number: v.hidden, other: bit(v.cropped())} }

// notices tells quietly of hidden stones and of repairs.
func (v *View) notices() html {
	repairs := v.p.Repairs()
	switchable := v.p.Mode == player.ModePlayer && (v.hidden > 0 || v.cropped())
	if repairs == 0 && !switchable {
		return nil
	}
	return with(box("div", "notices",
		when(v.hidden > 0, leaf("span", "", v.say("hidden", itoa(v.hidden)))),
		when(switchable, toggle(v.say("wholeBoard"), "reveal", "", v.p.Revealed)),
		when(repairs > 0, button("link repairs", v.say("repairs", itoa(repairs)), "sheet", "warnings")),
	), "part", "notices")
}
