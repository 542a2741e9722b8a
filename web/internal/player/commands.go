package player

import (
	"slices"
	"strings"

	"sgfplayer/sgf"
)

const leap = 10

// Do carries out a command from a button, a key or a script.
func (p *Player) Do(command, argument string) {
	number, _ := sgf.ParseNumber(argument)
	if command == "dismiss" {
		p.Fail("")
	}
	if p.Cursor == nil || p.navigate(command, argument, number) {
		return
	}
	p.Epoch++
	switch command {
	case "game":
		p.selectGame(argument, "")
	case "search":
		p.Chooser.search(p.Library.platform.Fold(argument))
	case "filter":
		name, value, _ := strings.Cut(argument, "=")
		if facet := slices.Index(Facets[:], name); facet >= 0 {
			p.Chooser.filter(facet, value)
		}
	case "sheet":
		if argument == p.Sheet {
			argument = ""
		}
		p.Sheet = argument
	case "panel":
		if i := slices.Index(panelNames, argument); i >= 0 {
			p.Panels ^= 1 << i
			p.Sheet = ""
		}
	case "result":
		p.ResultShown = true
	case "reveal":
		p.Revealed = !p.Revealed
	case "style":
		p.otherStyle = !p.otherStyle
	}
}

// navigate carries out the commands that only move the cursor.
func (p *Player) navigate(command, argument string, number int) bool {
	depth := p.Cursor.Depth()
	switch command {
	case "next":
		p.visitDepth(depth + 1)
	case "previous":
		p.visitDepth(depth - 1)
	case "forward":
		p.visitDepth(depth + leap)
	case "back":
		p.visitDepth(depth - leap)
	case "first":
		p.goTo("0")
	case "last":
		p.visitDepth(p.LineLength())
	case "depth":
		p.visitDepth(number)
	case "go":
		p.goTo(argument)
	case "node":
		if number >= 0 && number < p.Entry.Tree.Len() {
			p.visit(p.Entry.Tree.Node(number))
		}
	case "variation":
		p.switchVariation(number)
	case "play":
		if point, _ := sgf.ParsePoint(argument); p.Entry.Tree.Size.Contains(point) || argument == "" {
			p.play(point)
		}
	default:
		return false
	}
	return true
}
