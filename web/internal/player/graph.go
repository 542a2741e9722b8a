package player

import (
	"math"
	"strconv"

	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/review"
)

// GraphHeight is the height of a Graph, whose width is a unit for each node.
const GraphHeight = 200

// A Graph is an engine's view of the main line.
type Graph struct {
	Line     []sgf.Node
	Shapes   []diagram.Shape
	Mistakes []Mistake
}

// A Mistake is one of the worst moves.
type Mistake struct {
	review.Mistake
	Number int
}

const mistakesShown = 5

// Graph returns the graph of a game that has a review.
func (e *Entry) Graph() *Graph {
	if e.graph != nil {
		return e.graph
	}
	g := &Graph{}
	scale := 10.0 // the lead at the graph's top, in points
	for n := e.Tree.Root(); n.Valid(); n = n.Child() {
		g.Line = append(g.Line, n)
		if a := e.Review.At(n); a != nil && a.HasLead {
			scale = max(scale, math.Abs(a.Lead))
		}
	}
	var rates, leads []byte
	add := func(d *[]byte, x int, share float64) {
		*d = strconv.AppendInt(append(*d, 'L'), int64(x), 10)
		*d = strconv.AppendInt(append(*d, ' '), int64(math.Round((1-share)*GraphHeight)), 10)
	}
	last := 0
	for x, n := range g.Line {
		a := e.Review.At(n)
		if a == nil {
			continue
		}
		if rates == nil {
			add(&rates, x, 0)
		}
		add(&rates, x, a.WinRate)
		if last = x; a.HasLead {
			add(&leads, x, 0.5+a.Lead/scale*0.48)
		}
	}
	add(&rates, last, 0)
	path := func(class string, d []byte) {
		if d != nil {
			g.Shapes = append(g.Shapes, diagram.Shape{Tag: "path", Attributes: []string{"class", class, "d", "M" + string(d[1:])}})
		}
	}
	path("rates", rates)
	path("even", []byte("M0 "+itoa(GraphHeight/2)+"H"+itoa(len(g.Line))))
	path("leads", leads)
	c := e.Start()
	for _, mistake := range e.Review.Mistakes(e.Tree.Root(), mistakesShown) {
		c.GoTo(mistake.Node)
		g.Mistakes = append(g.Mistakes, Mistake{mistake, c.MoveNumber()})
	}
	e.graph = g
	return g
}
