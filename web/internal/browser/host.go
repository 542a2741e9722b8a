//go:build js

package browser

import "syscall/js"

// A Host is the element's side of one player: the Connection of web/element.
type Host struct{ js.Value }

// Element returns the <sgf-player>.
func (h Host) Element() js.Value { return h.Get("element") }

// Root returns the element's shadow root.
func (h Host) Root() js.Value { return h.Get("root") }

// Attribute returns one of the element's attributes, or "".
func (h Host) Attribute(name string) string { return Text(h.Element().Call("getAttribute", name)) }

// Emit fires an event on the element; message is that of an error.
func (h Host) Emit(kind, message string) { h.Call("emit", kind, message) }

// Progress moves the bar of a long load.
func (h Host) Progress(fraction float64) { h.Get("progress").Call("set", fraction) }

// A Place is where a record opens, and the encoding to read it in. "" is the
// default of each.
type Place struct{ Game, At, Encoding string }

// Ask has the element open an address, a list of files, or for nil the open
// record again. It returns a promise of whether that worked.
func (h Host) Ask(what any, place Place) js.Value {
	return h.Call("ask", what, Object("game", place.Game, "at", place.At, "encoding", place.Encoding))
}
