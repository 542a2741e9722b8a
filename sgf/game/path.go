package game

import (
	"strconv"
	"strings"

	"sgfplayer/sgf"
)

// Find returns the node at a position: a count of moves along the main line,
// "end", or a path such as "n5b2n3". One past the end stops at the last node
// reached. "" is the node that OM[] marks, or else the root.
func (g *Game) Find(position string) (sgf.Node, error) {
	at := g.Tree.Root()
	rest := strings.TrimSpace(position)
	if rest == "" {
		return g.openingMark(), nil
	}
	if rest == "end" {
		return LineEnd(at), nil
	}
	if moves, after, ok := cutCount(rest); ok && after == "" {
		return afterMoves(at, moves), nil
	}
	for stuck := false; rest != ""; {
		kind := rest[0]
		count, after, ok := cutCount(rest[1:])
		if !ok || kind != 'n' && (kind != 'b' || count == 0) {
			return g.Tree.Root(), sgf.Error("“" + position + "” is not a position. Give a move count such as 37, “end”, or a path such as n5b2n3.")
		}
		if rest = after; !stuck {
			at, stuck = descend(at, kind, count)
		}
	}
	return at, nil
}

func (g *Game) openingMark() sgf.Node {
	for _, n := range g.Tree.Find("OM") {
		if n.Raw("OM") == "" {
			return n
		}
	}
	return g.Tree.Root()
}

func descend(at sgf.Node, kind byte, count int) (reached sgf.Node, stuck bool) {
	next := at.Child()
	for ; count > 0 && next.Valid(); count-- {
		if kind == 'n' || count == 1 {
			at, next = next, next.Child()
		} else {
			next = next.Sibling()
		}
	}
	return at, count > 0
}

func cutCount(text string) (count int, rest string, ok bool) {
	i := 0
	for ; i < len(text) && text[i]-'0' < 10; i++ {
		count = min(count*10+int(text[i]-'0'), 1e8)
	}
	return count, text[i:], i > 0
}

func afterMoves(at sgf.Node, moves int) sgf.Node {
	for ; moves > 0; at = at.Child() {
		if at.Move().Color != sgf.NoColor {
			moves--
		}
		if moves == 0 || !at.Child().Valid() {
			break
		}
	}
	return at
}

// LineEnd returns the last node of the main line from n.
func LineEnd(n sgf.Node) sgf.Node {
	for n.Child().Valid() {
		n = n.Child()
	}
	return n
}

// A trail is a path being written.
type trail struct {
	text []byte
	run  int // nodes gone down since the text's end
}

// add goes down to a child, counting from 1.
func (t *trail) add(branch int) {
	if branch == 1 {
		t.run++
		return
	}
	t.text = strconv.AppendInt(append(t.appendRun(t.text), 'b'), int64(branch), 10)
	t.run = 0
}

func (t *trail) appendRun(text []byte) []byte {
	if t.run == 0 && len(t.text) > 0 {
		return text
	}
	return strconv.AppendInt(append(text, 'n'), int64(t.run), 10)
}

func (t *trail) String() string { return string(t.text) + string(t.appendRun(nil)) }

// Path returns the position of the current node, such as "n5b2n3".
func (c *Cursor) Path() string {
	var t trail
	for depth := 1; depth <= c.Depth(); depth++ {
		branch := 1
		for child := c.NodeAt(depth - 1).Child(); child != c.NodeAt(depth); child = child.Sibling() {
			branch++
		}
		t.add(branch)
	}
	return t.String()
}

// Position returns the plainest position for the current node: its count of
// moves where that leads here, and otherwise its path.
func (c *Cursor) Position() string {
	moves := 0
	for depth := range c.Depth() + 1 {
		if c.steps[depth].color != sgf.NoColor {
			moves++
		}
	}
	if afterMoves(c.Game.Tree.Root(), moves) == c.Node() {
		return strconv.Itoa(moves)
	}
	return c.Path()
}
