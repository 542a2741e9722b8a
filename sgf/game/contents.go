package game

import (
	"slices"
	"strconv"
	"strings"

	"sgfplayer/sgf"
)

// An Entry is a line of a game's contents.
type Entry struct {
	Node   sgf.Node
	Name   string // "" for a hotspot or bookmark that has none
	Path   string
	Number int // of the latest move
}

// Title returns the entry's name, or else its move.
func (e Entry) Title() string {
	if e.Name == "" {
		return "Move " + strconv.Itoa(e.Number)
	}
	return e.Name
}

// Every entry spells out its path, so their number is bounded.
const maxEntries = 10_000

// Contents lists the named nodes, hotspots, titled figures and bookmarks in
// file order.
func (g *Game) Contents() []Entry {
	if g.contents != nil {
		return g.contents
	}
	g.contents = []Entry{}
	root := g.Tree.Root()
	trails := []trail{{number: NumberAfter(root, 0)}}
	known := map[int]int{0: 0} // by node, its place in trails
	for _, n := range g.Tree.Find("N", "HO", "FG", "MULTIGOBM") {
		name := Name(n)
		if name == "" {
			_, name, _ = figureOf(n)
		}
		if name == "" && n.Double("HO") == 0 && !n.Has("MULTIGOBM") {
			continue
		}
		if bookmark := strings.TrimSpace(n.SimpleText("MULTIGOBM")); name == "" && strings.Trim(bookmark, "0123456789") != "" {
			name = bookmark
		}
		// Go on from the nearest entry above, so that a deep line is read once.
		var descent []sgf.Node
		above := n
		for ; known[above.Index()] == 0 && above != root; above = above.Parent() {
			descent = append(descent, above)
		}
		t := trails[known[above.Index()]]
		t.text = slices.Clip(t.text)
		for i := len(descent) - 1; i >= 0; i-- {
			t.add(descent[i])
		}
		known[n.Index()], trails = len(trails), append(trails, t)
		if g.contents = append(g.contents, Entry{n, name, t.String(), t.number}); len(g.contents) == maxEntries {
			break
		}
	}
	return g.contents
}

// Name returns the node's N.
func Name(n sgf.Node) string { return strings.TrimSpace(n.SimpleText("N")) }

// Named returns the first node with that name, if there is one.
func (g *Game) Named(name string) sgf.Node {
	for _, entry := range g.Contents() {
		if name != "" && Name(entry.Node) == name {
			return entry.Node
		}
	}
	return sgf.Node{}
}
