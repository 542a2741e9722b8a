package game

import (
	"slices"
	"strconv"

	"sgfplayer/sgf"
)

// A Line is moves to be written as a variation from a node.
type Line struct {
	From  sgf.Node
	Moves []sgf.Move
}

// Write returns the game as clean UTF-8 FF[4] that reads back to the same
// states, with the extra lines as last variations. Unknown properties are kept.
func (g *Game) Write(extra []Line) string {
	var w sgf.Writer
	c, root := g.Start(), g.Tree.Root()
	extended := func(n sgf.Node) bool {
		return slices.ContainsFunc(extra, func(l Line) bool { return l.From == n })
	}
	bracketed := func(n sgf.Node) bool { return n == root || n.Parent().Forks() || extended(n.Parent()) }
	root.Walk(func(n sgf.Node) {
		if bracketed(n) {
			w.Open()
		}
		w.Node(c.cleanNode(n)...)
	}, func(n sgf.Node) {
		for _, line := range extra {
			if line.From == n {
				w.Open()
				writeMoves(&w, line.Moves)
				w.Close()
			}
		}
		if bracketed(n) {
			w.Close()
		}
	})
	return w.String()
}

// WriteBranch returns the one line from the root to last, and then more moves,
// as a game of its own.
func (g *Game) WriteBranch(last sgf.Node, more []sgf.Move) string {
	var line []sgf.Node
	for n := last; n.Valid(); n = n.Parent() {
		line = append(line, n)
	}
	var w sgf.Writer
	w.Open()
	c := g.Start()
	for i := len(line) - 1; i >= 0; i-- {
		w.Node(c.cleanNode(line[i])...)
	}
	writeMoves(&w, more)
	w.Close()
	return w.String()
}

func property(id string, values ...string) sgf.Property { return sgf.Property{ID: id, Values: values} }

func writeMoves(w *sgf.Writer, moves []sgf.Move) {
	for _, move := range moves {
		w.Node(property(move.Color.String(), move.Point.String()))
	}
}

// cleanNode returns n's properties in their FF[4] form. It moves the cursor
// only where their meaning depends on the position.
func (c *Cursor) cleanNode(n sgf.Node) (clean []sgf.Property) {
	g := c.Game
	if !n.Parent().Valid() {
		clean = g.cleanRoot()
	}
	if move := n.Move(); move.Color != sgf.NoColor {
		clean = append(clean, property(move.Color.String(), move.Point.String()))
	}
	if n.Plain() {
		return clean
	}
	var stones sgf.PointSet
	if n.Has("M") {
		c.GoTo(n)
		stones = c.stones()
	}
	for _, p := range n.Properties() {
		clean = append(clean, sgf.Property{ID: p.ID, Values: g.cleanValues(n, p)})
	}
	for _, annotation := range Annotations(n) {
		value := "1"
		if annotation.Emphatic {
			value = "2"
		} else if sgf.TypeOf(annotation.ID) == sgf.TypeNone {
			value = ""
		}
		clean = append(clean, property(annotation.ID, value))
	}
	return append(clean, g.markupOf(n, &stones).properties()...)
}

func (g *Game) cleanRoot() []sgf.Property {
	root, size := g.Tree.Root(), strconv.Itoa(g.Tree.Size.Width)
	if g.Tree.Size.Height != g.Tree.Size.Width {
		size += ":" + strconv.Itoa(g.Tree.Size.Height)
	}
	clean := []sgf.Property{property("FF", "4"), property("GM", "1"), property("CA", "UTF-8"), property("SZ", size)}
	info := g.info.read()
	if info.Event == eventInTE(root) && infoText(root, "EV") == "" {
		clean = append(clean, property("EV", infoValue(info.Event)...))
	}
	if info.Date == tidyDate(dateInRD(root)) && infoText(root, "DT") == "" {
		clean = append(clean, property("DT", infoValue(info.Date)...))
	}
	handicap := g.handicap
	for _, id := range setupIDs {
		points := root.Points(id)
		handicap.Subtract(&points)
	}
	return append(clean, property("AB", handicap.Values()...))
}

// cleanValues returns none for a property that is dropped, or that cleanNode
// writes from its meaning.
func (g *Game) cleanValues(n sgf.Node, p sgf.Property) []string {
	switch p.ID {
	case "FF", "GM", "CA", "SZ", "B", "W", "DO", "IT", "L", "M", "LB", "AR", "LN":
		return nil
	case "KO":
		return []string{""}
	case "AB", "AW", "AE":
		points := n.Points(p.ID)
		for _, later := range setupIDs[slices.Index(setupIDs[:], p.ID)+1:] {
			overwritten := n.Points(later)
			points.Subtract(&overwritten)
		}
		return points.Values()
	case "VW", "DD":
		points := n.Points(p.ID)
		if p.ID == "VW" {
			points = g.viewOf(n)
		}
		if setsPoints(n, p.ID) && points.Len() == 0 {
			return []string{""}
		}
		return points.Values()
	case "KM":
		if komi, ok := readKomi(n, g.fox); ok {
			text := FormatReal(komi)
			if whole, ok := sgf.ParseNumber(text); ok && whole != 0 && whole%25 == 0 {
				text += ".0" // or it would read back as hundredths
			}
			return []string{text}
		}
	case "RE":
		return infoValue(ShortResult(infoText(n, "RE")))
	case "DT":
		return infoValue(tidyDate(infoText(n, "DT")))
	case "C":
		values := []string{sgf.Escape(Comment(n, ""))}
		for _, raw := range p.Values[1:] {
			if tag, _, composed := sgf.Split(raw); composed && isLanguageTag(tag) {
				values = append(values, raw)
			}
		}
		return values
	case "N", "AP", "FG":
		return p.Values[:1]
	}
	switch sgf.TypeOf(p.ID) {
	case sgf.TypeDouble, sgf.TypePoints:
		return nil
	case sgf.TypeColor:
		return infoValue(n.Color(p.ID).String())
	case sgf.TypeText, sgf.TypeSimpleText:
		return infoValue(infoText(n, p.ID))
	case sgf.TypeNumber, sgf.TypeReal:
		if value, _ := n.Real(p.ID); g.Tree.Fits(p.ID, p.Values[0]) {
			return []string{FormatReal(value)}
		}
		if p.ID == "KM" || p.ID == "HA" || p.ID == "TM" { // game details are kept as written
			return infoValue(n.SimpleText(p.ID))
		}
		return nil
	}
	return p.Values
}

func infoValue(text string) []string {
	if text == "" {
		return nil
	}
	return []string{sgf.Escape(text)}
}

func (m *Markup) properties() (list []sgf.Property) {
	if m == &noMarkup {
		return nil
	}
	for mark, id := range markIDs {
		list = append(list, property(id, m.Marks[mark].Values()...))
	}
	var labels []string
	for _, label := range m.Labels {
		labels = append(labels, sgf.Compose(label.Point.String(), label.Text))
	}
	pairs := func(segments []Segment) (values []string) {
		for _, segment := range segments {
			values = append(values, segment.From.String()+":"+segment.To.String())
		}
		return values
	}
	return append(list, property("LB", labels...), property("AR", pairs(m.Arrows)...), property("LN", pairs(m.Lines)...))
}
