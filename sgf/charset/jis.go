package charset

import (
	"bytes"
	"unicode/utf8"
)

const escape = 0x1B

// hasJISEscape reports whether data switches to kanji as ISO-2022-JP does.
func hasJISEscape(data []byte) bool {
	for {
		i := indexByte(data, escape)
		if i < 0 {
			return false
		}
		if set, _ := jisEscape(data[i:]); set == jisKanji {
			return true
		}
		data = data[i+1:]
	}
}

type jisSet uint8

const (
	jisRoman jisSet = iota
	jisKana
	jisKanji
	jisRareKanji
)

// jisEscape reads the escape sequence that data starts with. The size is 0 when there is none.
func jisEscape(data []byte) (set jisSet, size int) {
	if len(data) < 3 || data[0] != escape {
		return jisRoman, 0
	}
	switch string(data[1:3]) {
	case "(B", "(J", "(H":
		return jisRoman, 3
	case "(I":
		return jisKana, 3
	case "$B", "$@":
		return jisKanji, 3
	case "$(":
		if at(data, 3) == 'D' {
			return jisRareKanji, 4
		}
	}
	return jisRoman, 0
}

// appendJIS decodes ISO-2022-JP, whose characters are those of EUC-JP without their top bits.
func (t *table) appendJIS(out, data []byte, plain bool) (_ []byte, damaged bool) {
	set := jisRoman
	for i := 0; i < len(data); {
		if next, size := jisEscape(data[i:]); size > 0 {
			set = next
			i += size
			continue
		}
		b := data[i]
		// A value cut short, or a line, may end without switching back.
		if b == '\n' || b == '\r' || set != jisRoman && b == ']' && endsShifted(data, i) {
			set = jisRoman
		}
		if b <= ' ' || set == jisRoman && b < 0x80 {
			out = append(out, b)
			i++
			continue
		}
		r, size := t.jisChar(data, i, set, plain)
		damaged = damaged || r == utf8.RuneError
		out = utf8.AppendRune(out, r)
		i += size
	}
	return out, damaged
}

// endsShifted reports whether the bracket at i closes its value although no escape came first.
func endsShifted(data []byte, i int) bool {
	for _, b := range data[i+1 : min(len(data), i+maxLookahead)] {
		if b == escape || b == '[' {
			return b == '[' && closesValue(data, i) && !returnsToRoman(data[i:])
		}
	}
	return false
}

// returnsToRoman reports whether the next escape, on this line, is the one that ends a run of kanji.
func returnsToRoman(data []byte) bool {
	data = data[:min(len(data), maxLookahead)]
	i := bytes.IndexAny(data, "\x1B\r\n")
	return i < 0 && len(data) == maxLookahead || i >= 0 && at(data, i+1) == '('
}

func (t *table) jisChar(data []byte, i int, set jisSet, plain bool) (r rune, size int) {
	first, second := data[i], at(data, i+1)
	switch {
	case first > '~':
		return utf8.RuneError, 1
	case set == jisKana:
		return t.cell(0x8E, int(first|0x80)).r, 1
	case !within(second, '!', '~'), !plain && second == ']' && endsShifted(data, i+1):
		return utf8.RuneError, 1
	case set == jisRareKanji:
		return t.cell(longRows+int(first|0x80), int(second|0x80)).r, 2
	}
	return t.cell(int(first|0x80), int(second|0x80)).r, 2
}
