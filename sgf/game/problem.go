package game

import (
	"strings"

	"sgfplayer/sgf"
)

// A Problem knows which lines below a node are right.
type Problem struct {
	Start  sgf.Node
	Reader sgf.Color // the side that the reader plays
	flags  []uint8   // by node
}

const (
	lineIsRight  = 1 << iota // by the last mark on the way here
	leadsToRight             // some line through here ends right
	markedBelow
)

// Problem sets the problem that the cursor stands on, moving the cursor past
// any nodes that only prepare it. Of several that branch off, it sets the first.
func (c *Cursor) Problem() *Problem {
	first := NextMove(c.Node().Child())
	for n := c.Node(); n.Child() != first && first.Valid() && (!n.Forks() || Moves(n) == nil); n = c.Node() {
		c.Enter(n.Child())
	}
	p := &Problem{Start: c.Node(), Reader: c.ToPlay(), flags: make([]uint8, c.Game.Tree.Len())}
	anyRight, anyWrong := false, false
	var moves [3]bool // by colour
	p.Start.Walk(func(n sgf.Node) {
		if n != p.Start {
			right, wrong := marksOf(n)
			anyRight, anyWrong = anyRight || right, anyWrong || wrong
			moves[n.Move().Color] = true
		}
	}, func(sgf.Node) {})
	// A PL that would leave the reader no move at all is a slip.
	if !moves[p.Reader] && moves[p.Reader.Opponent()] {
		p.Reader = p.Reader.Opponent()
	}

	if !anyRight {
		p.flags[p.Start.Index()] = lineIsRight
	}
	p.Start.Walk(func(n sgf.Node) {
		if n == p.Start {
			return
		}
		right, wrong := marksOf(n)
		// With no marks, the reader must keep to the main line.
		strays := !anyRight && !anyWrong && n != n.Parent().Child() && FirstMove(n).Move().Color != p.Reader.Opponent()
		if !wrong && !strays && (right || p.is(n.Parent(), lineIsRight)) {
			p.flags[n.Index()] = lineIsRight
		}
	}, func(n sgf.Node) {
		if !n.Child().Valid() && p.is(n, lineIsRight) {
			p.flags[n.Index()] |= leadsToRight
		}
		if n != p.Start {
			above := &p.flags[n.Parent().Index()]
			*above |= p.flags[n.Index()] & (leadsToRight | markedBelow)
			if right, wrong := marksOf(n); right || wrong {
				*above |= markedBelow
			}
		}
	})
	return p
}

func (p *Problem) is(n sgf.Node, flag uint8) bool { return p.flags[n.Index()]&flag != 0 }

func marksOf(n sgf.Node) (right, wrong bool) {
	if n.Plain() {
		return false, false
	}
	flagged := func(id string) bool { return n.Has(id) && (n.Raw(id) == "" || n.Double(id) > 0) }
	wrong = flagged("BM") || flagged("WA") || n.Has("WV")
	const rightWords = "正解 正確 正确 정해 정답"
	comment := strings.TrimLeft(n.Text("C"), " \n　【[(（")
	right = saysSolved(n) || flagged("TE") || flagged("RA") || startsWithWord(Name(n), rightWords) ||
		startsWithWord(comment, rightWords) || endsInRightWord(comment, rightWords)
	return right && !wrong, wrong
}

// endsInRightWord finds a verdict such as "黑1正解。", but not a denial.
func endsInRightWord(comment, words string) bool {
	line, _, _ := strings.Cut(comment, "\n")
	at := indexWord(line, words)
	if at < 0 || indexWord(line[:at], "不 非 未") >= 0 {
		return false
	}
	rest := strings.TrimPrefix(strings.TrimPrefix(line[at+len("正解"):], "です"), "입니다")
	return rest == "" || startsWithWord(rest, "。 . ! ！ , ， 、 图 図 圖")
}

// saysSolved reports whether the comment tells the reader that it is over.
func saysSolved(n sgf.Node) bool {
	comment := strings.TrimSpace(n.Text("C"))
	return strings.Contains(comment, "RIGHT") || strings.HasPrefix(comment, "Correct") || strings.HasPrefix(comment, "+")
}

// WithoutVerdict removes from a comment the marks that are meant for programs.
func WithoutVerdict(comment string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(strings.ReplaceAll(comment, "RIGHT", "")), "+"))
}

// HasAnswer reports whether the record holds a way to solve the problem.
func (p *Problem) HasAnswer() bool { return p.Hint(p.Start).Valid() }

// Hint returns the first move after n that leads to a right end, if there is one.
// A move that only works against a weaker reply comes last.
func (p *Problem) Hint(n sgf.Node) (found sgf.Node) {
	for _, move := range Moves(n) {
		if !p.is(move, leadsToRight) {
			continue
		}
		if reply := p.Reply(move, 0); !reply.Valid() || p.is(reply, leadsToRight) {
			return move
		}
		if !found.Valid() {
			found = move
		}
	}
	return found
}

// Answer returns the reader's move to a point after n, if the record has it.
// Where it has it twice, a right line is preferred.
func (p *Problem) Answer(n sgf.Node, point sgf.Point) (found sgf.Node) {
	for _, move := range Moves(n) {
		if move.Move() == (sgf.Move{Color: p.Reader, Point: point}) && (!found.Valid() || !p.is(found, leadsToRight) && p.is(move, leadsToRight)) {
			found = move
		}
	}
	return found
}

// Reply returns the record's answer after n: its first on attempt 0, and the
// others in turn on later ones. A right move is never met by a reply that the
// record leaves unsolved, unless that is its first.
func (p *Problem) Reply(n sgf.Node, attempt int) sgf.Node {
	var replies []sgf.Node
	for _, move := range Moves(n) {
		if move.Move().Color != p.Reader && (replies == nil || p.is(move, leadsToRight) || !p.is(replies[0], leadsToRight)) {
			replies = append(replies, move)
		}
	}
	if replies == nil {
		return sgf.Node{}
	}
	return replies[attempt%len(replies)]
}

// Judge tells whether a reader who has come to n has solved or failed the problem.
func (p *Problem) Judge(n sgf.Node) (solved, failed bool) {
	if !p.is(n, leadsToRight) {
		return false, true
	}
	// What follows a comment such as "Correct" only shows why.
	return Moves(n) == nil || saysSolved(n) && !p.is(n, markedBelow), false
}
