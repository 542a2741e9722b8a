package main

import (
	"archive/zip"
	"errors"
	"os"
)

// zipFolder packs a folder for a release, where there may be no zip command.
func zipFolder(dir, path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	w := zip.NewWriter(file)
	return errors.Join(w.AddFS(os.DirFS(dir)), w.Close(), file.Close())
}
