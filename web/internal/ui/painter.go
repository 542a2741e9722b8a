//go:build js

package ui

import (
	"syscall/js"

	"sgfplayer/sgf/diagram"
)

// A painter keeps a few paths up to date by setting just the attributes that
// differ. vecty makes the elements, but would spend six calls into JavaScript on
// each before it came to those.
type painter struct {
	wanted   []diagram.Shape
	elements []html
	painted  [][]string // each element's attributes
}

func (p *painter) paths() html {
	// vecty keeps the elements that are still needed, and their attributes with them.
	p.painted = append(p.painted[:min(len(p.painted), len(p.wanted))], make([][]string, max(len(p.wanted)-len(p.painted), 0))...)
	p.elements = nil
	var children []child
	for range p.wanted {
		h := svg("path")
		p.elements, children = append(p.elements, h), append(children, h)
	}
	return svg("g", children...)
}

func (p *painter) paint(js.Value) {
	text, value := "", js.ValueOf("")
	for i, h := range p.elements {
		before, now := p.painted[i], p.wanted[i].Attributes
		for at := 0; at < len(before); at += 2 {
			if at >= len(now) || now[at] != before[at] {
				h.Node().Call("removeAttribute", before[at])
			}
		}
		for at := 0; at < len(now); at += 2 {
			if at >= len(before) || now[at] != before[at] || now[at+1] != before[at+1] {
				// A colour's stones and their rims have the same long text.
				if now[at+1] != text {
					text, value = now[at+1], js.ValueOf(now[at+1])
				}
				h.Node().Call("setAttribute", now[at], value)
			}
		}
		p.painted[i] = now
	}
}
