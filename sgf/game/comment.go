package game

import (
	"strings"

	"sgfplayer/sgf"
)

// Comment returns the node's comment for a reader of a language such as
// "pt-BR". Values after the first may be translations, as in C[text][ja:text];
// those that are not continue the plain text.
func Comment(n sgf.Node, language string) string {
	if n.Plain() {
		return ""
	}
	var plain []string
	best, bestFit := "", 0
	for i, raw := range n.Values("C") {
		tag, translation, composed := sgf.Split(raw)
		if i == 0 || !composed || !isLanguageTag(tag) {
			if raw != "" {
				plain = append(plain, sgf.Text(raw))
			}
		} else if fit := languageFit(tag, language); fit > bestFit {
			best, bestFit = sgf.Text(translation), fit
		}
	}
	if bestFit > 0 {
		return best
	}
	return strings.Join(plain, "\n")
}

func isLanguageTag(tag string) bool {
	return len(tag) >= 2 && tag[0]-'a' < 26 && tag[1]-'a' < 26 &&
		(len(tag) == 2 || len(tag) <= 10 && (tag[2] == '-' || tag[2] == '_') && !strings.Contains(tag, " "))
}

func languageFit(tag, language string) int {
	tag, language = Lower(strings.ReplaceAll(tag, "_", "-")), Lower(language)
	switch primary, _, _ := strings.Cut(language, "-"); {
	case tag == language:
		return 3
	case tag == primary:
		return 2
	case tag[:2] == primary:
		return 1
	}
	return 0
}

// Lower lowers ASCII letters, sparing the engine Unicode's case tables.
func Lower(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if c-'A' < 26 {
			lower[i] = c + 'a' - 'A'
		}
	}
	return string(lower)
}

// An Annotation is a judgement of a move or a position.
type Annotation struct {
	ID       string // TE, BM, DO, IT, GB, GW, DM, UC or HO
	Emphatic bool
}

// Annotations returns the node's judgements, that of its move first.
func Annotations(n sgf.Node) (list []Annotation) {
	if n.Plain() {
		return nil
	}
	for _, id := range [...]string{"TE", "BM", "DO", "IT", "GB", "GW", "DM", "UC", "HO"} {
		degree := n.Double(id)
		// TE[] in a root with no move is an event's name left blank.
		if degree > 0 && (id != "TE" || n.Parent().Valid() || n.Move().Color != sgf.NoColor) {
			list = append(list, Annotation{id, degree == 2 && id != "DO" && id != "IT"})
		}
	}
	// Before FF[4], TE then BM meant interesting, and BM then TE doubtful.
	if len(list) > 1 && list[0].ID == "TE" && list[1].ID == "BM" {
		list = list[1:]
		for _, property := range n.Properties() {
			if property.ID == "TE" || property.ID == "BM" {
				list[0] = Annotation{ID: "IT"}
				if property.ID == "BM" {
					list[0].ID = "DO"
				}
				break
			}
		}
	}
	return list
}
