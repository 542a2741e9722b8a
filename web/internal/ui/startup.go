//go:build js

package ui

import (
	"syscall/js"

	"sgfplayer/sgf"
	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
	"sgfplayer/web/internal/viewer"
	"sgfplayer/web/samples"
)

func pageQuery() viewer.Query {
	return append(viewer.ParseQuery(location("hash")), viewer.ParseQuery(location("search"))...)
}

func placeIn(q viewer.Query) browser.Place {
	return browser.Place{Game: q.Get("game"), At: q.Get("at"), Encoding: q.Get("encoding")}
}

// BecomeViewer makes the player the whole of the viewer page, giving its
// element the stored settings and those of the page's address.
func (v *View) BecomeViewer() {
	b := &bar{View: v}
	v.bar = b
	if _, b.embedded = pageQuery().Lookup("embed"); !b.embedded {
		b.memory, b.stores = viewer.Recall(browser.Recall())
		b.install()
	} else {
		b.setAttribute("viewer", "embed")
	}
	b.setAttribute("lang", browser.Window.Get("navigator").Get("language").String())
	b.applySettings(b.memory)
	b.applySettings(pageQuery())
	v.stops = append(v.stops, browser.Listen(browser.Window, func(string, js.Value) {
		v.Run(func() {
			b.applySettings(pageQuery())
			v.OpenDefault()
		})
	}, "hashchange"))
}

func (b *bar) applySettings(q viewer.Query) {
	for _, name := range append(player.Attributes[:], "lang") {
		if value := q.Get(name); value != "" {
			b.setAttribute(name, value)
		}
	}
	b.settings = nil
}

// install makes the hosted viewer work offline, and take the files that the
// system opens with it.
func (b *bar) install() {
	browser.Try(func() {
		if workers := browser.Guarded(browser.Window.Get("navigator"), "serviceWorker"); b.hosted() && location("protocol") != "file:" {
			browser.Forget(workers.Call("register", "service-worker.js"))
		}
	})
	launches := browser.Window.Get("launchQueue")
	if !launches.Truthy() {
		return
	}
	launches.Call("setConsumer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		b.Background(func() {
			handles, files := args[0].Get("files"), browser.List()
			for i := range handles.Length() {
				if file, ok := browser.Await(handles.Index(i).Call("getFile")); ok {
					files.Call("push", browser.Given(file.Get("name").String(), file))
				}
			}
			if files.Length() > 0 {
				b.open(files)
			}
		})
		return nil
	}))
}

// OpenDefault opens the record that the page's address names, else the last
// one, else the sample. It reports false outside the viewer, which has no default.
func (v *View) OpenDefault() bool {
	b := v.bar
	if b == nil {
		return false
	}
	query, asked := pageQuery(), v.asked
	place, src := placeIn(query), query.Get("src")
	v.Background(func() {
		what, key := js.ValueOf(src), ""
		switch packed := query.Get("sgf"); {
		case packed != "":
			// Of a link cut short, the part that is there opens with a warning.
			text, _ := browser.Platform{}.Inflate("deflate-raw", viewer.Unpack(packed), sgf.MaxBytes)
			what = browser.List(browser.Given("The link", string(text)))
		case src == "":
			what, key = b.lastRecord()
		case browser.Resolve(src) == b.memory.Get("record"):
			key = b.memory.Get("record")
		}
		if key != "" && key == b.memory.Get("record") && place == (browser.Place{}) {
			// The reader may have been reading the answer.
			if place = placeIn(b.memory); v.p.Mode == player.ModeProblem {
				place.At = ""
			}
		}
		if v.asked == asked {
			b.restored = key
			v.host.Ask(what, place)
		}
	})
	return true
}

const sampleKey = "sample"

// lastRecord returns the stored files and their key, or else the sample. It blocks.
func (b *bar) lastRecord() (what js.Value, key string) {
	if key = b.memory.Get("record"); key != "" && key != sampleKey {
		if last := browser.Stashed(); last.Truthy() && browser.Text(last.Get("key")) == key {
			return last.Get("parts"), key
		}
		if isAddress(key) {
			return js.ValueOf(key), key
		}
	}
	return browser.List(browser.Given("lesson.sgf", samples.Lesson)), sampleKey
}
