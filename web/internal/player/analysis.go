package player

import (
	"math"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
	"sgfplayer/sgf/review"
)

// Reviewing reports whether an engine's analysis is shown.
func (p *Player) Reviewing() bool {
	return p.Panels.Has(PanelReview) && p.Entry.Review != nil && p.Mode == ModePlayer
}

// Analysis returns that of the current position, or nil.
func (p *Player) Analysis() *review.Analysis {
	if p.Cursor.Trying() {
		return nil
	}
	return p.Entry.Review.At(p.Cursor.Node())
}

// Percent writes a rate from 0 to 1 as a whole percentage.
func Percent(rate float64) string { return itoa(int(math.Round(rate * 100))) }

// AnalysisInWords tells the engine's view of the current position.
func (p *Player) AnalysisInWords() string {
	a := p.Analysis()
	if a == nil {
		return p.Words.Say("review.none")
	}
	words := p.SideName(sgf.Black) + " " + Percent(a.WinRate) + "%"
	if a.HasLead {
		words += " · " + p.leadInWords(math.Round(a.Lead*10)/10)
	}
	return words
}

// CountInWords returns the count of the territory that the node marks, as
// labels and texts in turn.
func (p *Player) CountInWords() (rows []string) {
	count, counted := p.Cursor.Count()
	if !counted {
		return nil
	}
	key := "count.territory"
	if count.ByArea {
		key = "count.area"
	}
	for side := sgf.Black; side <= sgf.White; side++ {
		sum := p.Words.Say(key, itoa(count.Territory[side]), itoa(count.Stones[side]))
		if side == sgf.White && count.Komi != 0 {
			sum += " + " + p.Words.Say("count.komi", game.FormatReal(count.Komi))
		}
		rows = append(rows, p.SideName(side), sum+" = "+game.FormatReal(count.Total(side)))
	}
	return append(rows, p.Words.Say("count"), p.leadInWords(math.Round((count.Total(sgf.Black)-count.Total(sgf.White))*100)/100))
}

// ClockInWords returns a side's time left, or "" if the record does not tell.
func (p *Player) ClockInWords(side sgf.Color) string {
	if !p.Entry.timed {
		return ""
	}
	clock, known := p.Cursor.Clock(side)
	switch {
	case !known:
		return ""
	case clock.Moves > 0:
		return duration(clock.Seconds) + " (" + itoa(clock.Moves) + ")"
	}
	return duration(clock.Seconds)
}
