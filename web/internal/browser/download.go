//go:build js

package browser

import "syscall/js"

// Blob wraps text of a media type.
func Blob(text, kind string) js.Value {
	return Window.Get("Blob").New(List(text), Object("type", kind))
}

// Download offers a blob to the reader as a file.
func Download(name string, blob js.Value) {
	urls := Window.Get("URL")
	address := urls.Call("createObjectURL", blob)
	link := Document.Call("createElement", "a")
	link.Set("href", address)
	link.Set("download", name)
	link.Call("click")
	const milliseconds = 60_000 // for the download to start
	Window.Call("setTimeout", urls.Get("revokeObjectURL"), milliseconds, address)
}

// Rasterise turns an SVG into a PNG of three times its size. It blocks, and
// fails where the page's policy forbids images made in the page.
func Rasterise(svg js.Value) (png js.Value, ok bool) {
	const scale = 3
	address := Window.Get("URL").Call("createObjectURL", svg)
	defer Window.Get("URL").Call("revokeObjectURL", address)
	image := Document.Call("createElement", "img")
	image.Set("src", address)
	if _, ok := Await(image.Call("decode")); !ok {
		return js.Null(), false
	}
	width, height := image.Get("width").Int()*scale, image.Get("height").Int()*scale
	canvas := Document.Call("createElement", "canvas")
	canvas.Set("width", width)
	canvas.Set("height", height)
	canvas.Call("getContext", "2d").Call("drawImage", image, 0, 0, width, height)
	png, _ = Wait(func(succeed, _ js.Value) { canvas.Call("toBlob", succeed) })
	return png, png.Truthy()
}
