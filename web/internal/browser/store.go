//go:build js

package browser

import "syscall/js"

// The viewer's store has this name in localStorage and in IndexedDB. Either may
// be full or forbidden, and then these functions do nothing.
const storeName = "sgf-player"

// Recall returns the text that Remember stored.
func Recall() (text string) {
	Try(func() { text = Text(Guarded(Window, "localStorage").Call("getItem", storeName)) })
	return text
}

// Remember stores a short text, or for "" removes it.
func Remember(text string) {
	Try(func() {
		if text == "" {
			Guarded(Window, "localStorage").Call("removeItem", storeName)
		} else {
			Guarded(Window, "localStorage").Call("setItem", storeName, text)
		}
	})
}

// Stash stores one large value. It blocks.
func Stash(value js.Value) { inDatabase("readwrite", "put", value, "last") }

// Stashed returns what Stash stored, or undefined. It blocks.
func Stashed() js.Value { return inDatabase("readonly", "get", "last") }

// Unstash removes the database.
func Unstash() { Try(func() { Guarded(Window, "indexedDB").Call("deleteDatabase", storeName) }) }

func inDatabase(mode, method string, arguments ...any) (result js.Value) {
	Try(func() {
		opening := Guarded(Window, "indexedDB").Call("open", storeName, 1)
		defer Listen(opening, func(string, js.Value) {
			opening.Get("result").Call("createObjectStore", "records")
		}, "upgradeneeded")()
		if !outcome(opening, "onsuccess", "onerror") {
			return
		}
		database := opening.Get("result")
		defer database.Call("close")
		transaction := database.Call("transaction", "records", mode)
		request := transaction.Call("objectStore", "records").Call(method, arguments...)
		if outcome(transaction, "oncomplete", "onabort") {
			result = request.Get("result")
		}
	})
	return result
}

func outcome(of js.Value, success, failure string) bool {
	_, ok := Wait(func(succeed, fail js.Value) {
		of.Set(success, succeed)
		of.Set(failure, fail)
	})
	return ok
}
