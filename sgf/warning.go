package sgf

import (
	"slices"
	"sync"
	"unicode/utf8"
)

// Level says how much a Warning matters.
type Level string

const (
	// Repair means that the record as read may differ from what its author meant.
	Repair Level = "repair"
	// Note means that the file is irregular but its meaning is clear.
	Note Level = "note"
)

// A Warning tells of one irregularity. Line and Column count from 1, and
// Column counts characters.
type Warning struct {
	Level        Level
	Line, Column int
	Message      string
}

// An Error is a refusal, worded as a sentence for the person who gave the file.
type Error string

func (e Error) Error() string { return string(e) }

// maxWarnings bounds each level's warnings for one game, so that a flood of
// notes neither fills memory nor hides a repair.
const maxWarnings = 200

func (t *Tree) warn(level Level, offset int, message string) {
	count := &t.notes
	if level == Repair {
		count = &t.repairs
	}
	*count++
	if *count > maxWarnings+1 {
		return
	}
	if *count > maxWarnings {
		message = "There are more faults like these from here on; they are not listed."
	}
	line, column := t.source.locate(offset)
	at := len(t.Warnings)
	for at > 0 && (t.Warnings[at-1].Line > line || t.Warnings[at-1].Line == line && t.Warnings[at-1].Column > column) {
		at--
	}
	t.Warnings = slices.Insert(t.Warnings, at, Warning{level, line, column, message})
}

// excerpt quotes the start of text for a message.
func excerpt(text string) string {
	count := 0
	for i := range text {
		if count++; count > 24 {
			text = text[:i] + "…"
			break
		}
	}
	return "“" + SimpleText(text) + "”"
}

// source is the text that the games of a collection share.
type source struct {
	text string

	mutex  sync.Mutex
	places []place // about one for each placeSpacing bytes, made on demand
	latest place   // places are mostly asked for in order
}

type place struct{ offset, line, column int }

const placeSpacing = 4096

// locate turns an offset into a line and column without rereading the file.
func (s *source) locate(offset int) (line, column int) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.places == nil {
		s.places = []place{{0, 1, 1}}
	}
	for len(s.places) <= offset/placeSpacing {
		s.places = append(s.places, s.advance(s.places[len(s.places)-1], len(s.places)*placeSpacing))
	}
	if from := s.places[offset/placeSpacing]; s.latest.offset <= from.offset || s.latest.offset > offset {
		s.latest = from
	}
	s.latest = s.advance(s.latest, offset)
	return s.latest.line, s.latest.column
}

func (s *source) advance(p place, to int) place {
	for p.offset < min(to, len(s.text)) {
		if n := lineBreak(s.text, p.offset); n > 0 {
			p = place{p.offset + n, p.line + 1, 1}
			continue
		}
		if utf8.RuneStart(s.text[p.offset]) {
			p.column++
		}
		p.offset++
	}
	return p
}
