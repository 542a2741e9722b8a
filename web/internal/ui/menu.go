//go:build js

package ui

import (
	"strings"

	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
)

// A group is items of the menu under a heading.
type group struct {
	*View
	items []child
}

func (g *group) action(offered bool, key, command, argument string) {
	if offered {
		g.items = append(g.items, button("", g.say(key), command, argument))
	}
}

// option adds an item whose effect shows on the board, so that the menu can stay open.
func (g *group) option(key string, on bool) {
	g.items = append(g.items, with(toggle(g.say(key), key, "", on), "data-stay", ""))
}

func (g *group) panel(offered bool, name string, panel player.Panels) {
	if offered {
		g.items = append(g.items, toggle(g.say(name), "panel", name, g.p.Panels.Has(panel)))
	}
}

func (g *group) end(key string) html {
	items := g.items
	g.items = nil
	title := g.say(key)
	return when(items != nil, with(box("div", "group", append([]child{leaf("p", "muted", title)}, items...)...), "role", "group", "aria-label", title))
}

func (v *View) menu() html {
	p, g := v.p, &group{View: v}
	open, hasContents := !p.Secretive(), len(p.Entry.Contents()) > 0

	g.panel(open, "tree", player.PanelTree)
	g.panel(true, "details", player.PanelDetails)
	g.panel(open && hasContents, "contents", player.PanelContents)
	g.panel(p.Mode == player.ModePlayer && p.Entry.Review != nil, "review", player.PanelReview)
	g.panel(open, "properties", player.PanelProperties)
	g.option("numbers", p.Diagram.ShowsNumbers())
	g.option("coordinates", p.Diagram.Coordinates != diagram.NoCoordinates)
	if siblings, _, stated := p.Style(); open && !stated {
		g.option("siblings", siblings)
	}
	g.action(open, "figures", "figures", "")
	show := g.end("menu.show")

	g.action(open, "autoplay", "autoplay", "")
	g.action(browser.Document.Get("fullscreenEnabled").Truthy(), "fullscreen", "fullscreen", "")
	g.items = append(g.items, with(button("", v.say("turn"), "turn", ""), "data-stay", ""))
	g.option("mirror", p.Diagram.Mirror)
	g.action(true, "pass.play", "play", "")
	g.action(true, "explore", "explore", "")
	g.action(true, "keys", "sheet", "keys")
	board := g.end("menu.board")

	g.action(open, "seek.main", "main", "")
	for _, kind := range [...]string{"comment", "fork", "bookmark"} {
		g.action(open && (hasContents || kind != "bookmark"), kind+".next", kind, "1")
		g.action(open && (hasContents || kind != "bookmark"), kind+".previous", kind, "-1")
	}
	going := g.end("menu.go")

	g.action(true, "open", "pick", "")
	g.action(open, "save.record", "save", "record")
	g.action(open && p.HasTrials(), "save.trials", "save", "trials")
	g.action(open, "save.branch", "save", "branch")
	g.action(true, "save.svg", "save", "svg")
	g.action(true, "save.png", "save", "png")
	g.action(true, "warnings", "sheet", "warnings")
	file := g.end("menu.file")

	field := with(box("input", "seek"), "data-enter", "find", "placeholder", v.say("seek.example"), "enterkeyhint", "go", "autocomplete", "off")
	return box("div", "scroller menu",
		when(!p.Locked(), box("label", "picker", leaf("span", "", v.say("seek")), field)),
		box("div", "groups", show, board, going, file))
}

func (v *View) keys() html {
	var rows []string
	for _, shortcut := range player.Shortcuts {
		keys := shortcut.Keys
		if len(keys) == 1 && keys[0]-'A' < 26 {
			keys = "Shift+" + keys
		} else if len(keys) == 1 && keys[0]-'a' < 26 {
			keys = string(rune(keys[0] - 'a' + 'A'))
		}
		for _, pair := range [...][2]string{{" ", v.say("keys.space")}, {",", ", "}, {"ArrowLeft", "←"}, {"ArrowRight", "→"}, {"ArrowUp", "↑"}, {"ArrowDown", "↓"}} {
			keys = strings.ReplaceAll(keys, pair[0], pair[1])
		}
		rows = append(rows, keys, v.say(shortcut.Label))
	}
	return v.scroller("keys", terms(append(rows, "Esc", v.say("keys.escape"))), leaf("p", "muted", v.say("keys.click")))
}
