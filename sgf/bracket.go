package sgf

// Many writers never escape "]" in names and chat, as in PB[Torvik[4k]]. What
// follows a bracket decides whether it ends its value.

// endOfText returns the bracket that ends the text value whose first unescaped
// one is at first. opened tells that the text has a "[" of its own.
func (s *scanner) endOfText(first int, opened bool) int {
	if first < s.noCloseBefore || s.closes(first, opened) {
		return first
	}
	text := s.text
	// What follows the end of a tree may have brackets of its own.
	last := !opened && peek(text, skipSpace(text, first+1)) == ')'
	i := first + 1
search:
	for ; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == ']' && s.closes(i, false):
			s.warn(Note, first, "An unescaped “]” was read as part of the text.", "", "")
			return i
		case c == '[' && last:
			break search
		case isLetter(c):
			end := wordEnd(text, i)
			if peek(text, end) != '[' || !surelyIdentifier(text[i:end]) {
				i = end - 1
				continue
			}
			if !opened || s.valueCloses(end) {
				break search // the record goes on, so what lay between was stray
			}
			i, _ = s.closingBracket(end + 1) // a name in capitals: "MAX[3k]: hello"
		}
	}
	s.noCloseBefore = i
	return first
}

func surelyIdentifier(word string) bool {
	id := capitals(word)
	return id == word || TypeOf(id) != TypeUnknown
}

// closes reports whether the record's syntax goes on after the bracket at i.
func (s *scanner) closes(i int, opened bool) bool {
	text := s.text
	at := skipSpace(text, i+1)
	if peek(text, at) == '[' {
		// Either a second value, or "[a][b]" in the middle of a sentence.
		return !opened || s.valueCloses(at)
	}
	punctuation := byte(0)
	for ; at < len(text); at = skipSpace(text, at+1) {
		c := text[at]
		if c != ';' && c != '(' && c != ')' {
			break
		}
		// A tree that closes at the end of a line may be followed by anything.
		if c == ')' && !opened && lineBreak(text, at+1) > 0 {
			return true
		}
		punctuation = c
	}
	if at == len(text) {
		return true
	}
	end := wordEnd(text, at)
	word, bracket := text[at:end], skipSpace(text, end)
	if peek(text, bracket) != '[' || capitals(word) == "" {
		return false
	}
	if opened && punctuation == 0 {
		return surelyIdentifier(word) && s.valueCloses(bracket)
	}
	return bracket == end || surelyIdentifier(word)
}

// valueCloses reports whether the syntax goes on after the value that opens at i.
func (s *scanner) valueCloses(i int) bool {
	end, opening := s.closingBracket(i + 1)
	return end == len(s.text) || opening >= 0 && peek(s.text, end+1) == ']' || s.closes(end, false)
}
