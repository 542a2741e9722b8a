package player

import (
	"sgfplayer/sgf"
)

// Autoplay steps through the record by itself. The view keeps the time.
type Autoplay struct {
	On    bool
	Speed float64 // 1 is a move a second, or the record's own tempo
	Pace  string  // "steady", "game" or "review"

	visit int // the next of the review's timeline
}

// Paces lists the paces that this game can be played at.
func (p *Player) Paces() []string {
	paces := []string{"steady"}
	if p.Entry.hasTempo() {
		paces = append(paces, "game")
	}
	if len(p.Entry.visits()) > 0 {
		paces = append(paces, "review")
	}
	return paces
}

func (p *Player) followsTimeline() bool {
	return p.Autoplay.Pace == "review" && len(p.Entry.visits()) > 0
}

func (p *Player) toggleAutoplay() {
	a := &p.Autoplay
	if a.On = !a.On && !p.Secretive(); !a.On {
		return
	}
	p.Panels |= PanelAutoplay
	if p.followsTimeline() {
		// Go on from a pause, but start again after the end or a change of place.
		if visits := p.Entry.visits(); a.visit == 0 || a.visit >= len(visits) || visits[a.visit-1].Node != p.Cursor.Node() {
			a.visit = 0
			p.Tick()
		}
	} else if p.Cursor.Depth() == p.LineLength() {
		p.visitDepth(0)
	}
}

// Delay returns the seconds until the next Tick is due.
func (p *Player) Delay() float64 {
	const steady, shortest = 1.0, 0.03
	a, seconds := &p.Autoplay, steady
	if visits := p.Entry.visits(); p.followsTimeline() && a.visit > 0 && a.visit < len(visits) {
		seconds = visits[a.visit].Seconds - visits[a.visit-1].Seconds
	} else if a.Pace == "game" {
		if spent, known := p.Cursor.Thinking(p.OnLine(p.Cursor.Depth() + 1)); known {
			seconds = spent
		}
	}
	// A timer cannot wait much more than three weeks.
	return min(max(seconds/a.Speed, shortest), 86400)
}

// Tick takes autoplay's next step, and stops it after the last.
func (p *Player) Tick() {
	a := &p.Autoplay
	var next sgf.Node
	var more bool
	if visits := p.Entry.visits(); p.followsTimeline() && a.visit < len(visits) {
		next, more = visits[a.visit].Node, a.visit+1 < len(visits)
		a.visit++
	} else {
		next, more = p.OnLine(p.Cursor.Depth()+1), p.Cursor.Depth()+1 < p.LineLength()
	}
	if p.visit(next); !more {
		p.stopAutoplay()
	}
}

func (p *Player) stopAutoplay() {
	if p.Autoplay.On {
		p.Autoplay.On = false
		p.Epoch++
	}
}
