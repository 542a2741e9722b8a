//go:build js

// Package ui is the vecty components of a player, and their stylesheet. They
// draw a player.Player and send it commands.
package ui

import (
	"syscall/js"

	"github.com/hexops/vecty"

	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
)

// A View is a player on the page.
type View struct {
	p    *player.Player
	host browser.Host
	root js.Value // the shadow root

	frame    *section
	sections []*section
	bar      *bar // the viewer's; nil in an embed

	// What the sections draw from.
	scene    *diagram.Scene
	hidden   int
	stones   painter
	overlay  []diagram.Shape
	colors   diagram.Palette
	encoding string // the reader's choice for this record

	// What was last drawn.
	epoch, steps, glances int
	place                 player.Place
	ground                drawnGround
	info                  *game.Info
	infos                 int // counts changes of info
	spokenSteps           int

	chooserState
	focusState
	port      treePort
	followed  player.Place // the node that the tree graph was last scrolled to
	treeMoved bool
	timer     browser.Timer
	timed     player.Autoplay // as it was when the timer was started

	tending       bool // work on the open game is under way in the background
	notesScrolled bool
	dragDepth     int
	asked         int    // records that the reader has asked for
	broken        string // a panic in a section

	drawing, disposed bool
	stops             []func()
}

// New returns the view of a player. It leaves the placeholder until it is first updated.
func New(p *player.Player, host browser.Host) *View {
	v := &View{p: p, host: host, root: host.Root(), epoch: -1}
	v.frame = v.layOut()
	return v
}

// Run carries out work that changes the player, and shows the outcome.
func (v *View) Run(work func()) {
	if v.disposed {
		return
	}
	browser.Guard(work, v.p.Fail)
	// Removing a focused element fires events in the middle of drawing.
	if !v.drawing {
		browser.Guard(v.update, func(message string) { v.broken = message })
		v.drawing = false
	}
	if message := v.broken; message != "" {
		v.broken = ""
		if message != v.p.Message {
			v.Run(func() { v.p.Fail(message) })
			v.host.Emit("sgf-error", message)
		}
	}
}

// Background runs work that may block.
func (v *View) Background(work func()) {
	go browser.Guard(work, func(message string) { v.Run(func() { v.p.Fail(message) }) })
}

// Opened tells the view that a source of the element's is now shown.
func (v *View) Opened(source js.Value, encoding string) {
	v.place, v.encoding, v.listRow, v.query = v.p.Place(), encoding, 0, ""
	if v.bar != nil {
		v.bar.opened(source)
	}
}

// Shown reports whether the view has replaced the placeholder.
func (v *View) Shown() bool { return v.frame.shown }

func (v *View) update() {
	p := v.p
	all := p.Epoch != v.epoch
	moved := p.Cursor != nil && (all || p.Steps != v.steps || p.Glances != v.glances)
	v.drawing = true
	if moved {
		v.compose(all)
	}
	v.epoch, v.steps, v.glances = p.Epoch, p.Steps, p.Glances
	stale := false
	for _, s := range v.sections {
		stale = s.refresh(all) || stale
	}
	var focused js.Value
	if stale {
		if focused = v.root.Get("activeElement"); !v.Shown() {
			v.mount()
		}
		js.Global().Call("runFrames")
	}
	for _, s := range v.sections {
		if moved && s.fill != nil && s.element != nil {
			s.fill(s.element.Node())
		}
	}
	v.drawing = false
	v.keepFocus(focused)
	v.afterDrawing()

	for _, message := range p.TakeFailures() {
		v.host.Emit("sgf-error", message)
	}
	if place := p.Place(); place != v.place {
		v.place = place
		v.host.Emit("sgf-change", "")
	}
}

func (v *View) mount() {
	v.adoptStyles()
	if err := vecty.RenderIntoNode(v.host.Get("frame"), v.frame); err != nil {
		panic(err)
	}
	v.listen()
}

func (v *View) find(selector string) js.Value { return v.root.Call("querySelector", selector) }

// afterDrawing does what needs the elements to be there.
func (v *View) afterDrawing() {
	if v.bar != nil {
		v.bar.tend()
	}
	if v.p.Cursor == nil {
		return
	}
	if v.notesScrolled && v.p.Place() != v.place && !v.p.Panels.Has(player.PanelContents) {
		v.notesScrolled = false
		v.find(".notes").Set("scrollTop", 0)
	}
	v.tendChooser()
	v.tendAutoplay()
	v.tendEntry()
	v.tendTree()
}

// Dispose lets go of all that the view holds in the browser.
func (v *View) Dispose() {
	v.disposed = true
	v.timer.Stop()
	for _, stop := range v.stops {
		stop()
	}
}

func (v *View) say(key string, arguments ...string) string { return v.p.Words.Say(key, arguments...) }

// tendEntry works out in the background what the open game turns out to need.
func (v *View) tendEntry() {
	p := v.p
	_, hashing := p.Continuation()
	if v.tending || !hashing && !p.Entry.NeedsReview() {
		return
	}
	v.tending = true
	v.Background(func() {
		p.ReadReview()
		for hashing && !v.disposed {
			browser.Breathe()
			hashing = p.HashPositions()
		}
		v.Run(func() { v.tending = false })
	})
}
