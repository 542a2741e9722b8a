//go:build js

package ui

import "sgfplayer/web/internal/player"

// A longer list is drawn as a window around the reader's place.
const mostContents = 200

// contentsStamp holds the row of the entry that the reader has last passed.
func (v *View) contentsStamp() stamp {
	if !v.p.Panels.Has(player.PanelContents) {
		return stamp{}
	}
	row, nearest, here := -1, -1, v.p.Cursor.Node().Index()
	for i, entry := range v.p.Contents() {
		if index := entry.Node.Index(); index <= here && index > nearest {
			row, nearest = i, index
		}
	}
	return stamp{number: row, other: bit(nearest == here)}
}

func (v *View) contents() html {
	p := v.p
	if len(p.Contents()) == 0 {
		return nil
	}
	entries, current := p.Contents(), v.contentsStamp()
	first := max(min(current.number-mostContents/2, len(entries)-mostContents), 0)
	var rows []child
	for i := first; i < min(first+mostContents, len(entries)); i++ {
		title := entries[i].Name
		if title == "" {
			title = v.say("move", itoa(entries[i].Number))
		}
		rows = append(rows, with(button("", title, "node", itoa(entries[i].Node.Index())), "aria-current", flag(i == current.number && current.other == 1)))
	}
	heading := box("div", "heading", leaf("b", "", v.say("contents")), toggle(v.say("contents.sort"), "sort", "", p.ByName))
	return with(box("div", "block", heading, box("div", "contents", rows...)), "part", "contents")
}
