package charset

import (
	"unicode/utf16"
	"unicode/utf8"
)

func isUTF16(label string) bool { return label == utf16LELabel || label == utf16BELabel }

// detectUTF16 recognises UTF-16 by its byte order mark, which it removes, or by the NUL that is
// half of every ASCII character. The label is empty for anything else.
func detectUTF16(data []byte) (label string, body []byte) {
	switch asString(data[:min(len(data), 2)]) {
	case "\xFF\xFE":
		return utf16LELabel, data[2:]
	case "\xFE\xFF":
		return utf16BELabel, data[2:]
	}
	sample := data[:min(len(data), 2048)]
	var little, big int
	for i := 0; i+1 < len(sample); i += 2 {
		switch first, second := sample[i], sample[i+1]; {
		case second == 0 && within(first, ' ', '~'):
			little++
		case first == 0 && within(second, ' ', '~'):
			big++
		}
	}
	// A long comment in Chinese may leave few ASCII characters, but 8-bit text has no NULs at all.
	enough := max(3, len(sample)/128)
	switch {
	case little >= enough && little > 3*big:
		return utf16LELabel, data
	case big >= enough && big > 3*little:
		return utf16BELabel, data
	}
	return "", data
}

func readUTF16(data []byte, label string) Text {
	high := 1
	if label == utf16BELabel {
		high = 0
	}
	unit := func(i int) rune { return rune(data[i+high])<<8 | rune(data[i+1-high]) }

	size := len(data)/2 + utf8.UTFMax
	for i := 0; i+1 < len(data); i += 2 {
		if unit(i) >= utf8.RuneSelf {
			size += 2
		}
	}
	out := make([]byte, 0, size)
	damaged := false
	for i := 0; i+1 < len(data); i += 2 {
		r := unit(i)
		if utf16.IsSurrogate(r) {
			var second rune
			if i+3 < len(data) {
				second = unit(i + 2)
			}
			if r = utf16.DecodeRune(r, second); r == utf8.RuneError {
				damaged = true
			} else {
				i += 2
			}
		}
		out = utf8.AppendRune(out, r)
	}
	if len(data)%2 == 1 {
		out, damaged = utf8.AppendRune(out, utf8.RuneError), true
	}
	return whole(out, Reading{Label: label, Damaged: damaged})
}
