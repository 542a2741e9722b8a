// Package game gives a parsed record its meaning: a [Cursor] walks the tree and
// tells the position, the inherited view, the markup and the game's details.
package game

import (
	"slices"
	"strconv"
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/board"
)

// A Game is a record of Go. Any number of cursors may share one, from one
// goroutine.
type Game struct {
	Tree *sgf.Tree
	Wrap board.Wrap // from TO

	handicap sgf.PointSet // stones that HA implies and the record omits
	fox      bool         // written by the Fox server
	info     *infoLink
	contents []Entry
}

// Open reads a freshly parsed tree as a game, adding to its warnings.
func Open(tree *sgf.Tree) (*Game, error) {
	if tree.Game != 1 {
		return nil, sgf.Error("This is a record of " + strings.Split(otherGames, ",")[tree.Game-2] +
			" (GM[" + strconv.Itoa(tree.Game) + "]), not of Go.")
	}
	g := read(tree)
	g.implyHandicap()
	g.checkMainLine()
	return g, nil
}

// Summary returns the details in a game's head without opening it.
func Summary(head *sgf.Tree) *Info { return read(head).info.read() }

// otherGames names GM 2 to 40.
const otherGames = "Othello,chess,Gomoku or Renju,Nine Men's Morris,backgammon,Chinese chess,shogi," +
	"Lines of Action,Ataxx,Hex,Jungle,Neutron,Philosopher's Football,Quadrature,Trax,Tantrix,Amazons," +
	"Octi,Gess,Twixt,Zertz,Plateau,Yinsh,Punct,Gobblet,Hive,Exxit,Hnefatafl,Kuba,Tripples,Chase," +
	"Tumbling Down,Sahara,Byte,Focus,Dvonn,Tamsk,Gipf,Kropki"

func read(tree *sgf.Tree) *Game {
	g := &Game{Tree: tree, fox: fromFox(tree.Root())}
	g.info = &infoLink{game: g, node: tree.Root()}
	switch strings.TrimSpace(tree.Setting("TO").Raw("TO")) {
	case "wrap-x":
		g.Wrap.X = true
	case "wrap-y":
		g.Wrap.Y = true
	case "wrap-around", "wrapp-around":
		g.Wrap = board.Wrap{X: true, Y: true}
	}
	// Details further down the one line, such as a result in the last node,
	// fill in what the root leaves out.
	last, links := g.info, 0
	for n := tree.Root(); !n.Forks() && n.Child().Valid(); {
		if n = n.Child(); hasInfo(n) {
			last.fallback = &infoLink{node: n}
			if links++; links < maxInfoLinks {
				last = last.fallback
			}
		}
	}
	return g
}

// Style returns how ST offers variations: as the node's siblings or else its
// children, and whether to letter them on the board. stated is false without ST.
func (g *Game) Style() (siblings, lettered, stated bool) {
	style, stated := g.Tree.Setting("ST").Number("ST")
	if style < 0 || style > 3 {
		return false, true, false
	}
	return style&1 != 0, style&2 == 0, stated
}

// Opening a game replays at most this much of its main line, and none of its
// variations, so that a large tree opens at once. `sgfplayer check` replays all.
const checkedNodes = 5000

func (g *Game) checkMainLine() {
	c := g.Start()
	for more := true; more && c.Depth() < checkedNodes; more = c.Enter(c.Node().Child()) {
		switch outcome := c.Outcome(); {
		case outcome.Replaced:
			c.warnOfMove(sgf.Repair, " is on an occupied point; it replaces the stone there.")
		case outcome.Suicide > 0:
			c.warnOfMove(sgf.Note, " is suicide; its group is removed.")
		}
	}
}

func (c *Cursor) warnOfMove(level sgf.Level, problem string) {
	id := c.Move().Color.String()
	c.Node().Warn(level, id, "Move "+strconv.Itoa(c.MoveNumber())+", "+id+"["+c.Move().Point.String()+"],"+problem)
}

func hasAny(n sgf.Node, ids ...string) bool {
	return !n.Plain() && slices.ContainsFunc(ids, n.Has)
}

// HasSetup reports whether the node adds or removes stones other than by a move.
func HasSetup(n sgf.Node) bool { return hasAny(n, "AB", "AW", "AE") }
