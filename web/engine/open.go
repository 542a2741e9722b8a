//go:build js

package engine

import (
	"syscall/js"

	"sgfplayer/sgf"
	"sgfplayer/sgf/record"
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
)

// A shelf holds the library made of one of the element's sources, for as long
// as any player shows it or waits for it.
type shelf struct {
	source   int
	encoding string
	users    int
	ready    chan struct{} // closed once library or err is set
	library  *player.Library
	err      error
}

var shelves []*shelf

// borrow returns the library of a source, opening it if no other player has. It blocks.
func borrow(source js.Value, encoding string, progress func(done, total int)) *shelf {
	id := source.Get("id").Int()
	for _, s := range shelves {
		if s.source == id && s.encoding == encoding {
			s.users++
			<-s.ready
			return s
		}
	}
	s := &shelf{source: id, encoding: encoding, users: 1, ready: make(chan struct{})}
	shelves = append(shelves, s)
	browser.Guard(func() {
		s.library, s.err = player.NewLibrary(browser.Platform{}, filesOf(source), record.Options{Encoding: encoding, Progress: progress})
	}, func(message string) { s.err = sgf.Error(message) })
	close(s.ready)
	return s
}

func (s *shelf) release() {
	if s == nil {
		return
	}
	s.users--
	for at := range shelves {
		if last := len(shelves) - 1; shelves[at] == s && s.users == 0 {
			shelves[at], shelves[last] = shelves[last], nil
			shelves = shelves[:last]
			return
		}
	}
}

func filesOf(source js.Value) []record.File {
	parts := source.Get("parts")
	files := make([]record.File, parts.Length())
	for at := range files {
		part := parts.Index(at)
		data := part.Get("data")
		file := record.File{Name: part.Get("name").String(), Text: data.Type() == js.TypeString}
		if file.Text {
			data = js.Global().Get("TextEncoder").New().Call("encode", data)
		}
		file.Data = browser.AppendBytes(nil, data)
		files[at] = file
	}
	return files
}

// open shows a source at a place, or where the attributes say if that is null,
// and then calls done with any failure. Unless it has to wait for the browser to
// unpack, it is over before the element's call returns.
func (i *instance) open(source, at, done js.Value) {
	i.loads++
	if source.IsNull() {
		if !i.view.OpenDefault() {
			done.Invoke()
		}
		return
	}
	load := i.loads
	go browser.Guard(func() {
		s := borrow(source, i.place(at).Encoding, i.progress())
		place, err := i.place(at), s.err // the attributes may have changed meanwhile
		if err == nil && load == i.loads {
			err = i.player.Show(s.library, place.Game, place.At)
		}
		if err != nil || load != i.loads {
			s.release()
			if err != nil {
				done.Invoke(nameOf(source) + err.Error())
			}
			return
		}
		i.shown.release()
		i.shown = s
		// Packed analysis takes a while, so the board does not wait for it.
		if !i.player.Entry.Packed() {
			i.player.ReadReview()
		}
		i.view.Run(func() { i.view.Opened(source, place.Encoding) })
		if i.player.Entry.NeedsReview() {
			i.player.ReadReview()
			i.view.Run(func() {})
		}
		collectSoon()
		done.Invoke()
	}, func(message string) { done.Invoke(message) })
}

func (i *instance) place(at js.Value) browser.Place {
	read := i.host.Attribute
	if !at.IsNull() {
		read = func(name string) string { return browser.Text(at.Get(name)) }
	}
	return browser.Place{Game: read("game"), At: read("at"), Encoding: read("encoding")}
}

// nameOf returns the start of a message about a source of one named file.
func nameOf(source js.Value) string {
	if parts := source.Get("parts"); parts.Length() == 1 && parts.Index(0).Get("name").Truthy() {
		return parts.Index(0).Get("name").String() + ": "
	}
	return ""
}

// progress moves the bar of a long load, and lets the page paint it.
func (i *instance) progress() func(done, total int) {
	const interval = 80 // milliseconds
	painted := browser.Now()
	return func(done, total int) {
		if browser.Now()-painted > interval {
			i.host.Progress(float64(done) / float64(max(total, 1)))
			browser.Breathe()
			painted = browser.Now()
		}
	}
}
