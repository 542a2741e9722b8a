//go:build js

package ui

import (
	"syscall/js"

	"sgfplayer/web/internal/player"
	"sgfplayer/web/internal/treegraph"
)

// The graph draws the cells in sight and a margin, and again only when the
// reader scrolls past that margin.
const treeMargin = 8

// A treePort is the part of the graph in sight, in pixels.
type treePort struct{ left, top, width, height int }

func (v *View) showsTree() bool { return v.showsPanel(player.PanelTree) }

func (t treePort) window() treegraph.Window {
	const step = treeMargin * treegraph.Cell
	return treegraph.Window{
		Column: max(t.left/step-1, 0) * treeMargin, Columns: t.width/treegraph.Cell + 3*treeMargin,
		Row: max(t.top/step-1, 0) * treeMargin, Rows: t.height/treegraph.Cell + 3*treeMargin,
	}
}

// treeStamp also brings the current node into sight, so that the window is
// drawn where the graph is about to be scrolled.
func (v *View) treeStamp() stamp {
	if !v.showsTree() {
		v.followed = player.Place{}
		return stamp{}
	}
	if v.followed != v.p.Place() {
		v.followed, v.treeMoved = v.p.Place(), true
		reveal := func(start *int, length, cell int) {
			if at := cell * treegraph.Cell; at < *start+treegraph.Cell/2 || at+treegraph.Cell*3/2 > *start+length {
				*start = max(at-(length-treegraph.Cell)/2, 0)
			}
		}
		reveal(&v.port.left, v.port.width, v.p.Cursor.Depth())
		reveal(&v.port.top, v.port.height, v.p.Entry.Layout().Row(v.p.Cursor.Node()))
	}
	w := v.port.window()
	return stamp{v.p.Steps, w.Columns*w.Rows + w.Column, itoa(w.Row)}
}

func (v *View) tree() html {
	const cell = treegraph.Cell
	layout, w := v.p.Entry.Layout(), v.port.window()
	here := with(svg("rect"), "class", "here", "width", itoa(cell), "height", itoa(cell), "rx", "6",
		"x", itoa((v.p.Cursor.Depth()-w.Column)*cell), "y", itoa((layout.Row(v.p.Cursor.Node())-w.Row)*cell))
	picture := with(svg("svg", here, &drawing{Shapes: layout.Draw(w)}), "width", itoa(w.Columns*cell), "height", itoa(w.Rows*cell), "aria-hidden", "true")
	pixels(pixels(picture, "left", w.Column*cell), "top", w.Row*cell)
	sheet := pixels(pixels(box("div", "", picture), "width", layout.Columns*cell), "height", layout.Rows*cell)
	return with(box("div", "tree", sheet), "part", "tree", "tabindex", "0", "role", "img", "aria-label", v.say("tree"))
}

// tendTree scrolls the graph after the current node.
func (v *View) tendTree() {
	if !v.treeMoved || !v.full() {
		return
	}
	v.treeMoved = false
	tree, before := v.find(".tree"), v.port
	if v.measureTree(tree); v.port.width != before.width || v.port.height != before.height {
		v.followed = player.Place{}
		v.update()
		return
	}
	if v.port != before {
		v.port = before
		tree.Call("scrollTo", before.left, before.top)
	}
}

func (v *View) measureTree(tree js.Value) {
	v.port = treePort{tree.Get("scrollLeft").Int(), tree.Get("scrollTop").Int(), tree.Get("clientWidth").Int(), tree.Get("clientHeight").Int()}
}

func (v *View) clickTree(x, y float64) {
	if n := v.p.Entry.Layout().At(int(x)/treegraph.Cell, int(y)/treegraph.Cell); n.Valid() {
		v.Do("node", itoa(n.Index()))
	}
}
