package main

// addViewer adds the viewer page.
func addViewer(dist folder, _ string) {
	dist["index.html"] = replace(read("index.html"), `"dist/`, `"`)
	dist["samples/lesson.sgf"] = read("web/samples/lesson.sgf")
}
