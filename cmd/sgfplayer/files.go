package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"sgfplayer/sgf"
	"sgfplayer/sgf/record"
	"sgfplayer/sgf/record/native"
)

// readRecord returns a file as it is, once it is known to hold a game.
func readRecord(path string, stdin io.Reader) (record.File, error) {
	file, source := record.File{Name: "record.sgf"}, stdin
	if path != "-" {
		opened, err := os.Open(path)
		if err != nil {
			return file, err
		}
		defer opened.Close()
		file.Name, source = filepath.Base(path), opened
	}
	var err error
	if file.Data, err = io.ReadAll(io.LimitReader(source, sgf.MaxBytes+1)); err == nil {
		_, err = record.Open(native.Platform{}, []record.File{{Name: file.Name, Data: bytes.Clone(file.Data)}}, record.Options{})
	}
	if err != nil {
		return file, fmt.Errorf("%s: %w", path, err)
	}
	return file, nil
}

// checkFree fails if writing data to path would lose what is there.
func checkFree(path string, data []byte) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if existing, err := os.ReadFile(path); err == nil && bytes.Equal(existing, data) {
		return nil
	}
	return fmt.Errorf("%s is already there and differs; choose another name, or give --force to replace it", path)
}

// writeWhole leaves either the old file or the new one, never a part.
func writeWhole(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".sgfplayer-*")
	if err != nil {
		return err
	}
	defer os.Remove(temporary.Name())
	_, err = temporary.Write(data)
	if err := errors.Join(err, temporary.Chmod(0o644), temporary.Close()); err != nil {
		return err
	}
	return os.Rename(temporary.Name(), path)
}
