package player

// A Shortcut is a key and the command that it gives.
type Shortcut struct {
	Key               string // as KeyboardEvent.key has it, after "Shift+" if that matters
	Command, Argument string
}

// Shortcuts lists the keys of the focused player.
var Shortcuts = []Shortcut{
	{"ArrowRight", "next", ""},
	{"ArrowLeft", "previous", ""},
	{"PageDown", "forward", ""},
	{"Shift+ArrowRight", "forward", ""},
	{"PageUp", "back", ""},
	{"Shift+ArrowLeft", "back", ""},
	{"Home", "first", ""},
	{"End", "last", ""},
	{"ArrowDown", "variation", "1"},
	{"ArrowUp", "variation", "-1"},
}

// Command returns what a key does now, or "" if it is the page's.
func (p *Player) Command(key string, shift bool) (command, argument string) {
	switch {
	case key == "Escape" && p.Message != "":
		return "dismiss", ""
	case key == "Escape" && p.Sheet != "":
		return "sheet", ""
	case p.Cursor == nil || p.Mode == ModeDiagram:
		return "", ""
	case shift && len(key) > 1:
		key = "Shift+" + key
	}
	for _, shortcut := range Shortcuts {
		if shortcut.Key == key {
			return shortcut.Command, shortcut.Argument
		}
	}
	return "", ""
}
