//go:build js

package ui

import (
	"github.com/hexops/vecty"

	"sgfplayer/sgf/diagram"
)

// A drawing is a component that shows shapes, and skips while they are the same.
type drawing struct {
	vecty.Core
	Shapes []diagram.Shape `vecty:"prop"`
}

// Render implements vecty.Component.
func (d *drawing) Render() vecty.ComponentOrHTML { return svg("g", render(d.Shapes)...) }

// SkipRender implements vecty.RenderSkipper.
func (d *drawing) SkipRender(before vecty.Component) bool {
	a, b := diagram.Shape{Children: d.Shapes}, diagram.Shape{Children: before.(*drawing).Shapes}
	return a.Equal(&b)
}

// Copy implements vecty.Copier.
func (d *drawing) Copy() vecty.Component { return &drawing{Shapes: d.Shapes} }

// drawings splits shapes into small groups, so that adding one move number
// does not revisit hundreds.
func drawings(shapes []diagram.Shape) html {
	const groupSize = 16
	var groups []child
	for start := 0; start < len(shapes); start += groupSize {
		groups = append(groups, &drawing{Shapes: shapes[start:min(start+groupSize, len(shapes))]})
	}
	return svg("g", groups...)
}

const svgNamespace = "http://www.w3.org/2000/svg"

func svg(tag string, children ...child) html {
	h := vecty.Tag(tag, children...)
	vecty.Namespace(svgNamespace).Apply(h)
	return h
}

func render(shapes []diagram.Shape) []child {
	children := make([]child, len(shapes))
	for i := range shapes {
		shape := &shapes[i]
		h := with(svg(shape.Tag, render(shape.Children)...), shape.Attributes...)
		if shape.Text != "" {
			property(h, "textContent", shape.Text)
		}
		children[i] = h
	}
	return children
}
