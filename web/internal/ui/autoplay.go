//go:build js

package ui

import "sgfplayer/sgf/game"

func (v *View) autoplay() html {
	p := v.p
	control := icon("play", v.say("autoplay"), "autoplay", "", true)
	if p.Autoplay.On {
		control = icon("pause", v.say("autoplay.pause"), "autoplay", "", true)
	}
	var speeds, paces []string
	for _, speed := range [...]string{"0.25", "0.5", "1", "2", "4", "10", "30", "100"} {
		speeds = append(speeds, speed, speed+"×")
	}
	for _, pace := range p.Paces() {
		paces = append(paces, pace, v.say("pace."+pace))
	}
	class := "autoplay"
	if len(paces) > 2 {
		class += " paced"
	}
	return with(box("div", class, control,
		picker(v.say("speed"), "speed", "", game.FormatReal(p.Autoplay.Speed), speeds...),
		when(len(paces) > 2, picker(v.say("pace"), "pace", "", p.Autoplay.Pace, paces...)),
		icon("close", v.say("close"), "panel", "autoplay", true),
	), "part", "autoplay")
}

// tendAutoplay keeps one timer running while autoplay is on.
func (v *View) tendAutoplay() {
	switch now := v.p.Autoplay; {
	case !now.On:
		v.timer.Stop()
	case !v.timer.Running() || now != v.timed:
		v.timed = now
		v.timer.Start(v.p.Delay()*1000, func() { v.Run(v.p.Tick) })
	}
}
