package player

import (
	"sgfplayer/sgf/game"
	"sgfplayer/sgf/review"
	"sgfplayer/web/internal/treegraph"
)

// An Entry is one game of a library, opened. What few readers ask for is worked
// out when one does.
type Entry struct {
	*game.Game
	Index  int            // from 0
	Review *review.Review // nil if there is none, or until ReadReview

	Commented bool // there are comments below the root

	timed        bool
	reading      chan struct{} // closed when the review has been read
	reviewRead   bool
	tempoKnown   bool
	tempo        bool
	timeline     []game.Visit
	byName       []game.Entry
	figures      []game.Figure
	typesetter   *game.Cursor
	layout       *treegraph.Layout
	graph        *Graph
	positions    *game.Transpositions
	descriptions map[string]string
}

// NeedsReview reports whether ReadReview has yet to finish for this game.
func (e *Entry) NeedsReview() bool { return !e.reviewRead }

// Packed reports whether the game's analysis has to be unpacked.
func (e *Entry) Packed() bool { return e.Tree.Find("KT") != nil }

// ReadReview reads the open game's analysis. It blocks if that is Packed.
func (p *Player) ReadReview() {
	e := p.Entry
	switch {
	case e.reviewRead:
		return
	case e.reading != nil:
		<-e.reading
	default:
		e.reading = make(chan struct{})
		defer close(e.reading)
		defer func() { e.reviewRead = true }()
		e.Review = review.Read(e.Tree, p.Library.platform)
	}
	if e.Review != nil {
		p.Epoch++
	}
}

// Layout returns the game's tree graph.
func (e *Entry) Layout() *treegraph.Layout {
	if e.layout == nil {
		e.layout = treegraph.New(e.Tree)
	}
	return e.layout
}

func (e *Entry) figureList() []game.Figure {
	if e.typesetter == nil {
		e.figures, e.typesetter = e.Figures(), e.Start()
	}
	return e.figures
}

func (e *Entry) readTempo() {
	if !e.tempoKnown {
		e.tempo, e.timeline, e.tempoKnown = e.timed || e.Tree.Find("BE", "WE", "TS") != nil, e.Timeline(), true
	}
}

func (e *Entry) hasTempo() bool {
	e.readTempo()
	return e.tempo
}

func (e *Entry) visits() []game.Visit {
	e.readTempo()
	return e.timeline
}
