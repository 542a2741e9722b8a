package player

import (
	"slices"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
)

var refusalKeys = [...]string{game.Occupied: "refused.occupied", game.Ko: "refused.ko", game.Suicide: "refused.suicide", game.Forbidden: "refused.forbidden"}

// try plays a move that the record does not have, or says why the rules refuse it.
func (p *Player) try(move sgf.Move) bool {
	p.Epoch++
	if refusal := p.Cursor.Try(move); refusal != game.Allowed {
		if refusal != game.Occupied || p.Exploring {
			p.Notice = p.Words.Say(refusalKeys[refusal], p.PointName(move.Point))
		}
		return false
	}
	p.follow()
	p.remember(game.Line{From: p.Cursor.Node(), Moves: p.Cursor.Trial()})
	return true
}

// Only the latest trial lines are kept for saving.
const mostTrials = 100

// remember keeps a trial line, unless it is the start of one already kept.
func (p *Player) remember(line game.Line) {
	for i, kept := range p.trials {
		shared := min(len(kept.Moves), len(line.Moves))
		if kept.From == line.From && slices.Equal(kept.Moves[:shared], line.Moves[:shared]) {
			if len(line.Moves) > shared {
				p.trials[i] = line
			}
			return
		}
	}
	p.trials = append(p.trials[max(len(p.trials)-mostTrials+1, 0):], line)
}

// HasTrials reports whether the reader has tried any moves in this game.
func (p *Player) HasTrials() bool { return len(p.trials) > 0 }
