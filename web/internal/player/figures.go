package player

import (
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
)

// A Page is a figure with its words, ready to show.
type Page struct {
	Scene   *diagram.Scene
	Caption string
	Notes   []string
	Remarks []game.Remark
}

// Figures counts the game's figures.
func (p *Player) Figures() int { return len(p.Entry.figureList()) }

// Page lays out a figure, counting from 0. It leaves the player's own cursor alone.
func (p *Player) Page(index int) Page {
	f := p.Entry.figureList()[index]
	plate := p.Entry.typesetter.Plate(f)
	notes := diagram.NotesOf(plate, p.Entry.Tree.Size, p.Words.Say)
	return Page{diagram.SceneOfPlate(p.Entry.Game, plate, &p.Diagram), diagram.CaptionOf(f, plate, p.Words.Say), notes, plate.Comments}
}

// A view of figures grows by this many at a time.
// Printing takes all of them, up to what a browser can lay out.
const figuresAtOnce, mostPrinted = 40, 400

// Book returns the figures that the player shows in place of its board: one
// for the figure attribute, and otherwise those of the figures view so far.
func (p *Player) Book() (from, to int) {
	switch {
	case p.Cursor == nil:
	case p.Figure > 0 && p.Figure <= p.Figures():
		return p.Figure - 1, p.Figure
	case p.Mode == ModeFigures || p.Reading:
		return 0, min(p.Figures(), (p.moreFigures+1)*figuresAtOnce)
	}
	return 0, 0
}

func (p *Player) checkFigure() error {
	if p.Cursor != nil && p.Figure != 0 && (p.Figure < 0 || p.Figure > p.Figures()) {
		return diagram.BadValue("figure", itoa(p.Figure), "a number from 1 to "+itoa(p.Figures()))
	}
	return nil
}
