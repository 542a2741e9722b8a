package diagram

import (
	"slices"
	"strings"

	"sgfplayer/sgf"
)

// The values of attributes that the element and the command line share, the default first.
var (
	Modes         = []string{"player", "diagram", "problem", "guess", "figures"}
	Themes        = []string{"auto", "light", "dark", "book"}
	CommentStyles = []string{"plain", "markdown"}
)

// Panels names what can stand beside the board.
var Panels = []string{"names", "comment", "details", "tree", "review", "contents", "properties", "autoplay"}

// BadValue returns the refusal of an attribute's value.
func BadValue(name, value, choices string) error {
	return sgf.Error("“" + value + "” is not a value of " + name + ". Use " + choices + ".")
}

// Choose returns the place of a value among its choices. "" and a wrong value give the first.
func Choose(name, value string, choices []string) (int, error) {
	i := slices.Index(choices, value)
	if i < 0 && value != "" {
		last := len(choices) - 1
		return 0, BadValue(name, value, strings.Join(choices[:last], ", ")+" or "+choices[last])
	}
	return max(i, 0), nil
}

// ChoosePanels returns a bit for each of Panels that a list names. A "+" parts
// names too, since that is how a space is often written in the viewer's address.
func ChoosePanels(name, list string) (set uint, err error) {
	for _, panel := range strings.Split(strings.ReplaceAll(strings.ReplaceAll(list, ",", " "), "+", " "), " ") {
		if panel == "" || panel == "none" {
			continue
		}
		i, err := Choose(name, panel, Panels)
		if err != nil {
			return 0, err
		}
		set |= 1 << i
	}
	return set, nil
}
