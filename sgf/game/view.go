package game

import (
	"strings"

	"sgfplayer/sgf"
)

// setsPoints reports whether n replaces or clears an inherited list. One that
// names no point of the board is ignored.
func setsPoints(n sgf.Node, id string) bool {
	return n.Has(id) && (strings.TrimSpace(n.Raw(id)) == "" || n.Points(id) != sgf.PointSet{})
}

// View returns the points that VW shows here, or nil for the whole board.
func (c *Cursor) View() *sgf.PointSet {
	if !c.top().view.Valid() {
		return nil
	}
	view := c.Game.viewOf(c.top().view)
	if view == (sgf.PointSet{}) {
		return nil
	}
	return &view
}

func (g *Game) viewOf(n sgf.Node) sgf.PointSet {
	view := n.Points("VW")
	// Before FF[4] there were no rectangles, and VW gave two corners.
	if g.Tree.Format < 4 && view.Len() == 2 && len(n.Values("VW")) == 2 {
		view.AddRectangle(view.Bounds())
	}
	return view
}

// Dimmed returns the points that DD greys out here.
func (c *Cursor) Dimmed() sgf.PointSet { return c.top().dimmed.Points("DD") }

// Marker is how the last move is marked.
type Marker uint8

// The markers that MM can choose.
const (
	MarkerDefault Marker = iota
	MarkerNone
	MarkerCross
	MarkerCircle
	MarkerRedDot
	MarkerGreenSquare
)

func markerOf(n sgf.Node) Marker {
	if raw := strings.TrimSpace(n.Raw("MM")); raw != "" {
		for i, name := range [...]string{"none", "cross", "circle", "reddot", "greensquare"} {
			if raw == name {
				return MarkerNone + Marker(i)
			}
		}
	}
	return MarkerDefault
}

// Marker returns the last-move marker that the record asks for here.
func (c *Cursor) Marker() Marker { return markerOf(c.top().marker) }

// Action returns every point that the record puts a stone or markup on, in any
// variation.
func (g *Game) Action() sgf.PointSet {
	action := g.handicap
	for i := range g.Tree.Len() {
		n := g.Tree.Node(i)
		if move := n.Move(); move.Color != sgf.NoColor && move.Point != sgf.Pass {
			action.Add(move.Point)
		}
		if !n.Plain() {
			for _, points := range [...]sgf.PointSet{n.Points("AB"), n.Points("AW"), g.markupOf(n, &sgf.PointSet{}).touched()} {
				action.Union(&points)
			}
		}
	}
	return action
}
