package catalog

import (
	"strings"

	"sgfplayer/sgf"
)

// A Result is an RE in short form, or as written if it is not understood.
type Result string

// Winner returns the side that won, if one did.
func (r Result) Winner() sgf.Color {
	switch {
	case strings.HasPrefix(string(r), "B+"):
		return sgf.Black
	case strings.HasPrefix(string(r), "W+"):
		return sgf.White
	}
	return sgf.NoColor
}

// Drawn reports whether the game ended level.
func (r Result) Drawn() bool { return r == "0" }

func (r Result) decided() bool { return r.Drawn() || r.Winner() != sgf.NoColor }

// Short returns the result for a list.
func (r Result) Short() string {
	switch r {
	case "0":
		return "Draw"
	case "?":
		return ""
	}
	return string(r)
}

// Long returns the result in words.
func (r Result) Long() string {
	if r == "Void" {
		return "No result"
	}
	if r.Winner() == sgf.NoColor {
		return r.Short()
	}
	wins := [...]string{sgf.Black: "Black wins", sgf.White: "White wins"}[r.Winner()]
	switch how := string(r[len("B+"):]); how {
	case "":
		return wins
	case "R":
		return wins + " by resignation"
	case "T":
		return wins + " on time"
	case "F":
		return wins + " by forfeit"
	case "1":
		return wins + " by 1 point"
	default:
		if _, isMargin := sgf.ParseReal(how); isMargin {
			return wins + " by " + how + " points"
		}
		return wins + " (" + how + ")"
	}
}
