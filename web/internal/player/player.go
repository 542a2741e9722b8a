// Package player is one player's state and commands. It is plain Go, so it is
// tested natively; package ui draws it.
package player

import (
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
	"sgfplayer/sgf/state"
	"sgfplayer/web/internal/locale"
)

// A Player shows one game of a library. Until a record is shown, Library, Entry
// and Cursor are nil.
type Player struct {
	Settings
	Library *Library
	Entry   *Entry
	Cursor  *game.Cursor
	Chooser Chooser
	Lesson  Lesson

	Message     string // a failure that the reader has yet to dismiss
	Notice      string // a word on the last command, gone at the next step
	Exploring   bool   // the arrow keys go over the board
	Reading     bool   // the reader has opened the figures view
	Sheet       string // what covers the side panel: "menu", "games", "warnings", "keys" or ""
	ResultShown bool
	Revealed    bool // the whole board is shown, with what the view hides faded

	// Steps counts moves of the cursor, Glances those of the eye over the board,
	// and Epoch every other change. A view need redraw little for the first two.
	Steps, Glances, Epoch int

	// line is the nodes from the root to the end of the branch being read. It
	// outlasts going back, so that going forward returns the same way.
	line          []int32
	origins       []sgf.Node // where links were followed from
	trials        []game.Line
	solved        map[int]bool // by game
	lit, focus    sgf.Point    // the points of a comment's coordinate, and of exploring
	moreFigures   int
	wrongPosition string // its message goes when a right one is given
	failures      []string
}

// New returns a player with no record.
func New() *Player {
	return &Player{Settings: Settings{
		Panels: defaultPanels, Words: locale.For("en"), Language: "en", Autoplay: Autoplay{Speed: 1, Pace: "steady"},
	}}
}

// Show opens a library at a game and a position, as the attributes give them.
// On an error the player is as it was.
func (p *Player) Show(library *Library, number, position string) error {
	index, numberErr := library.gameIndex(number)
	entry, err := library.entry(index)
	if err != nil {
		return err
	}
	p.Library, p.Chooser, p.Message, p.Sheet, p.solved = library, Chooser{}, "", "", map[int]bool{}
	p.enter(entry, position)
	p.report(numberErr)
	for _, problem := range p.wrongValues {
		if problem != nil {
			p.Message = problem.Error()
		}
	}
	return nil
}

// gameIndex falls back on the first game of Go.
func (l *Library) gameIndex(number string) (int, error) {
	if number == "" {
		return l.FirstOfGo(), nil
	}
	n, _ := sgf.ParseNumber(number)
	if n < 1 || n > l.Len() {
		return l.FirstOfGo(), diagram.BadValue("game", number, "a number from 1 to "+itoa(l.Len()))
	}
	return n - 1, nil
}

func (p *Player) selectGame(number string) {
	index, err := p.Library.gameIndex(number)
	var entry *Entry
	if err == nil {
		entry, err = p.Library.entry(index)
	}
	if p.report(err); err == nil {
		p.Message, p.Sheet = "", ""
		p.enter(entry, "")
	}
}

func (p *Player) enter(entry *Entry, position string) {
	p.Entry, p.Cursor, p.line, p.ResultShown = entry, entry.Start(), nil, false
	p.origins, p.trials, p.moreFigures, p.Exploring, p.Autoplay.On = nil, nil, 0, false, false
	p.Lesson, p.Autoplay.visit = Lesson{}, 0
	p.follow()
	if position == "" && p.Mode == ModeDiagram {
		position = p.Diagram.DefaultPosition()
	}
	n, err := entry.Find(position)
	p.visit(n)
	p.beginLesson()
	if p.report(err); err != nil {
		p.wrongPosition = p.Message
	}
	p.report(p.checkFigure())
}

// Fail shows a message, leaving the record as it is.
func (p *Player) Fail(message string) {
	p.Message = message
	p.Epoch++
}

func (p *Player) notify(notice string) {
	p.Notice = notice
	p.Epoch++
}

func (p *Player) report(err error) {
	if err != nil {
		p.Fail(err.Error())
		p.failures = append(p.failures, p.Message)
	}
}

// TakeFailures returns what has gone wrong since it was last called.
func (p *Player) TakeFailures() []string {
	failures := p.failures
	p.failures = nil
	return failures
}

// A Place differs whenever the position in the state does.
type Place struct {
	entry  *Entry
	node   sgf.Node
	stones uint64
	number int
	status string
	asked  int
}

// Place returns where the player stands.
func (p *Player) Place() Place {
	if p.Cursor == nil {
		return Place{}
	}
	return Place{p.Entry, p.Cursor.Node(), p.Cursor.Board().Hash(), p.Cursor.MoveNumber(), p.Lesson.Status, p.Lesson.Score.Asked}
}

// Comment returns the current comment in the player's language.
// In a problem, that of the reader's move is not lost to the record's reply.
func (p *Player) Comment() string {
	if p.Cursor.Trying() {
		return ""
	}
	comment := game.Comment(p.Cursor.Node(), p.Language)
	if p.Mode != ModeProblem {
		return comment
	}
	before := game.WithoutVerdict(game.Comment(p.Lesson.moved, p.Language))
	return strings.TrimSpace(before + "\n\n" + game.WithoutVerdict(comment))
}

// Repairs counts the warnings that the reader is told of.
func (p *Player) Repairs() (count int) {
	for _, warning := range p.Entry.Tree.Warnings {
		if warning.Level == sgf.Repair {
			count++
		}
	}
	return count
}

// State returns the element's state as JSON.
func (p *Player) State() []byte {
	if p.Cursor == nil {
		return []byte("null")
	}
	snapshot := state.Snapshot{
		Games: p.Library.Len(), Game: p.Entry.Index + 1, Cursor: p.Cursor,
		Comment: p.Comment(), Problem: p.Lesson.Status, Review: p.Entry.Review,
	}
	if p.Mode == ModeGuess {
		snapshot.Score = &p.Lesson.Score
	}
	return snapshot.JSON()
}

// Bookmark returns a cursor on the position to store or pass on: without any
// trial line, and in a problem, at its start.
func (p *Player) Bookmark() *game.Cursor {
	if p.Lesson.problem == nil && !p.Cursor.Trying() {
		return p.Cursor
	}
	c := p.Entry.Start()
	if p.Lesson.problem != nil {
		c.GoTo(p.Lesson.problem.Start)
	} else {
		c.GoTo(p.Cursor.Node())
	}
	return c
}
