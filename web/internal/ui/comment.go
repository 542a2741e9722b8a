//go:build js

package ui

import (
	"strings"

	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
	"sgfplayer/web/internal/player"
	"sgfplayer/web/internal/prose"
)

// commentStamp is the same for all the nodes that have nothing to say.
func (v *View) commentStamp() stamp {
	return stamp{number: v.p.Steps * bit(!v.p.Cursor.Node().Plain() || v.p.Mode == player.ModeProblem)}
}

func (v *View) comment() html {
	p := v.p
	if !p.Panels.Has(player.PanelComment) {
		return nil
	}
	var judgements []child
	for _, words := range p.Judgements() {
		judgements = append(judgements, leaf("span", "", words))
	}
	name := game.Name(p.Cursor.Node())
	return box("div", "",
		when(judgements != nil, box("p", "judgements", judgements...)),
		when(name != "" && !p.Cursor.Trying(), leaf("p", "name", name, "lang", p.Language, "dir", "auto")),
		with(v.prose(p.Comment(), true), "part", "comment"),
		terms(p.CountInWords()),
		v.longLabels(),
	)
}

// prose draws a comment. If it is not live, there is no board for it to act on.
func (v *View) prose(text string, live bool) html {
	p := v.p
	reader := prose.Reader{Markdown: p.Markdown, HasNode: func(name string) bool { return p.Entry.Named(name).Valid() }}
	if live {
		reader.Size = p.Entry.Tree.Size
	}
	text = strings.Trim(text, "\n")
	live = live && !p.Locked()
	var children []child
	if !p.Markdown {
		children = spans(reader.Spans(text), live)
		text = ""
	}
	for _, block := range prose.Blocks(text) {
		var h html
		switch block.Tag {
		case "ul", "ol":
			var items []child
			for _, item := range block.Items {
				items = append(items, box("li", "", spans(reader.Spans(item), live)...))
			}
			h = box(block.Tag, "", items...)
		default:
			h = box(block.Tag, "", spans(reader.Spans(block.Items[0]), live)...)
		}
		children = append(children, h)
	}
	return with(box("div", "comment", children...), "lang", p.Language, "dir", "auto")
}

func spans(list []prose.Span, linksToNodes bool) []child {
	children := make([]child, len(list))
	for i, span := range list {
		switch {
		case span.Kind == prose.Coordinate:
			children[i] = button("coordinate", span.Text, "light", span.Target)
		case span.Kind == prose.Address:
			children[i] = leaf("a", "", span.Text, "href", span.Target, "target", "_blank", "rel", "noopener noreferrer nofollow ugc")
		case span.Kind == prose.NodeLink && linksToNodes:
			children[i] = button("link", span.Text, "link", span.Target)
		case span.Kind == prose.Emphasis:
			children[i] = box("em", "", spans(span.Children, linksToNodes)...)
		case span.Kind == prose.Strong:
			children[i] = box("strong", "", spans(span.Children, linksToNodes)...)
		default:
			children[i] = leaf("span", "", span.Text)
		}
	}
	return children
}

// terms draws labels and texts in turn.
func terms(texts []string) html {
	if texts == nil {
		return nil
	}
	var rows []child
	for i := 0; i < len(texts); i += 2 {
		rows = append(rows, leaf("dt", "", texts[i]), leaf("dd", "", texts[i+1]))
	}
	return box("dl", "", rows...)
}

// longLabels repeats the labels that the board has to set small or shorten.
func (v *View) longLabels() html {
	var rows []string
	for _, label := range v.scene.Markup.Labels {
		if diagram.IsLong(label.Text) && v.scene.Visible.Has(label.Point) {
			rows = append(rows, v.p.PointName(label.Point), label.Text)
		}
	}
	return terms(rows)
}
