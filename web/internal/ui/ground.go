//go:build js

package ui

import (
	"syscall/js"

	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/browser"
)

// A ground is an empty board. It is half of a player's elements, never changes in
// part, and is mostly the same for every player on a page, so it is made once and copied.
type ground struct {
	frame  diagram.Frame
	colors diagram.Palette
}

// A drawnGround is an element that holds a ground.
type drawnGround struct {
	ground
	element js.Value
}

var lastGround drawnGround

// fillGround puts the scene's ground in its layer, unless it is there.
func (v *View) fillGround(layer js.Value) {
	wanted := ground{v.scene.Frame, v.colors}
	if v.ground.ground == wanted && v.ground.element.Equal(layer) {
		return
	}
	if lastGround.ground != wanted {
		lastGround = drawnGround{wanted, build(diagram.Shape{Tag: "g", Children: wanted.frame.Ground(&wanted.colors)})}
	}
	layer.Call("replaceChildren", lastGround.element.Call("cloneNode", true))
	v.ground = drawnGround{wanted, layer}
}

func build(shape diagram.Shape) js.Value {
	element := browser.Document.Call("createElementNS", svgNamespace, shape.Tag)
	for i := 0; i < len(shape.Attributes); i += 2 {
		element.Call("setAttribute", shape.Attributes[i], shape.Attributes[i+1])
	}
	if shape.Text != "" {
		element.Set("textContent", shape.Text)
	}
	for _, child := range shape.Children {
		element.Call("append", build(child))
	}
	return element
}
