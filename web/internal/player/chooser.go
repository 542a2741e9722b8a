package player

import (
	"slices"
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
)

// Facets names the details that a collection can be filtered by.
var Facets = [...]string{"problemType", "difficulty", "collection"}

// A listing is what the chooser knows of a game that is not open.
type listing struct {
	text   string // folded, for searching
	facets *[len(Facets)]string
}

func (l *Library) list(index int) listing {
	info, words := game.Summary(l.Head(index)), ""
	for _, text := range [...]string{info.Black, info.White, info.Title, info.Event, info.Date, info.Place, l.fileName(index)} {
		if text != "" {
			words += text + " "
		}
	}
	var entry listing
	if facets := [...]string{info.ProblemType, info.Difficulty, info.Collection}; facets != [len(Facets)]string{} {
		entry.facets = &facets
		words += strings.Join(facets[:], " ")
	}
	entry.text = l.platform.Fold(words)
	return entry
}

// fileName returns "" where the library is one file, whose name tells no game apart.
func (l *Library) fileName(index int) string {
	if l.Name(0) == l.Name(l.Len()-1) {
		return ""
	}
	return l.Name(index)
}

// A Chooser searches a collection. It reads the games a few at a time, so that
// a large one never holds up the page.
type Chooser struct {
	// Choices holds the values seen for each facet, and Chosen the one to match.
	Choices [len(Facets)][]string
	Chosen  [len(Facets)]string

	words    []string
	matches  []int32
	searched int // games looked at so far
}

const (
	listedAtOnce = 200
	mostChoices  = 200
)

func (c *Chooser) search(folded string) {
	c.words, c.matches, c.searched = strings.Fields(folded), nil, 0
}

func (c *Chooser) filter(facet int, value string) {
	c.Chosen[facet], c.matches, c.searched = value, nil, 0
}

func (c *Chooser) narrowed() bool { return len(c.words) > 0 || c.Chosen != [len(Facets)]string{} }

// Search goes on through the collection for a moment, and reports whether more is left.
func (p *Player) Search() (more bool) {
	c, l := &p.Chooser, p.Library
	for fresh := 0; c.searched < l.Len() && fresh < listedAtOnce; c.searched++ {
		if c.searched == len(l.listings) {
			l.listings = append(l.listings, l.list(c.searched))
			fresh++
		}
		if c.admits(l.listings[c.searched], c.searched) {
			c.matches = append(c.matches, int32(c.searched))
		}
	}
	return c.searched < l.Len()
}

func (c *Chooser) admits(entry listing, index int) bool {
	matches := true
	for facet := range Facets {
		value := ""
		if entry.facets != nil {
			value = entry.facets[facet]
		}
		if at, known := slices.BinarySearch(c.Choices[facet], value); !known && value != "" && len(c.Choices[facet]) < mostChoices {
			c.Choices[facet] = slices.Insert(c.Choices[facet], at, value)
		}
		matches = matches && (c.Chosen[facet] == "" || c.Chosen[facet] == value)
	}
	for _, word := range c.words {
		matches = matches && (strings.Contains(entry.text, word) || word[0] <= '9' && word == itoa(index+1))
	}
	return matches
}

// Matches counts the games that the chooser lists.
func (p *Player) Matches() int {
	if p.Chooser.narrowed() {
		return len(p.Chooser.matches)
	}
	return p.Library.Len()
}

// Match returns the game on a row of the chooser.
func (p *Player) Match(row int) int {
	if p.Chooser.narrowed() {
		return int(p.Chooser.matches[row])
	}
	return row
}

// Neighbour returns the game after or before this one among those that the
// chooser lists, or -1.
func (p *Player) Neighbour(by int) int {
	row, listed := p.Entry.Index, true
	if p.Chooser.narrowed() {
		row, listed = slices.BinarySearch(p.Chooser.matches, int32(p.Entry.Index))
	}
	if listed || by < 0 {
		row += by
	}
	if row < 0 || row >= p.Matches() {
		return -1
	}
	return p.Match(row)
}

// Describe names a game of the collection, and tells more of it on a second line.
func (p *Player) Describe(index int) (title, more string) {
	head := p.Library.Head(index)
	info := game.Summary(head)
	var parts []string
	if info.Black != "" || info.White != "" {
		parts = append(parts, p.PlayerName(info, sgf.Black)+" – "+p.PlayerName(info, sgf.White))
	}
	for _, text := range [...]string{
		info.Title, game.Name(head.Root()), info.Event, info.Date,
		info.ProblemType, info.Difficulty, info.Collection, p.Library.fileName(index),
	} {
		if text != "" {
			parts = append(parts, text)
		}
	}
	if parts == nil {
		return p.Words.Say("games.game", itoa(index+1)), ""
	}
	return parts[0], strings.Join(parts[1:], " · ")
}

// PlayerName returns a side's name, or else its colour.
func (p *Player) PlayerName(info *game.Info, color sgf.Color) string {
	name := info.Black
	if color == sgf.White {
		name = info.White
	}
	if name == "" {
		return p.SideName(color)
	}
	return name
}
