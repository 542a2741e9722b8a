// Package samples holds the records that ship with the viewer.
package samples

import _ "embed" // for the lesson

// Lesson is the record that the viewer opens with. It is inside the engine so
// that it is there offline and on file:// too.
//
//go:embed lesson.sgf
var Lesson string
