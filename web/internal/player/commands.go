package player

import (
	"slices"
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
)

const leap = 10

// Do carries out a command from a button, a key or a script.
func (p *Player) Do(command, argument string) {
	number, _ := sgf.ParseNumber(argument)
	if command == "dismiss" {
		p.Fail("")
	}
	if p.Cursor == nil {
		return
	}
	steps := p.Steps
	if p.interact(command, argument) || p.navigate(command, argument, number) {
		if p.Steps != steps {
			p.stopAutoplay()
		}
		return
	}
	p.Epoch++
	if !p.display(command, argument) {
		p.change(command, argument)
	}
}

// interact carries out the commands that a problem allows as well.
func (p *Player) interact(command, argument string) bool {
	point, _ := sgf.ParsePoint(argument)
	switch command {
	case "go":
		p.goTo(argument)
	case "play":
		if p.Entry.Tree.Size.Contains(point) || argument == "" || argument == "tt" {
			if !p.Entry.Tree.Size.Contains(point) {
				point = sgf.Pass
			}
			p.play(point)
		}
	case "light":
		if point != p.lit {
			p.lit = point
			p.Glances++
		}
	case "focus":
		dx, dy, _ := strings.Cut(argument, ",")
		x, _ := sgf.ParseNumber(dx)
		y, _ := sgf.ParseNumber(dy)
		p.moveFocus(x, y)
		p.Glances++
	default:
		return false
	}
	return true
}

// navigate carries out the commands that only move the cursor.
func (p *Player) navigate(command, argument string, number int) bool {
	if p.Locked() {
		return false
	}
	depth := p.Cursor.Depth()
	switch command {
	case "next":
		// This leaves a trial line, so that a stray tap on the board never blocks the way on.
		p.countGuess(false)
		p.visitDepth(depth + 1)
	case "previous":
		if p.Cursor.Back() {
			p.follow()
		}
	case "forward":
		p.visitDepth(depth + leap)
	case "back":
		p.visitDepth(depth - leap)
	case "first":
		p.line = p.line[:0]
		p.visit(p.Entry.Tree.Root())
	case "last":
		p.visitDepth(p.LineLength())
	case "depth":
		p.visitDepth(number)
	case "node":
		if number >= 0 && number < p.Entry.Tree.Len() {
			p.visit(p.Entry.Tree.Node(number))
		}
	case "variation":
		if !p.Secretive() {
			p.switchVariation(number)
		}
	case "record":
		p.visitDepth(depth)
	case "main":
		p.toMainLine()
	case "comment":
		p.seek(number, hasComment)
	case "fork":
		p.seek(number, p.offersChoice)
	case "bookmark":
		p.toBookmark(number)
	case "find":
		p.find(argument)
	case "link":
		p.jump(p.Entry.Named(argument))
	case "continue":
		n, _ := p.Continuation()
		p.jump(n)
	case "return":
		p.comeBack()
		p.Epoch++
	default:
		return false
	}
	return true
}

// display carries out the commands that change how things look.
func (p *Player) display(command, argument string) bool {
	switch command {
	case "sheet":
		if argument == p.Sheet {
			argument = ""
		}
		p.Sheet = argument
	case "panel":
		if i := slices.Index(diagram.Panels, argument); i >= 0 {
			p.Panels ^= 1 << i
			p.Autoplay.On = p.Autoplay.On && p.Panels.Has(PanelAutoplay)
		}
	case "numbers":
		p.toggleNumbers()
	case "coordinates":
		p.toggleCoordinates()
	case "turn":
		p.Diagram.Turn++
		if p.Diagram.Mirror { // a mirrored board would seem to turn the other way
			p.Diagram.Turn += 2
		}
	case "mirror":
		p.Diagram.Mirror = !p.Diagram.Mirror
	case "result":
		p.ResultShown = true
	case "reveal":
		p.Revealed = !p.Revealed
	case "siblings":
		p.otherStyle = !p.otherStyle
	case "sort":
		p.ByName = !p.ByName
	case "figures":
		p.Reading = !p.Reading && !p.Secretive()
		p.Autoplay.On = false
	case "print":
		p.moreFigures = max(p.moreFigures, mostPrinted/figuresAtOnce-1)
	case "more":
		p.moreFigures++
	default:
		return false
	}
	return true
}

func (p *Player) change(command, argument string) {
	switch command {
	case "game":
		p.selectGame(argument)
	case "search":
		p.Chooser.search(p.Library.platform.Fold(argument))
	case "match":
		if p.Matches() > 0 {
			p.selectGame(itoa(p.Match(0) + 1))
		}
	case "filter":
		name, value, _ := strings.Cut(argument, "=")
		if facet := slices.Index(Facets[:], name); facet >= 0 {
			p.Chooser.filter(facet, value)
		}
	case "explore":
		p.explore()
	case "autoplay":
		p.toggleAutoplay()
	case "speed":
		if speed, _ := sgf.ParseReal(argument); speed > 0 {
			p.Autoplay.Speed = speed
		}
	case "pace":
		p.Autoplay.Pace, p.Autoplay.visit = argument, 0
	case "retry", "first", "previous", "back": // the last three come here from a problem
		p.retry()
	case "hint":
		p.giveHint()
	case "answer":
		p.showAnswer()
	}
}
