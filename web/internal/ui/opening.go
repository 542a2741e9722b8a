//go:build js

package ui

import (
	"strings"
	"syscall/js"

	"sgfplayer/web/internal/browser"
)

// drag shows a target while files or a link are held over the player, and opens
// what is dropped.
func (v *View) drag(kind string, event js.Value) {
	transfer := event.Get("dataTransfer")
	if !transfer.Truthy() || !offers(transfer, "Files") && !offers(transfer, "text/uri-list") {
		return
	}
	event.Call("preventDefault")
	before := v.dragDepth > 0
	switch kind {
	case "dragenter":
		v.dragDepth++
	case "dragover":
		v.dragDepth = max(v.dragDepth, 1)
	case "dragleave":
		v.dragDepth = max(v.dragDepth-1, 0)
	case "drop":
		v.dragDepth = 0
		if folders := browser.Folders(transfer); folders != nil {
			v.Background(func() {
				files := browser.Records(folders)
				v.Run(func() { v.openFiles(files) })
			})
		} else {
			v.openTransfer(transfer, "text/uri-list")
		}
	}
	if before != (v.dragDepth > 0) {
		v.p.Epoch++
	}
}

func offers(transfer js.Value, kind string) bool {
	return transfer.Get("types").Call("includes", kind).Bool()
}

// Paste opens the clipboard's files, address or record, if the paste is meant
// for this player.
func (v *View) Paste(event js.Value) {
	focused := v.root.Get("activeElement")
	ours := focused.Truthy() || v.bar != nil || event.Get("target").Equal(v.host.Element())
	if !ours || focused.Truthy() && within(focused, "textarea, input:not(.track)").Truthy() {
		return
	}
	event.Call("preventDefault")
	v.Run(func() { v.openTransfer(event.Get("clipboardData"), "text/plain") })
}

func (v *View) openTransfer(transfer js.Value, textKind string) {
	if files := transfer.Get("files"); files.Length() > 0 {
		v.openFiles(browser.Chosen(files))
	} else {
		v.openText(transfer.Call("getData", textKind).String())
	}
}

// openText opens an address, or text that should be a record.
func (v *View) openText(text string) {
	text = strings.TrimSpace(text)
	if isAddress(text) && !strings.ContainsAny(text, " \n") {
		v.open(text)
	} else if text != "" {
		v.open(browser.List(browser.Given("", text)))
	}
}

func (v *View) openFiles(files js.Value) {
	if files.Length() == 0 {
		v.p.Fail("This folder holds no records. Their names end in .sgf, .gib, .ngf, .ugf, .ugi, .gz or .zip.")
		return
	}
	v.open(files)
}

// open opens an address or a list of files that the reader chose.
func (v *View) open(what any) {
	v.asked++
	if v.bar != nil {
		v.bar.restored = ""
	}
	v.host.Ask(what, browser.Place{})
}

func isAddress(text string) bool {
	return strings.HasPrefix(text, "http://") || strings.HasPrefix(text, "https://")
}
