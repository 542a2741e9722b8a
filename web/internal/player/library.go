package player

import (
	"slices"

	"sgfplayer/sgf/game"
	"sgfplayer/sgf/record"
)

// Platform is what the player needs from the browser.
type Platform interface {
	record.Platform
	// Fold makes text compare without regard to case or accents.
	Fold(text string) string
}

// A Library is an opened record. Players that show the same files share one,
// and with it each game's parse.
type Library struct {
	*record.Record
	platform Platform
	recent   []*Entry
	listings []listing
}

// Paging through a large collection must not keep every game in memory.
const recentEntries = 8

// NewLibrary opens files as one list of games. It may block.
func NewLibrary(platform Platform, files []record.File, o record.Options) (*Library, error) {
	r, err := record.Open(platform, files, o)
	if err != nil {
		return nil, err
	}
	return &Library{Record: r, platform: platform}, nil
}

func (l *Library) entry(index int) (*Entry, error) {
	for _, entry := range l.recent {
		if entry.Index == index {
			return entry, nil
		}
	}
	tree, err := l.Tree(index)
	if err != nil {
		return nil, err
	}
	g, err := game.Open(tree)
	if err != nil {
		return nil, err
	}
	if len(l.recent) == recentEntries {
		l.recent = slices.Delete(l.recent, 0, 1)
	}
	entry := &Entry{Game: g, Index: index, timed: g.Timed()}
	for i := 1; i < tree.Len() && !entry.Commented; i++ {
		entry.Commented = hasComment(tree.Node(i))
	}
	l.recent = append(l.recent, entry)
	return entry, nil
}
