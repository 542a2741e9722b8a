package main

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// A stageBar shows one progress bar after another on the same line.
type stageBar struct {
	terminal io.Writer
	stage    string
	bar      *progressbar.ProgressBar
}

// A bar that cannot be drawn is no reason to stop, so its errors are dropped.
func (s *stageBar) show(stage string, done, total int64) {
	if stage != s.stage {
		s.clear()
		s.stage, s.bar = stage, progressbar.NewOptions64(max(total, 1),
			progressbar.OptionSetWriter(s.terminal), progressbar.OptionSetDescription(stage), progressbar.OptionSetWidth(30),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetRenderBlankState(true), progressbar.OptionClearOnFinish())
	}
	_ = s.bar.Set64(done)
}

func (s *stageBar) clear() {
	if s.bar != nil {
		_ = s.bar.Clear()
	}
}
