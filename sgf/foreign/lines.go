package foreign

import (
	"strings"
)

// lines reads text a line at a time, counting line breaks as SGF does.
type lines struct {
	rest   string
	line   string // Without the white space around it.
	number int
	cut    bool // The text stops right at the end of line, which may therefore be incomplete.
}

func (l *lines) next() bool {
	if l.rest == "" {
		return false
	}
	end := 0
	for end < len(l.rest) && !isBreak(l.rest[end]) {
		end++
	}
	after := min(end+1, len(l.rest))
	if after < len(l.rest) && isBreak(l.rest[after]) && l.rest[after] != l.rest[end] {
		after++
	}
	l.cut = end == len(l.rest) && l.rest[end-1] != ' '
	l.line, l.rest = strings.TrimSpace(l.rest[:end]), l.rest[after:]
	l.number++
	return true
}

func isBreak(b byte) bool { return b == '\n' || b == '\r' }
func isUpper(b byte) bool { return 'A' <= b && b <= 'Z' }
func isDigit(b byte) bool { return '0' <= b && b <= '9' }
