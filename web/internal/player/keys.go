package player

import "strings"

// A Shortcut is some keys and the command that they give.
type Shortcut struct {
	Keys              string // as KeyboardEvent.key has them, between commas
	Command, Argument string
	Label             string // in the catalogue
}

// Shortcuts lists the keys of the focused player.
var Shortcuts = []Shortcut{
	{"ArrowRight", "next", "", "next"},
	{"ArrowLeft", "previous", "", "previous"},
	{"PageDown,Shift+ArrowRight", "forward", "", "forward"},
	{"PageUp,Shift+ArrowLeft", "back", "", "back"},
	{"Home", "first", "", "first"},
	{"End", "last", "", "last"},
	{"ArrowDown", "variation", "1", "variation.next"},
	{"ArrowUp", "variation", "-1", "variation.previous"},
	{"m", "main", "", "seek.main"},
	{"c", "comment", "1", "comment.next"},
	{"C", "comment", "-1", "comment.previous"},
	{"f", "fork", "1", "fork.next"},
	{"F", "fork", "-1", "fork.previous"},
	{"b", "bookmark", "1", "bookmark.next"},
	{"B", "bookmark", "-1", "bookmark.previous"},
	{"g", "ask", "", "seek"},
	{"e", "explore", "", "explore"},
	{"p", "play", "", "pass.play"},
	{" ", "autoplay", "", "autoplay"},
	{"t", "panel", "tree", "tree"},
	{"n", "numbers", "", "numbers"},
	{"o", "coordinates", "", "coordinates"},
	{"r", "turn", "", "turn"},
	{"R", "mirror", "", "mirror"},
	{"z", "fullscreen", "", "fullscreen"},
	{"?", "sheet", "keys", "keys"},
}

// Command returns what a key does now, or "" if it is the page's.
func (p *Player) Command(key string, shift bool) (command, argument string) {
	if key == "Escape" {
		return p.escape(), ""
	}
	if from, to := p.Book(); p.Cursor == nil || p.Mode == ModeDiagram || to > from {
		return "", ""
	}
	if shift && len(key) > 1 {
		key = "Shift+" + key
	}
	if p.Exploring {
		switch key {
		case "ArrowLeft":
			return "focus", "-1,0"
		case "ArrowRight":
			return "focus", "1,0"
		case "ArrowUp":
			return "focus", "0,-1"
		case "ArrowDown":
			return "focus", "0,1"
		case "Enter", " ":
			return "play", p.focus.String()
		case "Shift+Enter":
			return "find", p.PointName(p.focus)
		case "Shift+ArrowLeft":
			return "previous", ""
		case "Shift+ArrowRight":
			return "next", ""
		}
	}
	for _, shortcut := range Shortcuts {
		if key != "" && strings.Contains(","+shortcut.Keys+",", ","+key+",") {
			return shortcut.Command, shortcut.Argument
		}
	}
	return "", ""
}

// escape returns the command that leaves the innermost thing that is open.
func (p *Player) escape() string {
	switch {
	case p.Message != "":
		return "dismiss"
	case p.Sheet != "":
		return "sheet"
	case p.Exploring:
		return "explore"
	case p.Reading:
		return "figures"
	case p.Cursor != nil && p.Cursor.Trying() && !p.Locked():
		return "record"
	}
	return ""
}
