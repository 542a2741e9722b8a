package player

import (
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
)

// explore starts or ends going over the board point by point with the keys.
func (p *Player) explore() {
	if p.Exploring = !p.Exploring; p.Exploring {
		p.focus = sgf.Pass
		p.explored()
	}
}

// explored returns the scene, bringing the focus into it if the view has left that out.
func (p *Player) explored() *diagram.Scene {
	scene, _ := p.Scene()
	if !scene.Visible.Has(p.focus) {
		if p.focus = scene.Last; !scene.Visible.Has(p.focus) {
			visible := scene.Visible.List()
			p.focus = visible[len(visible)/2]
		}
	}
	return scene
}

// moveFocus goes to the next visible point in a direction of the picture.
func (p *Player) moveFocus(dx, dy int) {
	scene := p.explored()
	step := scene.Step(dx, dy)
	p.Notice = ""
	for at := p.focus; scene.Size.Contains(at); {
		if at = (sgf.Point{X: at.X + step.X, Y: at.Y + step.Y}); scene.Visible.Has(at) {
			p.focus = at
			return
		}
	}
}

var markKeys = [game.MarkKinds]string{"mark.circle", "mark.square", "mark.triangle", "mark.cross", "mark.selected", "mark.black", "mark.white"}

// FocusInWords tells what is on the point being explored.
func (p *Player) FocusInWords() string {
	scene := p.explored()
	at := p.focus
	words := []string{p.PointName(at), p.Words.Say("point.empty")}
	if color := scene.StoneAt(at); color != sgf.NoColor {
		words[1] = p.SideName(color)
	}
	if at == scene.Last {
		words = append(words, p.Words.Say("point.last"))
	}
	for mark, key := range markKeys {
		if scene.Markup.Marks[mark].Has(at) {
			words = append(words, p.Words.Say(key))
		}
	}
	for _, label := range scene.Markup.Labels {
		if label.Point == at {
			words = append(words, p.Words.Say("point.label", label.Text))
		}
	}
	for _, variation := range p.Variations() {
		if variation.Move.Color != sgf.NoColor && variation.Move.Point == at {
			words = append(words, p.Words.Say("variation", variation.Letter))
		}
	}
	return strings.Join(words, ", ")
}

// Announcement tells a screen reader of the position: its move, captures and comment.
func (p *Player) Announcement() string {
	words := p.MoveInWords()
	add := func(more string) {
		if more != "" {
			words += ". " + more
		}
	}
	if outcome := p.Cursor.Outcome(); outcome.Captured > 0 {
		add(p.Words.Say("captures", itoa(outcome.Captured)))
	}
	if !p.Cursor.Trying() && !p.Cursor.Node().Plain() {
		add(game.Name(p.Cursor.Node()))
		add(strings.Join(p.Judgements(), ". "))
	}
	add(p.Comment())
	if variations := p.Variations(); variations != nil {
		add(p.Words.Say("variations") + ": " + itoa(len(variations)))
	}
	return words
}
