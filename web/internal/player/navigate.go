package player

import (
	"strconv"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
)

func itoa(n int) string { return strconv.Itoa(n) }

// LineLength returns the depth of the last node of the branch being read.
func (p *Player) LineLength() int { return len(p.line) - 1 }

// OnLine returns the node at a depth of the branch being read, if it is that long.
func (p *Player) OnLine(depth int) sgf.Node {
	if depth < 0 || depth >= len(p.line) {
		return sgf.Node{}
	}
	return p.Entry.Tree.Node(int(p.line[depth]))
}

// follow makes the line pass through the cursor, keeping it if it does.
func (p *Player) follow() {
	p.Steps++
	if p.OnLine(p.Cursor.Depth()) != p.Cursor.Node() {
		p.aim(p.Cursor.Node().Child())
	}
	p.leavePosition()
}

// aim makes the line go on from the cursor by one of its children.
func (p *Player) aim(child sgf.Node) {
	p.line = p.line[:0]
	for depth := range p.Cursor.Depth() + 1 {
		p.line = append(p.line, int32(p.Cursor.NodeAt(depth).Index()))
	}
	for ; child.Valid(); child = child.Child() {
		p.line = append(p.line, int32(child.Index()))
	}
}

// visit goes to a node, if it is one.
func (p *Player) visit(n sgf.Node) {
	if n.Valid() {
		p.Cursor.GoTo(n)
		p.follow()
	}
}

func (p *Player) visitDepth(depth int) { p.visit(p.OnLine(min(max(depth, 0), p.LineLength()))) }

// goTo goes to a position, and forgets the branch that was being read. A
// problem is set afresh from there.
func (p *Player) goTo(position string) {
	n, err := p.Entry.Find(position)
	if p.Message != "" && p.Message == p.wrongPosition {
		p.Fail("")
	}
	if p.report(err); err != nil {
		p.wrongPosition = p.Message
	} else {
		p.line = p.line[:0]
		if p.visit(n); p.Mode == ModeProblem {
			p.beginLesson()
		}
	}
}

// A Variation is one of the choices at a fork.
type Variation struct {
	Node    sgf.Node
	Letter  string
	Move    sgf.Move // its first, unless setup comes before that
	Current bool
}

// Style returns how variations are offered; see game.Game.Style.
func (p *Player) Style() (siblings, lettered, stated bool) {
	siblings, lettered, stated = p.Entry.Style()
	return siblings || !stated && p.otherStyle, lettered, stated
}

// Variations returns the choices that ST offers here, or none if there is but one.
func (p *Player) Variations() (variations []Variation) {
	fork, depth := p.Cursor.Node(), p.Cursor.Depth()+1
	if siblings, _, _ := p.Style(); siblings {
		fork, depth = fork.Parent(), depth-1
	}
	if !fork.Forks() || p.Secretive() || p.Cursor.Trying() {
		return nil
	}
	labels := p.Cursor.Markup().Labels
	for i, n := range fork.Children() {
		variation := Variation{n, game.Letter(i), game.FirstMove(n).Move(), n == p.OnLine(depth)}
		// Where the record letters the point itself, the list must agree with the board.
		for _, label := range labels {
			if variation.Move.Color != sgf.NoColor && label.Point == variation.Move.Point && len(label.Text) == 1 {
				variation.Letter = label.Text
			}
		}
		variations = append(variations, variation)
	}
	if p.ByName {
		return sortedByName(p, variations, func(v Variation) string { return game.Name(v.Node) })
	}
	return variations
}

// switchVariation picks the next or previous choice: of the ways on, at a fork
// that offers those, and otherwise of the current node's siblings.
func (p *Player) switchVariation(by int) {
	here := p.Cursor.Node()
	beside := func(n sgf.Node) sgf.Node {
		choices := n.Parent().Children()
		for i := range choices {
			if choices[i] == n {
				return choices[(i+by+len(choices))%len(choices)]
			}
		}
		return n
	}
	if siblings, _, _ := p.Style(); here.Forks() && !siblings {
		p.aim(beside(p.OnLine(p.Cursor.Depth() + 1)))
		p.Epoch++
		return
	}
	p.visit(beside(here))
}

// play acts on a click.
func (p *Player) play(point sgf.Point) {
	switch {
	case p.Mode == ModeGuess:
		p.guess(point)
	case p.Mode == ModeProblem && !p.Lesson.AnswerShown:
		p.answer(point)
	case p.Cursor.Trying() || !p.followBranch(point):
		p.try(sgf.Move{Color: p.Cursor.ToPlay(), Point: point})
	}
}

// followBranch goes to the recorded move on a point, if there is one to choose here.
func (p *Player) followBranch(point sgf.Point) bool {
	here := p.Cursor.Node()
	choices := append([]sgf.Node{p.OnLine(p.Cursor.Depth() + 1)}, here.Children()...)
	if siblings, _, _ := p.Style(); siblings && here.Parent().Forks() {
		choices = append(here.Parent().Children(), choices...)
	}
	for _, choice := range choices {
		if n := game.FirstMove(choice); n.Valid() && n != here && n.Move().Point == point {
			p.visit(n)
			return true
		}
	}
	return false
}
