package game

import "sgfplayer/sgf"

// A Mark is a kind of symbol on a point.
type Mark uint8

// The marks, in the order of markIDs.
const (
	Circle Mark = iota
	Square
	Triangle
	Cross
	Selected
	BlackTerritory
	WhiteTerritory
	MarkKinds
)

var markIDs = [MarkKinds]string{"CR", "SQ", "TR", "MA", "SL", "TB", "TW"}

// A Label is text on a point.
type Label struct {
	Point sgf.Point
	Text  string
}

// A Segment is an arrow or a line.
type Segment struct{ From, To sgf.Point }

// Markup is what one node draws on the board.
type Markup struct {
	Marks         [MarkKinds]sgf.PointSet
	Labels        []Label
	Arrows, Lines []Segment
}

var noMarkup Markup

func hasMarkup(n sgf.Node) bool {
	return hasAny(n, markIDs[:]...) || hasAny(n, "LB", "AR", "LN", "L", "M")
}

// Markup returns the current node's markup, which must not be changed. A trial
// line has none.
func (c *Cursor) Markup() *Markup {
	if c.tried > 0 || !hasMarkup(c.Node()) {
		return &noMarkup
	}
	stones := c.stones()
	return c.Game.markupOf(c.Node(), &stones)
}

func (c *Cursor) stones() sgf.PointSet {
	stones := *c.board.Stones(sgf.Black)
	stones.Union(c.board.Stones(sgf.White))
	return stones
}

func (g *Game) markupOf(n sgf.Node, stones *sgf.PointSet) *Markup {
	if !hasMarkup(n) {
		return &noMarkup
	}
	size, m := g.Tree.Size, &Markup{}
	for mark, id := range markIDs {
		m.Marks[mark] = n.Points(id)
	}
	// The old M is a triangle on a stone and a cross elsewhere.
	old := n.Points("M")
	for _, p := range old.List() {
		if stones.Has(p) {
			m.Marks[Triangle].Add(p)
		} else {
			m.Marks[Cross].Add(p)
		}
	}
	places := map[int]int{} // by point, its label counting from 1
	label := func(p sgf.Point, text string) {
		key := p.X<<8 | p.Y
		if places[key] == 0 {
			m.Labels = append(m.Labels, Label{Point: p})
			places[key] = len(m.Labels)
		}
		m.Labels[places[key]-1].Text = text
	}
	for i, raw := range n.Values("L") {
		if p, _ := sgf.ParsePoint(raw); size.Contains(p) {
			label(p, Letter(i))
		}
	}
	for _, raw := range n.Values("LB") {
		if p, text, ok := size.Label(raw); ok {
			label(p, text)
		}
	}
	m.Arrows, m.Lines = segments(n.Values("AR"), size), segments(n.Values("LN"), size)
	return m
}

func segments(values []string, size sgf.Size) (list []Segment) {
	seen := map[int]int{}
	for _, raw := range values {
		from, to, ok := size.Pair(raw)
		if key := from.X<<24 | from.Y<<16 | to.X<<8 | to.Y; ok && seen[key] == 0 {
			seen[key]++
			list = append(list, Segment{from, to})
		}
	}
	return list
}

// Letter returns the i-th of A to Z, then AA, AB and so on.
func Letter(i int) string {
	letters := ""
	for ; i >= 0; i = i/26 - 1 {
		letters = string(rune('A'+i%26)) + letters
	}
	return letters
}

// Covered returns the points that hold a label or a symbol.
func (m *Markup) Covered() (points sgf.PointSet) {
	if m == &noMarkup {
		return points
	}
	for mark := range m.Marks {
		points.Union(&m.Marks[mark])
	}
	for _, label := range m.Labels {
		points.Add(label.Point)
	}
	return points
}

// touched returns the covered points and the ends of arrows and lines.
func (m *Markup) touched() sgf.PointSet {
	points := m.Covered()
	for _, list := range [...][]Segment{m.Arrows, m.Lines} {
		for _, segment := range list {
			points.Add(segment.From)
			points.Add(segment.To)
		}
	}
	return points
}
