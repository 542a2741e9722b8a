package game

import (
	"slices"
	"strconv"

	"sgfplayer/sgf"
)

// A Plate is a figure made ready to print.
type Plate struct {
	Stones  [3]sgf.PointSet // by colour
	Numbers []Label
	Markup  Markup
	View    *sgf.PointSet
	Dimmed  sgf.PointSet

	From, To int // the first and last move numbers; 0 if it shows none
	Notes    []Note
	Comments []Remark

	ShowsCoordinates, ShowsTitle, ShowsStars bool
}

// A Note tells of a move that the diagram cannot show, as in "12 at 5".
type Note struct {
	Number int
	Move   sgf.Move
	At     string // the number or letter on its point; "" if that has none
}

// A Remark is a comment, with the move that it follows.
type Remark struct {
	Number int // 0 before the figure's first move
	Color  sgf.Color
	Node   sgf.Node
}

// Plate lays a figure out, leaving the cursor on its last node.
func (c *Cursor) Plate(f Figure) *Plate {
	p := &Plate{ShowsCoordinates: f.flags&noCoordinates == 0, ShowsTitle: f.flags&noTitle == 0, ShowsStars: f.flags&noStars == 0}
	moves := c.readFigure(f, p)
	p.View, p.Dimmed = c.View(), c.Dimmed()
	mode, stated := c.top().numbering.Number("PM")
	if stated && mode == 0 {
		moves = nil
	}
	if len(moves) > 0 {
		offset := 0
		if f.renumber {
			offset = moves[0].Number - 1 - f.before
		} else if mode == 2 {
			offset = (moves[0].Number - 1) / 100 * 100
		}
		// The caption keeps the true numbers that PM[2] shortens.
		if p.From, p.To = moves[0].Number, moves[len(moves)-1].Number; f.renumber {
			p.From, p.To = p.From-offset, p.To-offset
		}
		for i := range moves {
			if moves[i].Number > offset { // MN may have gone back
				moves[i].Number -= offset
			}
		}
		for i := range p.Comments {
			if remark := &p.Comments[i]; remark.Color != sgf.NoColor && remark.Number > offset {
				remark.Number -= offset
			}
		}
	}
	keep := f.flags&noRemoval != 0 && len(moves) > 0
	if !keep {
		p.Stones = c.position()
	}
	p.place(moves, keep)
	if f.flags&noNotes != 0 {
		p.Notes = nil
	}
	p.letterNotes()
	return p
}

func (c *Cursor) position() [3]sgf.PointSet {
	return [3]sgf.PointSet{sgf.Black: *c.board.Stones(sgf.Black), sgf.White: *c.board.Stones(sgf.White)}
}

// readFigure walks the figure, gathering its markup, its comments and the
// stones before its first move, and returns its moves.
func (c *Cursor) readFigure(f Figure, p *Plate) (moves []Note) {
	for c.GoTo(f.First); ; c.Enter(c.Node().Child()) {
		if move := c.Move(); move.Color != sgf.NoColor {
			if moves == nil {
				p.Stones = c.positionBeforeMove()
			}
			moves = append(moves, Note{Number: c.MoveNumber(), Move: move})
		}
		p.Markup.merge(c.Markup())
		if c.Node().Raw("C") != "" {
			remark := Remark{Node: c.Node()}
			if moves != nil {
				remark.Number, remark.Color = c.MoveNumber(), moves[len(moves)-1].Move.Color
			}
			p.Comments = append(p.Comments, remark)
		}
		if c.Node() == f.Last {
			return moves
		}
	}
}

// positionBeforeMove returns the stones after this node's setup and before its move.
func (c *Cursor) positionBeforeMove() [3]sgf.PointSet {
	s := *c.top()
	c.board.Undo(s.mark)
	c.setUp(c.Node())
	stones := c.position()
	c.steps = c.steps[:len(c.steps)-1]
	c.push(s, s.move())
	return stones
}

// merge adds other's markup on the points that are still free.
func (m *Markup) merge(other *Markup) {
	taken := m.Covered()
	for mark, points := range &other.Marks {
		points.Subtract(&taken)
		m.Marks[mark].Union(&points)
	}
	for _, label := range other.Labels {
		if !taken.Has(label.Point) {
			m.Labels = append(m.Labels, label)
		}
	}
	m.Arrows, m.Lines = append(m.Arrows, other.Arrows...), append(m.Lines, other.Lines...)
}

// place numbers the moves that the diagram can show, and notes the rest. If
// captured stones are kept, a point shows its first stone; otherwise its last.
func (p *Plate) place(moves []Note, keep bool) {
	var numbered sgf.PointSet
	for i := range moves {
		if !keep {
			i = len(moves) - 1 - i
		}
		at, color := moves[i].Move.Point, moves[i].Move.Color
		shown := p.Stones[color].Has(at)
		if keep {
			shown = !shown && !p.Stones[color.Opponent()].Has(at)
		}
		if !shown || at == sgf.Pass || numbered.Has(at) || p.View != nil && !p.View.Has(at) {
			p.Notes = append(p.Notes, moves[i])
			continue
		}
		numbered.Add(at)
		p.Stones[color].Add(at)
		p.Numbers = append(p.Numbers, Label{at, strconv.Itoa(moves[i].Number)})
	}
	if !keep {
		slices.Reverse(p.Notes)
	}
	for mark := range p.Markup.Marks {
		p.Markup.Marks[mark].Subtract(&numbered)
	}
	p.Markup.Labels = slices.DeleteFunc(p.Markup.Labels, func(l Label) bool { return numbered.Has(l.Point) })
}

// letterNotes says where each note is, lettering the points that show nothing.
func (p *Plate) letterNotes() {
	next := 0
	for i := range p.Notes {
		note := &p.Notes[i]
		at := note.Move.Point
		for _, list := range [...][]Label{p.Numbers, p.Markup.Labels} {
			if found := slices.IndexFunc(list, func(l Label) bool { return l.Point == at }); found >= 0 {
				note.At = list[found].Text
			}
		}
		if covered := p.Markup.Covered(); note.At != "" || at == sgf.Pass || covered.Has(at) || p.View != nil && !p.View.Has(at) {
			continue
		}
		for note.At == "" || slices.ContainsFunc(p.Markup.Labels, func(l Label) bool { return Lower(l.Text) == note.At }) {
			note.At = Lower(Letter(next))
			next++
		}
		p.Markup.Labels = append(p.Markup.Labels, Label{at, note.At})
	}
}
