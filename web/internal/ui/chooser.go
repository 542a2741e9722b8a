//go:build js

package ui

import (
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
)

type chooserState struct {
	query       string
	listRow     int // the first in sight
	chooserOpen bool
	searching   bool
	searched    int // the epoch at which the search ended
}

func (v *View) gamesBar() html {
	title, _ := v.p.Describe(v.p.Entry.Index)
	current := box("button", "current", v.gameNumber(), leaf("span", "title", title))
	return v.betweenGames(with(does(current, "sheet", "games"), "aria-haspopup", "dialog", "title", v.say("games")))
}

// gamesSteps pages through a collection where there is no panel for the chooser.
func (v *View) gamesSteps() html { return v.betweenGames(box("div", "current", v.gameNumber())) }

func (v *View) gameNumber() html {
	return leaf("span", "muted", itoa(v.p.Entry.Index+1)+" / "+itoa(v.p.Library.Len()))
}

func (v *View) betweenGames(current html) html {
	p := v.p
	if p.Library.Len() == 1 {
		return nil
	}
	neighbour := func(class, key string, by int) html {
		index := p.Neighbour(by)
		return icon(class, v.say(key), "game", itoa(index+1), index >= 0)
	}
	return with(box("div", "games", neighbour("earlier", "games.previous", -1), current, neighbour("later", "games.next", 1)), "part", "games")
}

// The list draws only the rows in sight, and a screenful on either side.
const (
	rowHeight   = 48
	rowsInSight = 8
	rowsDrawn   = 40
)

func (v *View) chooser() html {
	p := v.p
	var rows []child
	first := max(min(v.listRow, p.Matches()-rowsInSight)-rowsInSight, 0)
	for row := first; row < min(first+rowsDrawn, p.Matches()); row++ {
		rows = append(rows, v.gameRow(row))
	}
	filters := []child{with(box("input", ""), "type", "search", "data-input", "search", "data-enter", "match", "aria-label", v.say("games.search"), "placeholder", v.say("games.search"))}
	for facet, name := range player.Facets {
		options := []string{"", v.say("games.any")}
		for _, value := range p.Chooser.Choices[facet] {
			options = append(options, value, value)
		}
		filters = append(filters, when(len(options) > 2, picker(v.say("info."+name), "filter", name+"=", p.Chooser.Chosen[facet], options...)))
	}
	count := v.say("games.count", itoa(p.Matches()))
	if v.searching {
		count += " …"
	}
	return box("div", "chooser",
		box("div", "filters", filters...),
		leaf("p", "muted", count, "role", "status"),
		box("div", "list", pixels(box("div", "", rows...), "height", p.Matches()*rowHeight)),
	)
}

func (v *View) gameRow(row int) html {
	index := v.p.Match(row)
	title, more := v.p.Describe(index)
	if v.p.HasSolved(index) {
		more = "✓ " + v.say("problem.solved") + "  " + more
	}
	h := box("button", "row", leaf("span", "muted", itoa(index+1)), leaf("span", "title", title), leaf("span", "muted more", more))
	// With a key, a row keeps its element, and so the focus, as the list scrolls.
	keyed(h, index)
	return pixels(with(does(h, "game", itoa(index+1)), "aria-current", flag(index == v.p.Entry.Index)), "top", row*rowHeight)
}

// tendChooser puts a chooser that has just opened where the reader left it, and
// keeps its search going.
func (v *View) tendChooser() {
	if v.p.Sheet != "games" || !v.full() {
		v.chooserOpen = false
		return
	}
	if !v.chooserOpen {
		v.chooserOpen = true
		v.find(".chooser input").Set("value", v.query)
		if v.p.Matches() == v.p.Library.Len() {
			v.listRow = max(v.p.Entry.Index-2, 0)
		}
		v.find(".list").Set("scrollTop", v.listRow*rowHeight)
	}
	if v.searching || v.searched == v.p.Epoch {
		return
	}
	v.searching = true
	v.Background(func() {
		for shown := 0.0; !v.disposed && v.p.Search(); browser.Breathe() {
			if browser.Now()-shown > 200 {
				v.Run(func() {})
				shown = browser.Now()
			}
		}
		v.Run(func() {
			v.p.Epoch++
			v.searching, v.searched = false, v.p.Epoch
		})
	})
}
