package player

import (
	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
	"sgfplayer/sgf/state"
)

// How a problem or a game of guessing stands.
const (
	Playing = "playing"
	Solved  = "solved"
	Failed  = "failed"
)

// A Lesson is the reader's attempt at a problem, or at guessing a game's moves.
type Lesson struct {
	Status      string // "" in the other modes
	AnswerShown bool
	Score       state.Score

	problem *game.Problem
	met     map[int]int // by node, how often the record has replied there
	hinted  bool
	moved   sgf.Node // a node just passed over, such as the reader's move, whose comment still shows

	misses []sgf.Point  // wrong guesses at the next move
	asked  map[int]bool // the depths of the moves that have counted
	from   sgf.Node     // where the guessing began
}

// beginLesson sets the problem or starts the guessing, from where the cursor is.
func (p *Player) beginLesson() {
	p.Lesson = Lesson{}
	p.Epoch++
	switch p.Mode {
	case ModeProblem:
		p.Cursor.EndTrial()
		p.Lesson.problem, p.Lesson.met = p.Cursor.Problem(), map[int]int{}
		p.follow()
		p.retry()
	case ModeGuess:
		p.Cursor.EndTrial()
		p.Lesson.Status, p.Lesson.from, p.Lesson.asked = Playing, p.Cursor.Node(), map[int]bool{}
		p.follow()
	}
}

// HasAnswer reports whether the problem can be solved. One that cannot is a
// board to try moves on.
func (l *Lesson) HasAnswer() bool { return l.problem != nil && l.problem.HasAnswer() }

// Secretive reports whether the moves ahead must stay hidden.
func (p *Player) Secretive() bool {
	return p.Mode == ModeGuess || p.Mode == ModeProblem && p.Lesson.Status != Solved && !p.Lesson.AnswerShown
}

// Locked reports whether the reader must play, and cannot step through the record.
func (p *Player) Locked() bool { return p.Mode == ModeProblem && p.Secretive() }

// SolvedCount counts the problems of the set that the reader has solved.
func (p *Player) SolvedCount() int { return len(p.solved) }

// HasSolved reports whether the reader has solved a game of the set.
func (p *Player) HasSolved(index int) bool { return p.solved[index] }

func (p *Player) retry() {
	l := &p.Lesson
	if l.problem == nil {
		p.visit(l.from)
		p.beginLesson()
		return
	}
	task := l.problem.Start
	p.visit(task)
	l.Status, l.AnswerShown, p.Autoplay.On, p.Reading = Playing, false, false, false
	p.reply() // PL may give the first move to the record
	// The task may be worded before the node that sets the stones up.
	for !hasComment(task) && task.Move().Color == sgf.NoColor && task.Parent().Valid() {
		task = task.Parent()
	}
	if task != p.Cursor.Node() {
		l.moved = task
	}
}

// reply plays the record's moves until the reader has one to make. Each fork
// takes its own turns, so that retrying comes to every line.
func (p *Player) reply() {
	l := &p.Lesson
	for {
		here := p.Cursor.Node()
		moves := game.Moves(here)
		if moves == nil || moves[0].Move().Color == l.problem.Reader {
			return
		}
		p.visit(l.problem.Reply(here, l.met[here.Index()]))
		l.met[here.Index()]++
	}
}

// answer plays the reader's move in a problem, and the record's reply. After
// the verdict the reader may go on along the record, but the verdict stands.
func (p *Player) answer(point sgf.Point) {
	l := &p.Lesson
	p.Epoch++
	var move sgf.Node
	if !p.Cursor.Trying() {
		move = l.problem.Answer(p.Cursor.Node(), point)
	}
	if !move.Valid() {
		color := p.Cursor.ToPlay()
		if l.Status == Playing && l.HasAnswer() {
			color = l.problem.Reader
		}
		if p.try(sgf.Move{Color: color, Point: point}) && l.Status == Playing && l.HasAnswer() {
			l.Status = Failed
		}
		return
	}
	solved, failed := l.problem.Judge(move)
	p.visit(move)
	if p.reply(); !solved {
		solved, failed = l.problem.Judge(p.Cursor.Node())
	}
	// The verdict's comment may be in a node of its own.
	for n := p.Cursor.Node(); !n.Forks() && n.Child().Valid() && n.Child().Move().Color == sgf.NoColor && game.Moves(n) == nil && !game.HasSetup(n.Child()); n = n.Child() {
		p.visit(n.Child())
	}
	if move != p.Cursor.Node() {
		l.moved = move
	}
	switch {
	case l.Status != Playing || !l.HasAnswer():
	case solved:
		l.Status, p.solved[p.Entry.Index] = Solved, true
	case failed:
		l.Status = Failed
	}
}

// showAnswer plays a right line out. The problem then counts as failed.
func (p *Player) showAnswer() {
	l := &p.Lesson
	if !l.HasAnswer() {
		return
	}
	end := l.problem.Start
	for next := l.problem.Hint(end); next.Valid(); next = l.problem.Hint(end) {
		end = next
	}
	p.visit(end)
	if l.AnswerShown = true; l.Status != Solved {
		l.Status = Failed
	}
}

// hintPoint returns the point to play next, or Pass.
func (p *Player) hintPoint() sgf.Point {
	next := p.OnLine(p.nextMoveDepth())
	if p.Lesson.problem != nil {
		next = p.Lesson.problem.Hint(p.Cursor.Node())
	}
	if !next.Valid() {
		return sgf.Pass
	}
	return next.Move().Point
}

func (p *Player) giveHint() {
	if p.Lesson.Status != Playing || p.Mode == ModeProblem && !p.Lesson.HasAnswer() {
		return
	}
	p.score(false)
	p.Lesson.hinted = true
	p.Notice = p.Words.Say("hint.at", p.PointName(p.hintPoint()))
}

// nextMoveDepth returns the depth of the line's next move, or one past its end.
func (p *Player) nextMoveDepth() int {
	depth := p.Cursor.Depth() + 1
	for depth <= p.LineLength() && p.OnLine(depth).Move().Color == sgf.NoColor {
		depth++
	}
	return depth
}

// countGuess scores a step to the next node, if that gives a move away.
func (p *Player) countGuess(right bool) {
	if p.Mode == ModeGuess && p.nextMoveDepth() == p.Cursor.Depth()+1 {
		p.score(right)
	}
}

// score counts the next move, the first time that it is guessed or given away.
func (p *Player) score(right bool) {
	l := &p.Lesson
	if depth := p.nextMoveDepth(); p.Mode == ModeGuess && !l.asked[depth] && l.Status == Playing {
		l.asked[depth] = true
		l.Score.Asked++
		if right {
			l.Score.Right++
		}
		p.Epoch++
	}
}

func (p *Player) guess(point sgf.Point) {
	next := p.OnLine(p.nextMoveDepth())
	right := next.Valid() && next.Move().Point == point
	if !right && (p.Lesson.Status != Playing || point != sgf.Pass && p.Cursor.Board().At(point) != sgf.NoColor) {
		return
	}
	p.score(right)
	if right {
		p.visit(next)
		return
	}
	p.Lesson.misses = append(p.Lesson.misses, point)
	p.Notice = p.Words.Say("guess.miss", p.PointName(point))
	p.Epoch++
}

// leavePosition drops what belonged to the position that the cursor has left.
func (p *Player) leavePosition() {
	l := &p.Lesson
	l.hinted, l.misses, l.moved, p.Notice, p.lit = false, nil, sgf.Node{}, "", sgf.Pass
	if p.Mode != ModeGuess {
		return
	}
	// Passes at the end are not worth guessing.
	l.Status = Solved
	for depth := p.Cursor.Depth() + 1; depth <= p.LineLength() && l.Status == Solved; depth++ {
		if move := p.OnLine(depth).Move(); move.Color != sgf.NoColor && move.Point != sgf.Pass {
			l.Status = Playing
		}
	}
}

// Reader returns the side that the reader plays in a problem.
func (l *Lesson) Reader() sgf.Color { return l.problem.Reader }
