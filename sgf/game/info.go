package game

import (
	"slices"
	"strings"

	"sgfplayer/sgf"
)

// Info is a game's details. Absent text is "", and absent numbers are nil.
type Info struct {
	Black, White         string
	BlackRank, WhiteRank string
	BlackTeam, WhiteTeam string
	Title, Event, Round  string
	Date, Place          string
	Rules, Overtime      string
	Result               string // in short form when it can be understood
	Opening, Comment     string
	Annotator, Recorder  string
	Source, Copyright    string

	ProblemType, Difficulty, Collection string

	Komi, MainTime *float64
	Handicap       int
}

// A Field is one of Info's texts.
type Field struct {
	Name string // as in the state
	IDs  string // the properties that hold it, two letters each, the preferred first
	Text *string
}

// Fields lists the texts in the order that they are shown.
func (i *Info) Fields() []Field {
	return []Field{
		{"title", "GN", &i.Title}, {"black", "PB", &i.Black}, {"blackRank", "BR", &i.BlackRank},
		{"blackTeam", "BT", &i.BlackTeam}, {"white", "PW", &i.White}, {"whiteRank", "WR", &i.WhiteRank},
		{"whiteTeam", "WT", &i.WhiteTeam}, {"event", "EV", &i.Event}, {"round", "RO", &i.Round},
		{"date", "DT", &i.Date}, {"place", "PC", &i.Place}, {"result", "RE", &i.Result},
		{"rules", "RU", &i.Rules}, {"overtime", "OT", &i.Overtime}, {"opening", "ON", &i.Opening},
		{"problemType", "PTGE", &i.ProblemType}, {"difficulty", "PDDI", &i.Difficulty},
		{"collection", "KK", &i.Collection}, {"annotator", "AN", &i.Annotator},
		{"recorder", "US", &i.Recorder}, {"source", "SO", &i.Source},
		{"copyright", "CP", &i.Copyright}, {"comment", "GC", &i.Comment},
	}
}

func hasInfo(n sgf.Node) bool {
	return hasAny(n, "PB", "PW", "BR", "WR", "BT", "WT", "GN", "EV", "RO", "DT", "PC", "RE", "RU", "OT",
		"ON", "AN", "US", "SO", "CP", "GC", "KM", "HA", "TM")
}

// An infoLink is a node with game details, and the others that fill its gaps.
// The format allows one on a line, but real files spread them over several.
type infoLink struct {
	game     *Game
	node     sgf.Node
	fallback *infoLink
	depth    int
	merged   *Info
}

// Of a line with details in every node, only the first few and the latest
// count, so that reading them does not take longer with each step.
const maxInfoLinks = 16

// under returns the link for a node further down the line.
func (l *infoLink) under(n sgf.Node) *infoLink {
	if l.depth == maxInfoLinks {
		l = l.fallback
	}
	return &infoLink{game: l.game, node: n, fallback: l, depth: l.depth + 1}
}

// Info returns the details of the game that the current line belongs to. They
// must not be changed; the pointer stays the same until a node gives more.
func (c *Cursor) Info() *Info { return c.top().info.read() }

func (l *infoLink) read() *Info {
	if l.merged != nil {
		return l.merged
	}
	info := &Info{}
	fields, root := info.Fields(), l.game.Tree.Root()
	for link := l; link != nil; link = link.fallback {
		info.fill(fields, link.node, l.game.fox)
	}
	if info.Event == "" {
		info.Event = eventInTE(root)
	}
	if info.Date == "" {
		info.Date = dateInRD(root)
	}
	info.Date, info.Result = tidyDate(info.Date), ShortResult(info.Result)
	l.merged = info
	return info
}

// fill takes from n whatever is still missing.
func (i *Info) fill(fields []Field, n sgf.Node, fox bool) {
	for _, field := range fields {
		for ids := field.IDs; ids != "" && *field.Text == ""; ids = ids[2:] {
			*field.Text = infoText(n, ids[:2])
		}
	}
	if komi, ok := readKomi(n, fox); ok && i.Komi == nil {
		i.Komi = &komi
	}
	if seconds, ok := n.Real("TM"); ok && i.MainTime == nil {
		i.MainTime = &seconds
	}
	if stones, _ := n.Number("HA"); i.Handicap == 0 {
		i.Handicap = max(stones, 0)
	}
}

func infoText(n sgf.Node, id string) string {
	var texts []string
	for _, raw := range n.Values(id) {
		text := sgf.SimpleText(raw)
		if id == "GC" {
			text = sgf.Text(raw)
		}
		if text = strings.TrimSpace(text); text != "" {
			texts = append(texts, text)
		}
	}
	switch {
	case texts == nil:
		return ""
	case id == "DT":
		return strings.Join(slices.Compact(texts), ",")
	case id == "GC":
		return strings.Join(texts, "\n")
	}
	return texts[0]
}

// Korean and Chinese sites write the event in the root's TE and the date in RD.
func eventInTE(root sgf.Node) string {
	if root.Double("TE") != 0 {
		return ""
	}
	return infoText(root, "TE")
}

func dateInRD(root sgf.Node) string {
	date := infoText(root, "RD")
	if stamps, _ := ParseDate(date); stamps == nil {
		return ""
	}
	return date
}

func fromFox(root sgf.Node) bool {
	return strings.Contains(Lower(strings.Join(root.Values("AP"), " ")), "foxwq")
}

// readKomi undoes the hundredths that Fox and others write. Quarters there
// count stones, which are worth two points.
func readKomi(n sgf.Node, fox bool) (float64, bool) {
	whole, ok := n.Number("KM")
	if !ok || whole%25 != 0 || !fox && whole < 100 {
		return n.Real("KM")
	}
	if whole%50 != 0 {
		whole *= 2
	}
	return float64(whole) / 100, true
}
