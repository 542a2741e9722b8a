package player

import (
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
)

// SideName returns "Black" or "White" in the player's language.
func (p *Player) SideName(color sgf.Color) string {
	if color == sgf.White {
		return p.Words.Say("white")
	}
	return p.Words.Say("black")
}

// PointName returns a coordinate such as "Q16", or the word for a pass.
func (p *Player) PointName(point sgf.Point) string {
	if point == sgf.Pass {
		return p.Words.Say("pass")
	}
	return game.Coordinate(point, p.Entry.Tree.Size)
}

// MoveInWords tells the current move, or who is to play where there is none.
func (p *Player) MoveInWords() string {
	c := p.Cursor
	words := p.Words.Say("move.start")
	if c.MoveNumber() > 0 {
		words = p.Words.Say("move", itoa(c.MoveNumber()))
	}
	if move := c.Move(); move.Color != sgf.NoColor {
		return words + " · " + p.SideName(move.Color) + " " + p.PointName(move.Point)
	}
	if c.MoveNumber() == 0 && c.Depth() > 0 {
		return p.Words.Say("toPlay." + c.ToPlay().String())
	}
	return words + " · " + p.Words.Say("toPlay."+c.ToPlay().String())
}

// Judgements puts the node's annotations and its V into words.
func (p *Player) Judgements() (words []string) {
	n := p.Cursor.Node()
	if n.Plain() || p.Cursor.Trying() || p.Locked() {
		return nil
	}
	for _, annotation := range game.Annotations(n) {
		if annotation.Emphatic {
			annotation.ID += "2"
		}
		words = append(words, p.Words.Say(annotation.ID))
	}
	if lead, ok := n.Real("V"); ok {
		words = append(words, p.leadInWords(lead))
	}
	return words
}

// leadInWords tells who is ahead, given Black's lead.
func (p *Player) leadInWords(lead float64) string {
	switch {
	case lead > 0:
		return p.Words.Say("lead.B", game.FormatReal(lead))
	case lead < 0:
		return p.Words.Say("lead.W", game.FormatReal(-lead))
	}
	return p.Words.Say("DM")
}

func (p *Player) resultInWords(result string) string {
	switch result {
	case "0":
		return p.Words.Say("result.draw")
	case "Void":
		return p.Words.Say("result.void")
	case "?":
		return p.Words.Say("result.unknown")
	}
	side, how, won := strings.Cut(result, "+")
	if !won || side != "B" && side != "W" {
		return result
	}
	winner := p.SideName(sgf.Black)
	if side == "W" {
		winner = p.SideName(sgf.White)
	}
	switch _, byPoints := sgf.ParseReal(how); {
	case how == "":
		return p.Words.Say("result.win", winner)
	case how == "R" || how == "T" || how == "F":
		return p.Words.Say("result."+how, winner)
	case byPoints:
		return p.Words.Say("result.points", how, winner)
	}
	return result
}

// dateInWords spells out the times and labels that a date may have.
func (p *Player) dateInWords(date string) string {
	stamps, exact := game.ParseDate(date)
	if !exact || !stamps[0].Timed && stamps[0].Label == "" {
		return date
	}
	var parts []string
	for _, stamp := range stamps {
		part := stamp.String()
		if stamp.Label != "" {
			part = p.Words.Say("date."+stamp.Label) + " " + part
		}
		parts = append(parts, part)
	}
	if len(stamps) == 2 && stamps[0].Label == "" {
		return strings.Join(parts, " – ")
	}
	return strings.Join(parts, ", ")
}

// duration writes seconds as a clock does: "4:05" or "1:30:00".
func duration(seconds float64) string {
	whole := int(min(max(seconds, 0), 1e9))
	pair := func(n int) string { return ":" + itoa(n/10) + itoa(n%10) }
	if whole < 3600 {
		return itoa(whole/60) + pair(whole%60)
	}
	return itoa(whole/3600) + pair(whole/60%60) + pair(whole%60)
}

// A Detail is a row of a game's details.
type Detail struct{ Name, Label, Text string }

// Details lists what is known of the game, beyond its players' names and ranks.
func (p *Player) Details() (details []Detail) {
	info := p.Cursor.Info()
	add := func(name, text string) {
		if label := p.Words.Say("info." + name); text != "" && label != "" {
			details = append(details, Detail{name, label, text})
		}
	}
	for _, field := range info.Fields() {
		switch field.Name {
		case "date":
			add("date", p.dateInWords(info.Date))
		case "result":
			add("result", p.resultInWords(info.Result))
		case "rules":
			add("rules", info.Rules)
			if info.Komi != nil {
				add("komi", game.FormatReal(*info.Komi))
			}
			if info.Handicap >= 2 {
				add("handicap", itoa(info.Handicap))
			}
			if info.MainTime != nil && *info.MainTime > 0 {
				add("mainTime", duration(*info.MainTime))
			}
		default:
			add(field.Name, *field.Text)
		}
	}
	return details
}
