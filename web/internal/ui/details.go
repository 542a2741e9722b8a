//go:build js

package ui

import "sgfplayer/web/internal/player"

// A game opens on its details, as it would in a book, and ends on its result.
// If it has no comments to make room for, the details stay.
func (v *View) detailsShown() (all, result bool) {
	p := v.p
	depth := p.Cursor.Depth()
	unasked := p.Panels.Has(player.PanelNames) && !p.Cursor.Trying() && (depth == 0 || p.Mode != player.ModeProblem)
	all = p.Panels.Has(player.PanelDetails) || unasked && (depth == 0 || !p.Entry.Commented)
	return all, all || unasked && depth == p.LineLength() && p.Cursor.BranchDepth() == 0
}

func (v *View) detailsStamp() stamp {
	if info := v.p.Cursor.Info(); info != v.info {
		v.info = info
		v.infos++
	}
	all, result := v.detailsShown()
	return stamp{number: v.infos, other: bit(all) + bit(result)}
}

func (v *View) details() html {
	all, result := v.detailsShown()
	if !result {
		return nil
	}
	return v.detailRows(all)
}

// detailRows draws all the details, or only the result.
func (v *View) detailRows(all bool) html {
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

func (v *View) properties() html {
	var rows []child
	for _, property := range v.p.Properties() {
		rows = append(rows, leaf("dt", "", property.ID),
			box("dd", "", leaf("code", "", property.Values), leaf("div", "muted", property.Description)))
	}
	return with(box("div", "block", leaf("b", "", v.say("properties")), box("dl", "", rows...)), "part", "properties")
}
