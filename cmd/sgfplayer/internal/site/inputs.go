package site

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"sgfplayer/cmd/sgfplayer/internal/site/output"
	"sgfplayer/cmd/sgfplayer/internal/site/pages"
	"sgfplayer/sgf/record"
)

// An input is a file to read.
type input struct {
	path string // as the user would write it
	name string // slashed, within the folder that was given
	size int64
}

// An OverlapError refuses to build where that would change an input.
type OverlapError struct{ Input, Output string }

func (e OverlapError) Error() string {
	return fmt.Sprintf("%s is where the site in %s would be written, and inputs are never changed; choose another output folder", e.Input, e.Output)
}

// A finder lists the files in the inputs. It follows links, and enters no folder twice.
type finder struct {
	output     string
	outputInfo fs.FileInfo // nil until the folder exists
	entered    map[string]bool
	files      []input
	failures   []Message
}

func newFinder(output string) *finder {
	f := &finder{output: output, entered: map[string]bool{}}
	if info, err := os.Stat(output); err == nil {
		f.outputInfo = info
	}
	return f
}

func (f *finder) isOutput(info fs.FileInfo) bool {
	return f.outputInfo != nil && os.SameFile(info, f.outputInfo)
}

// guard refuses a path that is the output folder, or lies in a part of it that the site is written to.
func (f *finder) guard(given string) error {
	below := ""
	for at := resolve(given); ; at, below = filepath.Dir(at), filepath.Base(at) {
		if info, err := os.Stat(at); err == nil && f.isOutput(info) {
			if below == "" || strings.EqualFold(below, output.StateFolder) || pages.Claims(below) {
				return OverlapError{given, f.output}
			}
			return nil
		}
		if at == filepath.Dir(at) {
			return nil
		}
	}
}

// resolve returns the absolute path with no links in it, as far as there is one.
func resolve(given string) string {
	if !filepath.IsAbs(given) {
		// Joining would drop a ".." before the links ahead of it were followed.
		if here, err := os.Getwd(); err == nil && filepath.VolumeName(given) == "" {
			given = here + string(filepath.Separator) + given
		}
	}
	if resolved, err := filepath.EvalSymlinks(given); err == nil {
		return resolved
	}
	return filepath.Clean(given)
}

// add takes a file whatever its name, and from a folder those named like records.
func (f *finder) add(given string) error {
	if given == "-" {
		f.files = append(f.files, input{path: given, name: given})
		return nil
	}
	info, err := os.Stat(given)
	if err != nil {
		f.fail(given, err)
		return nil
	}
	if err := f.guard(given); err != nil {
		return err
	}
	if info.IsDir() {
		return f.walk(given, "")
	}
	f.files = append(f.files, input{given, filepath.Base(given), info.Size()})
	return nil
}

func (f *finder) walk(folder, name string) error {
	resolved := resolve(folder)
	if f.entered[resolved] {
		return nil
	}
	f.entered[resolved] = true
	entries, err := os.ReadDir(folder)
	if err != nil {
		f.fail(folder, err)
	}
	prefix := strings.TrimSuffix(folder, string(filepath.Separator)) + string(filepath.Separator)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX" {
			continue
		}
		if err := f.visit(input{path: prefix + entry.Name(), name: path.Join(name, entry.Name())}, entry); err != nil {
			return err
		}
	}
	return nil
}

func (f *finder) visit(found input, entry fs.DirEntry) error {
	info, err := os.Stat(found.path)
	switch {
	case err != nil:
		f.fail(found.path, err)
		return nil
	case info.IsDir() && (f.isOutput(info) || isSite(found.path)):
		return nil
	case !info.IsDir() && !record.HasRecordExtension(found.name):
		return nil
	}
	if entry.Type()&fs.ModeSymlink != 0 {
		if err := f.guard(found.path); err != nil {
			return err
		}
	}
	switch {
	case info.IsDir():
		return f.walk(found.path, found.name)
	case info.Mode().IsRegular():
		found.size = info.Size()
		f.files = append(f.files, found)
	default: // Reading a pipe could wait for ever.
		f.failures = append(f.failures, Message{found.path, "This is not an ordinary file."})
	}
	return nil
}

// isSite reports whether folder is an earlier build, whose downloads would bring removed games back.
func isSite(folder string) bool {
	_, err := os.Stat(filepath.Join(folder, output.StateFolder, bookName))
	return err == nil
}

func (f *finder) fail(name string, err error) {
	text := "This could not be read: " + errors.Unwrap(err).Error() + "."
	if errors.Is(err, fs.ErrNotExist) {
		text = "No such file or folder."
	}
	f.failures = append(f.failures, Message{name, text})
}
