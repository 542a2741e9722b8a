package player

import (
	"slices"
	"strings"

	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/locale"
)

// Mode is what the player is for.
type Mode uint8

// The modes, in the order of modeNames.
const (
	ModePlayer Mode = iota
	ModeDiagram
)

var modeNames = []string{"player", "diagram"}

func (m Mode) String() string { return modeNames[m] }

// Panels is a set of the things beside the board.
type Panels uint8

// The panels, in the order of panelNames.
const (
	PanelNames Panels = 1 << iota
	PanelComment
	PanelDetails

	defaultPanels = PanelNames | PanelComment
)

var panelNames = []string{"names", "comment", "details"}

// Has reports whether a panel is in the set.
func (set Panels) Has(panel Panels) bool { return set&panel != 0 }

// Attributes names the element's attributes that Set takes before a record is shown.
var Attributes = [...]string{"mode", "view", "numbers", "coordinates", "theme", "panels"}

// Settings are what the attributes say. The reader may change some of them.
type Settings struct {
	Mode     Mode
	Diagram  diagram.Options
	Panels   Panels
	Theme    string
	Language string // the page's, which may have no catalogue
	Words    *locale.Words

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
			p.selectGame(value, "")
		}
	case "at":
		if p.Cursor != nil {
			p.Do("go", value)
		}
	case "mode":
		var mode int
		mode, err = choose(name, value, modeNames)
		p.Mode = Mode(mode)
	case "theme":
		_, err = choose(name, value, []string{"auto", "light", "dark", "book"})
		p.Theme = value
	case "panels":
		p.Panels, err = parsePanels(value)
	case "view", "numbers", "coordinates":
		err = p.Diagram.Set(name, value)
	}
	if i := slices.Index(Attributes[:], name); i >= 0 {
		if before := p.wrongValues[i]; before != nil && before.Error() == p.Message {
			p.Message = ""
		}
		p.wrongValues[i] = err
	}
	p.report(err)
}

// choose returns the place of a value among the choices, the first being the default.
func choose(name, value string, choices []string) (int, error) {
	i := slices.Index(choices, value)
	if i < 0 && value != "" {
		last := len(choices) - 1
		return 0, diagram.BadValue(name, value, strings.Join(choices[:last], ", ")+" or "+choices[last])
	}
	return max(i, 0), nil
}

func parsePanels(value string) (set Panels, err error) {
	if value == "" {
		return defaultPanels, nil
	}
	for _, name := range strings.Split(strings.ReplaceAll(value, ",", " "), " ") {
		if name == "" || name == "none" {
			continue
		}
		i, err := choose("panels", name, panelNames)
		if err != nil {
			return defaultPanels, err
		}
		set |= 1 << i
	}
	return set, nil
}
