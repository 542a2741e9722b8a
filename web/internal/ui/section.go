//go:build js

package ui

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"sgfplayer/web/internal/browser"
)

// A section is a component that is drawn again only when its stamp changes, or
// the player's epoch. vecty makes several calls into JavaScript for every
// element that it visits, so a step must visit few.
type section struct {
	vecty.Core
	view  *View
	draw  func() html
	stamp func() stamp // nil if no step changes the section

	// fill, if set, writes what nearly every step changes straight to the
	// section's element. draw leaves that out, so vecty never contradicts it.
	fill    func(element js.Value)
	element html

	needsRecord bool // it is empty unless the view is full
	// shows, if set, tells whether there is anything to draw. Asking it first spares
	// the browser compiling draw, for the many panels that are never opened.
	shows func() bool

	drawn        stamp
	shown, stale bool
}

// A stamp holds whatever a section's look depends on.
type stamp struct {
	number, other int
	text          string
}

func (v *View) section(draw func() html, stamp func() stamp) *section {
	s := &section{view: v, draw: draw, stamp: stamp}
	v.sections = append(v.sections, s)
	return s
}

func (s *section) filled(fill func(element js.Value)) *section {
	s.fill = fill
	return s
}

func (s *section) onlyIf(shows func() bool) *section {
	s.shows = shows
	return s
}

// refresh has vecty draw the section at its next frame, if it has changed.
func (s *section) refresh(all bool) (stale bool) {
	var now stamp
	if s.stamp != nil && s.view.p.Cursor != nil {
		now = s.stamp()
	}
	if s.stale = s.stale || all || now != s.drawn; s.stale && s.shown {
		vecty.Rerender(s)
	}
	s.drawn = now
	return s.stale
}

// Render implements vecty.Component.
func (s *section) Render() vecty.ComponentOrHTML {
	s.shown, s.stale = true, false
	var h html
	if !s.needsRecord || s.view.full() {
		browser.Guard(func() {
			if s.shows == nil || s.shows() {
				h = s.draw()
			}
		}, func(message string) { s.view.broken = message })
	}
	if s.element = h; h == nil {
		return nothing()
	}
	return h
}

// SkipRender implements vecty.RenderSkipper.
func (s *section) SkipRender(vecty.Component) bool { return !s.stale }

// Copy implements vecty.Copier. SkipRender has no use for the copy.
func (s *section) Copy() vecty.Component { return &section{} }
