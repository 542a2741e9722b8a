package player

import (
	"slices"
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/locale"
)

// Mode is what the player is for.
type Mode uint8

// The modes, in the order of diagram.Modes.
const (
	ModePlayer Mode = iota
	ModeDiagram
	ModeProblem
	ModeGuess
	ModeFigures
)

func (m Mode) String() string { return diagram.Modes[m] }

// Panels is a set of the things beside the board.
type Panels uint8

// The panels, in the order of diagram.Panels.
const (
	PanelNames Panels = 1 << iota
	PanelComment
	PanelDetails
	PanelTree
	PanelReview
	PanelContents
	PanelProperties
	PanelAutoplay

	defaultPanels = PanelNames | PanelComment | PanelReview
)

// Has reports whether a panel is in the set.
func (set Panels) Has(panel Panels) bool { return set&panel != 0 }

// String returns the set as the attribute spells it.
func (set Panels) String() string {
	var names []string
	for i, name := range diagram.Panels {
		if set.Has(1 << i) {
			names = append(names, name)
		}
	}
	if names == nil {
		return "none"
	}
	return strings.Join(names, " ")
}

// Attributes names the element's attributes that Set takes before a record is shown.
var Attributes = [...]string{"mode", "view", "numbers", "coordinates", "theme", "panels", "comments", "figure"}

// Settings are what the attributes say. The reader may change some of them.
type Settings struct {
	Mode     Mode
	Diagram  diagram.Options
	Panels   Panels
	Theme    string
	Language string // the page's, which may have no catalogue
	Words    *locale.Words
	Markdown bool
	Figure   int // from 1; 0 for none
	Autoplay Autoplay
	ByName   bool // the contents and the variations are sorted

	at                   string
	numbers, coordinates string // the attributes, for the reader's switches to come back to

	otherStyle  bool // variations are offered as siblings, where ST leaves it open
	wrongValues [len(Attributes)]error
}

// Set takes the value of an attribute; "" is its default. A wrong value sets
// the default too, and is reported.
func (p *Player) Set(name, value string) {
	value = strings.TrimSpace(value)
	p.Epoch++
	var err error
	switch name {
	case "lang":
		if p.Language, p.Words = value, locale.For(value); value == "" {
			p.Language = "en"
		}
	case "game":
		if p.Cursor != nil {
			p.selectGame(value)
		}
	case "at":
		if p.at = value; p.Cursor != nil {
			p.Do("go", value)
		}
	case "mode":
		var mode int
		mode, err = diagram.Choose(name, value, diagram.Modes)
		p.setMode(Mode(mode))
	case "comments":
		var style int
		style, err = diagram.Choose(name, value, diagram.CommentStyles)
		p.Markdown = style == 1
	case "figure":
		var isNumber bool
		if p.Figure, isNumber = sgf.ParseNumber(value); !isNumber && value != "" {
			err = diagram.BadValue(name, value, "a number")
		} else {
			err = p.checkFigure()
		}
	case "theme":
		_, err = diagram.Choose(name, value, diagram.Themes)
		p.Theme = value
	case "panels":
		p.Panels, err = parsePanels(value)
	case "view":
		err = p.Diagram.Set(name, value)
	case "numbers":
		p.numbers, err = value, p.Diagram.Set(name, value)
	case "coordinates":
		p.coordinates, err = value, p.Diagram.Set(name, value)
	}
	if i := slices.Index(Attributes[:], name); i >= 0 {
		if before := p.wrongValues[i]; before != nil && before.Error() == p.Message {
			p.Message = ""
		}
		p.wrongValues[i] = err
	}
	p.report(err)
}

// Expect notes an attribute that is meant for a record still to come.
func (p *Player) Expect(name, value string) {
	if name == "at" {
		p.at = value
	}
}

func (p *Player) setMode(mode Mode) {
	changed := mode != p.Mode
	p.Mode, p.Diagram.CropAlways = mode, mode == ModeProblem
	if changed && p.Cursor != nil {
		p.Autoplay.On, p.Exploring, p.Reading, p.Sheet = false, false, false, ""
		if mode == ModeProblem { // which is set from the author's position, wherever the reader has got to
			start, _ := p.Entry.Find(p.at)
			p.visit(start)
		}
		p.beginLesson()
	}
}

// Shown returns the values of numbers and coordinates, as the reader's switches leave them.
func (s *Settings) Shown() (numbers, coordinates string) {
	numbers, coordinates = "none", "none"
	if s.Diagram.ShowsNumbers() {
		numbers = otherThanNone(s.numbers, "all")
	}
	if s.Diagram.Coordinates != diagram.NoCoordinates {
		coordinates = otherThanNone(s.coordinates, "western")
	}
	return numbers, coordinates
}

func otherThanNone(value, fallback string) string {
	if value == "" || value == "none" {
		return fallback
	}
	return value
}

func (s *Settings) toggleNumbers() {
	s.flip("numbers", s.Diagram.ShowsNumbers(), s.numbers, "all")
}

func (s *Settings) toggleCoordinates() {
	s.flip("coordinates", s.Diagram.Coordinates != diagram.NoCoordinates, s.coordinates, "western")
}

// flip turns an option off, or back on as the author had it.
func (s *Settings) flip(name string, on bool, authored, fallback string) {
	value := otherThanNone(authored, fallback)
	if on {
		value = "none"
	}
	if s.Diagram.Set(name, value) != nil {
		_ = s.Diagram.Set(name, fallback) // which is a right value
	}
}

func parsePanels(value string) (Panels, error) {
	set, err := diagram.ChoosePanels("panels", value)
	if value == "" || err != nil {
		return defaultPanels, err
	}
	return Panels(set), nil
}
