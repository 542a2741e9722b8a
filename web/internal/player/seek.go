package player

import (
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
	"sgfplayer/sgf/order"
)

// seek goes along the line, by 1 or -1, to the nearest node that is wanted.
func (p *Player) seek(by int, wanted func(sgf.Node) bool) {
	for depth := p.Cursor.Depth() + by; by != 0 && p.OnLine(depth).Valid(); depth += by {
		if wanted(p.OnLine(depth)) {
			p.visitDepth(depth)
			return
		}
	}
	p.notify(p.Words.Say("seek.none"))
}

func hasComment(n sgf.Node) bool { return strings.TrimSpace(n.Raw("C")) != "" }

// offersChoice reports whether variations are offered at a node.
func (p *Player) offersChoice(n sgf.Node) bool {
	if siblings, _, _ := p.Style(); siblings {
		return n.Parent().Forks()
	}
	return n.Forks()
}

// toMainLine goes to the node at which the current line left the main one.
func (p *Player) toMainLine() {
	n := p.Entry.Tree.Root()
	for depth := 1; depth <= p.Cursor.Depth() && p.Cursor.NodeAt(depth) == n.Child(); depth++ {
		n = n.Child()
	}
	p.line = p.line[:0]
	p.visit(n)
}

// find goes to a move given by its number or by its point, such as "37" or "Q16".
func (p *Player) find(text string) {
	text = strings.TrimSpace(text)
	number, isNumber := sgf.ParseNumber(text)
	point, isPoint := game.ParseCoordinate(text, p.Entry.Tree.Size)
	switch {
	case text == "":
	case isNumber:
		depth := 0
		for reached := game.NumberAfter(p.OnLine(0), 0); reached != number && number > 0 && depth < p.LineLength(); {
			depth++
			reached = game.NumberAfter(p.OnLine(depth), reached)
		}
		p.visitDepth(depth)
	case isPoint:
		p.findPoint(point)
	default:
		p.notify(p.Words.Say("seek.unknown", text))
	}
}

// findPoint goes to the move that put the stone there; on an empty point, to
// the next move there, or else the last.
func (p *Player) findPoint(point sgf.Point) {
	depth, by := p.Cursor.Depth(), -1
	if p.Cursor.Board().At(point) == sgf.NoColor && !p.Secretive() {
		by = 1
	}
	for _, by := range [...]int{by, -1} {
		for at := depth; p.OnLine(at).Valid(); at += by {
			if move := p.OnLine(at).Move(); move.Color != sgf.NoColor && move.Point == point {
				p.visitDepth(at)
				return
			}
		}
	}
	p.notify(p.Words.Say("seek.unplayed", p.PointName(point)))
}

// toBookmark goes to the next or previous entry of the contents.
func (p *Player) toBookmark(by int) {
	entries, here := p.Entry.Contents(), p.Cursor.Node().Index()
	for i := range entries {
		if by < 0 {
			i = len(entries) - 1 - i
		}
		if (entries[i].Node.Index()-here)*by > 0 {
			p.visit(entries[i].Node)
			return
		}
	}
	p.notify(p.Words.Say("seek.none"))
}

// Contents returns the game's contents, in file order or by name.
func (p *Player) Contents() []game.Entry {
	if !p.ByName {
		return p.Entry.Contents()
	}
	if p.Entry.byName == nil {
		p.Entry.byName = sortedByName(p, p.Entry.Contents(), game.Entry.Title)
	}
	return p.Entry.byName
}

// sortedByName folds each name once, since that may call the browser.
func sortedByName[T any](p *Player, items []T, name func(T) string) (sorted []T) {
	type keyed struct {
		key   string
		index int
	}
	keys := make([]keyed, len(items))
	for i, item := range items {
		keys[i] = keyed{p.Library.platform.Fold(name(item)), i}
	}
	for _, k := range order.Sorted(keys, func(a, b *keyed) bool { return order.Natural(a.key, b.key) < 0 }) {
		sorted = append(sorted, items[k.index])
	}
	return sorted
}

// jump goes to a node in a way that can be taken back.
func (p *Player) jump(n sgf.Node) {
	if n.Valid() && n != p.Cursor.Node() {
		p.origins = append(p.origins, p.Cursor.Node())
		p.visit(n)
		p.Epoch++
	}
}

// CanReturn reports whether the reader has followed a link and not yet come back.
func (p *Player) CanReturn() bool { return len(p.origins) > 0 }

func (p *Player) comeBack() {
	if last := len(p.origins) - 1; last >= 0 {
		p.visit(p.origins[last])
		p.origins = p.origins[:last]
	}
}

// Continuation returns a node that goes on from the position that this line
// ends in. pending tells that the positions must first be hashed.
func (p *Player) Continuation() (n sgf.Node, pending bool) {
	// A record's only line has no other to meet.
	ends := p.Cursor.Trying() || !p.Cursor.Node().Child().Valid() && p.Entry.Tree.Len() > p.LineLength()+1
	if !ends || p.Mode != ModePlayer {
		return sgf.Node{}, false
	}
	if p.Entry.positions == nil {
		p.Entry.positions = p.Entry.Transpositions()
		p.HashPositions()
	}
	if !p.Entry.positions.Complete() {
		return sgf.Node{}, true
	}
	return p.Entry.positions.From(p.Cursor), false
}

// HashPositions hashes positions for a moment, and reports whether more are left.
func (p *Player) HashPositions() (more bool) {
	const atOnce = 1500
	if p.Entry.positions == nil {
		return false
	}
	p.Entry.positions.Hash(atOnce)
	return !p.Entry.positions.Complete()
}
