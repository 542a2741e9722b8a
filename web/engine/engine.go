//go:build js

// Package engine serves every player on a page. The element reaches it through
// one function, which takes a player's id, a command and its values.
package engine

import (
	"syscall/js"

	"sgfplayer/web/internal/browser"
	"sgfplayer/web/internal/player"
	"sgfplayer/web/internal/ui"
)

// An instance is one element's player.
type instance struct {
	player *player.Player
	view   *ui.View
	host   browser.Host
	shown  *shelf
	loads  int // counts loads begun or cancelled, so that a slow one can tell it is stale
}

var instances = map[int]*instance{}

// Serve hands the element its way in, and never returns.
func Serve() {
	delayCollecting()
	js.Global().Call("started", js.FuncOf(func(_ js.Value, args []js.Value) (result any) {
		id := args[0].Int()
		browser.Guard(func() { result = dispatch(id, args[1].String(), args[2:]) }, func(message string) {
			if i := instances[id]; i != nil {
				i.view.Run(func() { i.player.Fail(message) })
			}
		})
		return result
	}))
	// A paste goes to the document unless the focus is in a text field.
	browser.Listen(browser.Document, func(_ string, event js.Value) {
		for _, i := range instances {
			browser.Try(func() { i.view.Paste(event) })
		}
	}, "paste")
	select {}
}

func dispatch(id int, command string, values []js.Value) any {
	if command == "create" {
		instances[id] = create(browser.Host{Value: values[0]})
		return nil
	}
	i := instances[id]
	if i == nil {
		return nil
	}
	text := func(at int) string {
		if at >= len(values) {
			return ""
		}
		return browser.Text(values[at])
	}
	switch command {
	case "state":
		return string(i.player.State())
	case "open":
		i.open(values[0], values[1], values[2])
	case "cancel":
		i.loads++
	case "dispose":
		i.loads++
		i.shown.release()
		i.view.Dispose()
		delete(instances, id)
	case "attribute":
		if i.player.Set(text(0), text(1)); i.view.Shown() {
			i.view.Run(func() {})
		}
	case "expect":
		i.player.Expect(text(0), text(1))
	case "fail":
		i.view.Run(func() { i.player.Fail(text(0)) })
	case "tap":
		i.view.Run(func() { i.view.Tap(values[0].Float(), values[1].Float(), values[2].Float(), values[3].Float()) })
	case "key":
		i.view.Run(func() { i.view.Key(text(0), values[1].Bool()) })
	default:
		i.view.Run(func() { i.view.Do(command, text(0)) })
	}
	return nil
}

func create(host browser.Host) *instance {
	p := player.New()
	view := ui.New(p, host)
	if host.Element().Call("hasAttribute", "viewer").Bool() {
		view.BecomeViewer()
	}
	for _, name := range append(player.Attributes[:], "at") {
		if value := host.Attribute(name); value != "" {
			p.Set(name, value)
		}
	}
	p.Set("lang", host.Get("language").String())
	return &instance{player: p, view: view, host: host}
}
