//go:build js

package engine

import (
	_ "unsafe" // for linkname

	"sgfplayer/web/internal/browser"
)

// Importing runtime/debug for this would bring in fmt and os.
//
//go:linkname setGCPercent runtime/debug.setGCPercent
func setGCPercent(percent int32) (before int32)

// delayCollecting lets the heap reach 12 MB, not 4, while the first board is drawn.
// There is little garbage yet, and the browser would have to compile the collector.
func delayCollecting() {
	usual := setGCPercent(300)
	new(browser.Timer).Start(300, func() { setGCPercent(usual) })
}
