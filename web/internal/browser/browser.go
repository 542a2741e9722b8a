//go:build js

// Package browser puts what the engine takes from the browser behind small
// functions: promises, timers, events, decoders and files.
package browser

import "syscall/js"

// Window is the page's global object. Go's own is a private one.
var Window = js.Global().Get("window")

// Document is the page.
var Document = Window.Get("document")

// Guard runs work, and hands a panic to fail as a message. Every entry from
// JavaScript goes through it, because a panic would end all the page's players.
func Guard(work func(), fail func(message string)) {
	defer func() {
		cause := "unknown cause"
		switch problem := recover().(type) {
		case nil:
			return
		case error:
			cause = problem.Error()
		case string:
			cause = problem
		}
		fail("The player failed (" + cause + "). Please report this, with the record.")
	}()
	work()
}

// Try runs work, and reports whether the browser let it finish.
func Try(work func()) (ok bool) {
	Guard(func() { work(); ok = true }, func(string) {})
	return ok
}

// Wait blocks until one of the two functions given to start is called, and
// returns its argument and whether it was the first. Like all that blocks, it
// must be called from a goroutine of its own.
func Wait(start func(succeed, fail js.Value)) (value js.Value, ok bool) {
	done := make(chan struct{}, 2)
	ending := func(succeeded bool) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			if ok = succeeded; len(args) > 0 {
				value = args[0]
			}
			done <- struct{}{}
			return nil
		})
	}
	succeed, fail := ending(true), ending(false)
	defer succeed.Release()
	defer fail.Release()
	start(succeed.Value, fail.Value)
	<-done
	return value, ok
}

// Await blocks until a promise settles, and reports whether it was fulfilled.
func Await(promise js.Value) (js.Value, bool) {
	return Wait(func(succeed, fail js.Value) { promise.Call("then", succeed, fail) })
}

// Breathe blocks until the page has had a turn to paint and to handle input.
func Breathe() {
	// A timer would be held back for a second in a hidden tab.
	channel := Window.Get("MessageChannel").New()
	Wait(func(succeed, _ js.Value) {
		channel.Get("port1").Set("onmessage", succeed)
		channel.Get("port2").Call("postMessage", 0)
	})
	channel.Get("port1").Call("close")
}

// Now returns milliseconds from some fixed moment.
func Now() float64 { return js.Global().Get("performance").Call("now").Float() }

// A Timer calls one function after a delay. The zero Timer is stopped.
type Timer struct {
	callback js.Func
	handle   js.Value
}

// Start replaces whatever the timer was waiting to do.
func (t *Timer) Start(milliseconds float64, then func()) {
	t.Stop()
	t.callback = js.FuncOf(func(js.Value, []js.Value) any {
		t.Stop()
		then()
		return nil
	})
	t.handle = Window.Call("setTimeout", t.callback, milliseconds)
}

// Running reports whether the timer is waiting.
func (t *Timer) Running() bool { return !t.handle.IsUndefined() }

// Stop cancels the timer.
func (t *Timer) Stop() {
	if t.Running() {
		Window.Call("clearTimeout", t.handle)
		t.callback.Release()
		*t = Timer{}
	}
}

// Listen hands a target's events to one handler until the result is called.
// It listens as they go down, since some never come up.
func Listen(target js.Value, handle func(kind string, event js.Value), kinds ...string) (stop func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0].Get("type").String(), args[0])
		return nil
	})
	each := func(method string) {
		for _, kind := range kinds {
			target.Call(method, kind, listener, true)
		}
	}
	each("addEventListener")
	return func() {
		each("removeEventListener")
		listener.Release()
	}
}

// Text returns a string, or "" for null and undefined.
func Text(value js.Value) string {
	if value.Type() != js.TypeString {
		return ""
	}
	return value.String()
}

// Object makes an object of names and values in turn.
func Object(members ...any) js.Value {
	object := js.Global().Get("Object").New()
	for i := 0; i < len(members); i += 2 {
		object.Set(members[i].(string), members[i+1])
	}
	return object
}

// List makes an array.
func List(items ...any) js.Value { return js.Global().Get("Array").Call("of", items...) }

// Forget lets a promise fail quietly.
func Forget(promise js.Value) { promise.Call("catch", js.Global().Get("Object")) }

// Resolve returns an address in full, or "" if it is none.
func Resolve(address string) (full string) {
	Try(func() { full = Window.Get("URL").New(address, Document.Get("baseURI")).Get("href").String() })
	return full
}

// Guarded reads a property whose getter may throw, as those of storage do where
// it is forbidden. A throw from a call is a panic that Try recovers; one from
// Get would end the engine.
func Guarded(object js.Value, name string) js.Value {
	return Window.Get("Reflect").Call("get", object, name)
}
