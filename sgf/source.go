package sgf

import (
	"sync"
	"unicode/utf8"
)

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
