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
	i := first + 1
	for ; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\':
			i++
		case c == ']' && s.closes(i, false):
			s.warn(Note, first, "An unescaped “]” was read as part of the text.", "", "")
			return i
		case isLetter(c):
			if end := wordEnd(text, i); peek(text, end) != '[' || !surelyIdentifier(text[i:end]) {
				i = end - 1
				continue
			}
			// The record goes on, so what lay between was stray.
			s.noCloseBefore = i
			return first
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
	if opened && peek(text, at) == '[' {
		// Either a second value, or "[a][b]" in the middle of a sentence.
		end, _ := s.closingBracket(at + 1)
		return end == len(text) || s.closes(end, false)
	}
	if peek(text, at) == '[' {
		return true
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
	word := text[at:end]
	if peek(text, end) == '[' {
		return capitals(word) != "" && (!opened || punctuation != 0 || surelyIdentifier(word))
	}
	return word != "" && capitals(word) == word && peek(text, skipSpace(text, end)) == '['
}
