package sgf

import "strings"

// lineBreak returns the length of the line break at i: LF, CR, or either pair.
func lineBreak(s string, i int) int {
	if i >= len(s) || s[i] != '\n' && s[i] != '\r' {
		return 0
	}
	if i+1 < len(s) && s[i+1] == '\n'+'\r'-s[i] {
		return 2
	}
	return 1
}

// Text decodes a raw value as text: escapes and soft breaks go, and each other
// line break becomes "\n".
func Text(raw string) string { return unescape(raw, '\n') }

// SimpleText decodes a raw value as one line: its line breaks become spaces.
func SimpleText(raw string) string { return unescape(raw, ' ') }

func unescape(raw string, newline byte) string {
	i := 0
	for i < len(raw) && raw[i] != '\\' && raw[i] >= ' ' {
		i++
	}
	if i == len(raw) {
		return raw
	}
	text := append(make([]byte, 0, len(raw)), raw[:i]...)
	for i < len(raw) {
		escaped := raw[i] == '\\' && i+1 < len(raw)
		if escaped {
			i++
		}
		if n := lineBreak(raw, i); n > 0 {
			if !escaped {
				text = append(text, newline)
			}
			i += n
			continue
		}
		text = append(text, max(raw[i], ' '))
		i++
	}
	return string(text)
}

// Split cuts a raw composed value at its first unescaped colon.
func Split(raw string) (first, second string, composed bool) {
	for i := 0; i < len(raw); i++ {
		switch raw[i] {
		case '\\':
			i++
		case ':':
			return raw[:i], raw[i+1:], true
		}
	}
	return raw, "", false
}

// Escape makes a raw value of text.
func Escape(text string) string { return escape(text, `\]`) }

// Compose makes a raw composed value of two texts.
func Compose(first, second string) string {
	return escape(first, `\]:`) + ":" + escape(second, `\]:`)
}

func escape(text, special string) string {
	raw := make([]byte, 0, len(text))
	for i := range len(text) {
		if strings.IndexByte(special, text[i]) >= 0 {
			raw = append(raw, '\\')
		}
		raw = append(raw, text[i])
	}
	return string(raw)
}

// withoutSpace drops the white space that line wrapping leaves in values that
// are not text.
func withoutSpace(raw string) string {
	for i := range len(raw) {
		if raw[i] <= ' ' || raw[i] == '\\' {
			return strings.ReplaceAll(SimpleText(raw), " ", "")
		}
	}
	return raw
}
