package game

import (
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

// Every entry spells out its path, so their number and length are bounded.
const (
	maxEntries   = 10_000
	maxPathBytes = 4 << 20
)

// Contents lists the named nodes, hotspots, titled figures and bookmarks in
// file order.
func (g *Game) Contents() []Entry {
	if g.contents != nil {
		return g.contents
	}
	g.contents = []Entry{}
	places := map[int]int{} // by node, its entry counting from 1
	for _, n := range g.Tree.Find("N", "HO", "FG", "MULTIGOBM") {
		name := Name(n)
		if name == "" {
			_, name, _ = figureOf(n)
		}
		if bookmark := strings.TrimSpace(n.SimpleText("MULTIGOBM")); name == "" && strings.Trim(bookmark, "0123456789") != "" {
			name = bookmark
		}
		if (name != "" || n.Double("HO") > 0 || n.Has("MULTIGOBM")) && len(g.contents) < maxEntries {
			g.contents = append(g.contents, Entry{Node: n, Name: name})
			places[n.Index()] = len(g.contents)
		}
	}
	if len(places) > 0 {
		g.locateEntries(places)
	}
	return g.contents
}

// locateEntries finds every entry's path and move number in one walk.
func (g *Game) locateEntries(places map[int]int) {
	type fork struct {
		trail   trail
		number  int
		entered int // how many of its children
	}
	var forks []fork
	var t trail
	number, room, listed := 0, maxPathBytes, len(g.contents)
	g.Tree.Root().Walk(func(n sgf.Node) {
		if parent := n.Parent(); parent.Forks() {
			f := &forks[len(forks)-1]
			f.entered++
			t, number = f.trail, f.number
			t.add(f.entered)
		} else if parent.Valid() {
			t.add(1)
		}
		number = NumberAfter(n, number)
		if n.Forks() {
			forks = append(forks, fork{t, number, 0})
		}
		if n.Plain() {
			return
		}
		if place := places[n.Index()]; place > 0 {
			if room -= len(t.text); room < 0 {
				listed = min(listed, place-1)
				return
			}
			g.contents[place-1].Path, g.contents[place-1].Number = t.String(), number
		}
	}, func(n sgf.Node) {
		if n.Forks() {
			forks = forks[:len(forks)-1]
		}
	})
	g.contents = g.contents[:listed]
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
