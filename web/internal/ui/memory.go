//go:build js

package ui

import (
	"syscall/js"

	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/viewer"
)

// opened notes a new record in the page's title, its address and its store.
func (b *bar) opened(source js.Value) {
	if source.Get("id").Int() == b.source {
		return
	}
	b.source, b.src = source.Get("id").Int(), ""
	key := b.restored
	if url := source.Get("url").String(); isAddress(url) {
		key = url
	}
	if isAddress(key) {
		b.src = key
	}
	title, _ := b.p.Describe(b.p.Entry.Index)
	browser.Document.Set("title", title+" · sgf-player")
	if b.embedded {
		return
	}
	b.focusNext, b.restored = ".frame", ""
	if b.asked > 0 {
		// A reload must not go back to the record that the address named before.
		address := pageAddress()
		if b.src != "" {
			address += "?" + viewer.Query{{Name: "src", Value: b.src}}.String()
		}
		browser.Try(func() { browser.Window.Get("history").Call("replaceState", nil, "", address) })
	}
	if !b.stores {
		return
	}
	if key == "" {
		key = "files-" + itoa(browser.Window.Get("Date").Call("now").Int())
	}
	if key != sampleKey && (key != b.memory.Get("record") || source.Get("url").Truthy()) {
		b.Background(func() {
			browser.Stash(browser.Object("version", viewer.Version, "key", key, "parts", source.Get("parts")))
		})
	}
	b.memory.Set("record", key)
}

// remember stores the position, and the settings that the reader has changed.
// Those that a link set are not the reader's, and are not kept.
func (b *bar) remember() {
	p := b.p
	if !b.stores || p.Cursor == nil {
		return
	}
	before := b.memory.String()
	numbers, coordinates := p.Shown()
	now := viewer.Query{}
	for i, value := range [len(viewer.Settings)]string{p.Theme, p.Language, numbers, coordinates, p.Panels.String()} {
		name := viewer.Settings[i]
		if now.Set(name, value); b.settings != nil && b.settings.Get(name) != value {
			b.memory.Set(name, value)
		}
	}
	b.settings = now
	if b.memory.Get("record") != "" {
		b.memory.Set("game", itoa(p.Entry.Index+1))
		b.memory.Set("encoding", b.encoding)
		b.memory.Set("at", p.Bookmark().Path())
	}
	if after := b.memory.String(); after != before || b.stored != b.memory.Get("record") {
		b.stored = b.memory.Get("record")
		browser.Remember(after)
	}
}

// forget empties the store. It stays empty until the reader opens a record or changes a setting.
func (b *bar) forget() {
	browser.Remember("")
	browser.Unstash()
	b.memory, b.stores = viewer.Recall("")
	b.stored, b.note = "", b.say("viewer.forgotten")
}
