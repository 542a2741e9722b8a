//go:build js

package ui

import (
	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
	"sgfplayer/web/internal/player"
)

// book lays the record out as figures with their comments.
func (v *View) book() html {
	p := v.p
	from, to := p.Book()
	var figures []child
	for index := from; index < to; index++ {
		figures = append(figures, v.figure(index))
	}
	if p.Figure > 0 {
		return with(box("div", "book single", figures...), "part", "figures")
	}
	info := p.Cursor.Info()
	var facts []string
	for side, rank := range [...]string{sgf.Black: info.BlackRank, sgf.White: info.WhiteRank} {
		if color := sgf.Color(side); color != sgf.NoColor && info.Black+info.White != "" {
			facts = append(facts, p.SideName(color), p.PlayerName(info, color)+" "+rank)
		}
	}
	for _, detail := range p.Details() {
		if detail.Name != "result" {
			facts = append(facts, detail.Label, detail.Text)
		}
	}
	return with(box("div", "book",
		box("div", "heading", box("div", "", v.gamesSteps(), terms(facts)), when(p.Reading, icon("close", v.say("close"), "figures", "", true))),
		box("div", "plates", figures...),
		when(to < p.Figures(), button("action", v.say("figures.more")+" ("+itoa(p.Figures()-to)+")", "more", "")),
		when(to == p.Figures(), v.detailRows(false)),
	), "part", "figures")
}

func (v *View) figure(index int) html {
	p := v.p
	page := p.Page(index)
	colors := v.colors
	colors.ID = "figure" + itoa(index)
	var remarks []child
	for _, remark := range page.Remarks {
		if p.Mode == player.ModeDiagram {
			break
		}
		lead := when(remark.Number > 0, leaf("b", "", p.SideName(remark.Color)+" "+itoa(remark.Number)))
		remarks = append(remarks, box("div", "remark", lead, v.prose(game.Comment(remark.Node, p.Language), false)))
	}
	var notes []child
	for i, note := range page.Notes {
		if i < len(page.Notes)-1 {
			note += ", "
		}
		notes = append(notes, leaf("span", "", note))
	}
	label := page.Caption
	if label == "" {
		label = v.say("figure.main", itoa(index+1))
	}
	plate := box("figure", "", still(page.Scene, &colors, label), box("figcaption", "", leaf("b", "", page.Caption), box("p", "", notes...)))
	// Like a book, a page keeps one scale: a corner is printed smaller than the whole board.
	whole := diagram.Frame{Size: page.Scene.Size, Visible: page.Scene.Size.Points()}
	styled(plate, "--_share", itoa(min(page.Scene.Box().Width*100/max(whole.Box().Width, 600), 100))+"%")
	return box("div", "plate", plate, box("div", "", remarks...))
}

// still draws a whole scene that no step changes.
func still(scene *diagram.Scene, colors *diagram.Palette, label string) html {
	return with(with(svg("svg", &drawing{Shapes: scene.Shapes(colors)}), scene.Attributes()...), "role", "img", "aria-label", label)
}
