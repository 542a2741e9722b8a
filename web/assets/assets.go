// Package assets carries the built browser files inside the command line.
// web/build puts them in the folder "built" before that is compiled.
package assets

import (
	"embed"
	"errors"
	"io/fs"
)

//go:embed all:built
var built embed.FS

var errNotBuilt = errors.New("this sgfplayer was compiled without the browser files; build it with ./build.sh")

// Dist returns the files of dist/.
func Dist() (fs.FS, error) { return folder("built/dist") }

// Archive returns the scripts and styles of a generated archive's own pages.
func Archive() (fs.FS, error) { return folder("built/archive") }

func folder(name string) (fs.FS, error) {
	if _, err := fs.Stat(built, name); err != nil {
		return nil, errNotBuilt
	}
	return fs.Sub(built, name)
}
