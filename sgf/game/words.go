package game

import (
	"strconv"
	"strings"
)

// Lower lowers ASCII letters, sparing the engine Unicode's case tables.
func Lower(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if c-'A' < 26 {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}

// FormatReal writes a number with no more decimals than it needs.
func FormatReal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

// indexWord returns where the first of the space-separated words is, or -1.
func indexWord(text, words string) int {
	first := -1
	for _, word := range strings.Split(words, " ") {
		if i := strings.Index(text, word); i >= 0 && (first < 0 || i < first) {
			first = i
		}
	}
	return first
}

func startsWithWord(text, words string) bool {
	return indexWord(text[:min(len(text), 16)], words) == 0
}
