//go:build js

// Package ui is the vecty components of a player, and their stylesheet. They
// draw a player.Player and send it commands.
package ui

import (
	_ "embed" // for the stylesheet
	"syscall/js"

	"github.com/hexops/vecty"

	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
)

//go:embed player.css
var playerRules string

var playerSheet js.Value

// A View is a player on the page.
type View struct {
	p    *player.Player
	host browser.Host
	root js.Value // the shadow root

	frame    *section
	sections []*section
	bar      *bar // the viewer's; nil in an embed
	slider   html

	// What the sections draw from.
	scene    *diagram.Scene
	hidden   int
	ground   diagram.Frame
	overlay  []diagram.Shape
	colors   diagram.Palette
	encoding string // the reader's choice for this record

	epoch, steps  int
	place         player.Place
	sheet         string
	listRow       int // the first row in sight of the chooser
	query         string
	chooserOpen   bool
	searching     bool
	searched      int // the epoch at which the search ended
	notesScrolled bool
	dragDepth     int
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

// Opened tells the view that a new record is shown, which is no mere change of position.
func (v *View) Opened(encoding string) {
	v.place, v.encoding, v.listRow, v.query = v.p.Place(), encoding, 0, ""
}

// Shown reports whether the view has replaced the placeholder.
func (v *View) Shown() bool { return v.frame.shown }

func (v *View) update() {
	p := v.p
	all := p.Epoch != v.epoch
	v.drawing = true
	if p.Cursor != nil && (all || p.Steps != v.steps) {
		v.compose(all)
	}
	v.epoch, v.steps = p.Epoch, p.Steps
	focused := v.root.Get("activeElement")
	for _, s := range v.sections {
		s.refresh(all)
	}
	if !v.Shown() {
		v.mount()
	}
	js.Global().Call("runFrames")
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
	adopt(v.root, &playerSheet, playerRules)
	if err := vecty.RenderIntoNode(v.host.Get("frame"), v.frame); err != nil {
		panic(err)
	}
	if v.bar != nil {
		v.bar.mount()
	}
	v.listen()
}

// adopt gives a shadow root a stylesheet that all players share.
func adopt(root js.Value, sheet *js.Value, rules string) {
	if sheet.IsUndefined() {
		*sheet = browser.Window.Get("CSSStyleSheet").New()
		sheet.Call("replaceSync", rules)
	}
	root.Get("adoptedStyleSheets").Call("push", *sheet)
}

func (v *View) find(selector string) js.Value { return v.root.Call("querySelector", selector) }

func (v *View) focus(selector string) bool {
	element := v.find(selector)
	if element.Truthy() {
		element.Call("focus", browser.Object("preventScroll", true))
	}
	return element.Truthy() && v.root.Get("activeElement").Equal(element)
}

// keepFocus holds the focus in the player when its element has gone, and moves
// it into and out of a sheet. It never takes the focus from elsewhere.
func (v *View) keepFocus(before js.Value) {
	opened, closed := v.p.Sheet != v.sheet && v.p.Sheet != "", v.p.Sheet != v.sheet && v.p.Sheet == ""
	was := v.sheet
	v.sheet = v.p.Sheet
	switch {
	case !before.Truthy():
	case opened && (v.focus(".sheet [type=search]") || v.focus(".sheet")):
	case closed && v.focus(`[data-do=sheet][data-with="`+was+`"]`):
	case !v.root.Get("activeElement").Truthy():
		command := browser.Text(before.Call("getAttribute", "data-do"))
		if !v.focus(`.steps [data-do="` + command + `"]`) {
			v.focus(".frame")
		}
	}
}

func (v *View) afterDrawing() {
	if v.notesScrolled && v.p.Place() != v.place {
		v.notesScrolled = false
		v.find(".notes").Set("scrollTop", 0)
	}
	v.placeSlider()
	v.tendChooser()
}

// Dispose lets go of all that the view holds in the browser.
func (v *View) Dispose() {
	v.disposed = true
	for _, stop := range v.stops {
		stop()
	}
}

func (v *View) say(key string, arguments ...string) string { return v.p.Words.Say(key, arguments...) }
