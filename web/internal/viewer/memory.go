package viewer

import "sgfplayer/sgf"

// Version is that of what the viewer stores. Raising it takes a migration in Recall.
const Version = 1

// Settings names the attributes that the viewer remembers.
var Settings = [...]string{"theme", "lang", "numbers", "coordinates", "panels"}

// Recall reads what the viewer has stored: the Settings, and the record, game,
// at and encoding of the last position. ours is false for the store of a later
// release, which must be left as it is.
func Recall(stored string) (memory Query, ours bool) {
	memory = ParseQuery(stored)
	switch version, _ := sgf.ParseNumber(memory.Get("version")); {
	case version == Version:
		return memory, true
	case version > Version:
		return nil, false
	}
	return Query{{Name: "version", Value: "1"}}, true
}
