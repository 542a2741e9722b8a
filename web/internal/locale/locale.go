// Package locale holds the player's words, one catalogue for each language.
package locale

import (
	_ "embed" // for the catalogues
	"strings"

	"sgfplayer/sgf/game"
)

// A catalogue's lines are "key = text". {1} and {2} stand for arguments, and
// "one|other" chooses by whether the first argument is 1.
var (
	//go:embed en.txt
	english string
	//go:embed ja.txt
	japanese string
	//go:embed ko.txt
	korean string
	//go:embed zh-Hans.txt
	simplified string
	//go:embed zh-Hant.txt
	traditional string
	//go:embed de.txt
	german string
	//go:embed fr.txt
	french string
	//go:embed es.txt
	spanish string
	//go:embed ru.txt
	russian string
)

// catalogue returns "" for a language that has none. Catalogues must be strings,
// which the build spells out to keep package embed out of the engine.
func catalogue(tag string) string {
	switch tag {
	case "en":
		return english
	case "ja":
		return japanese
	case "ko":
		return korean
	case "zh-Hans":
		return simplified
	case "zh-Hant":
		return traditional
	case "de":
		return german
	case "fr":
		return french
	case "es":
		return spanish
	case "ru":
		return russian
	}
	return ""
}

// Words is one language's catalogue.
type Words struct {
	Tag   string // such as "de" or "zh-Hant"
	texts map[string]string
}

// Languages lists each catalogue's tag and then its language's own name.
var Languages = []string{
	"en", "English", "ja", "日本語", "ko", "한국어", "zh-Hans", "简体中文", "zh-Hant", "繁體中文",
	"de", "Deutsch", "fr", "Français", "es", "Español", "ru", "Русский",
}

var loaded []*Words

// For returns the catalogue that best fits a language tag, or else English.
func For(language string) *Words {
	language = game.Lower(strings.ReplaceAll(language, "_", "-")) + "-"
	tag, _, _ := strings.Cut(language, "-")
	if tag == "zh" {
		tag = "zh-Hans"
		for _, traditional := range [...]string{"-hant-", "-tw-", "-hk-", "-mo-"} {
			if strings.Contains(language, traditional) && !strings.Contains(language, "-hans-") {
				tag = "zh-Hant"
			}
		}
	}
	for _, words := range loaded {
		if words.Tag == tag {
			return words
		}
	}
	if catalogue(tag) == "" {
		return For("en")
	}
	lines := strings.Split(catalogue(tag), "\n")
	words := &Words{Tag: tag, texts: make(map[string]string, len(lines))}
	for _, line := range lines {
		if key, text, ok := strings.Cut(line, " = "); ok {
			words.texts[key] = strings.TrimSuffix(text, "\r")
		}
	}
	loaded = append(loaded, words)
	return words
}

// Say returns the text for a key, with the arguments in their places.
func (w *Words) Say(key string, arguments ...string) string {
	text := w.texts[key]
	if len(arguments) == 0 {
		return text
	}
	if one, other, varies := strings.Cut(text, "|"); varies && arguments[0] == "1" {
		text = one
	} else if varies {
		text = other
	}
	said := ""
	for {
		before, after, found := strings.Cut(text, "{")
		if said += before; !found {
			return said
		}
		said, text = said+arguments[after[0]-'1'], after[2:]
	}
}
