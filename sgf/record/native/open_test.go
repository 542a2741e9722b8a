package native_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sgfplayer/sgf"
	"sgfplayer/sgf/record"
	"sgfplayer/sgf/record/native"
)

func TestOpenErrors(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "huge.sgf")
	if err := os.WriteFile(huge, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(huge, sgf.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		filepath.Join(folder, "none.sgf"): "No such file.",
		folder:                            "This is a folder, not a file.",
		huge:                              record.ErrTooLarge.Error(),
	} {
		if _, err := native.Open(path, record.Options{}); err == nil || err.Error() != want {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
}

func TestStandardInput(t *testing.T) {
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	stdin := os.Stdin
	os.Stdin = reader
	defer func() { os.Stdin = stdin }()
	go func() {
		defer writer.Close()
		if _, err := writer.WriteString(strings.Repeat("(;GM[1];B[aa])", 10_000)); err != nil {
			t.Error(err)
		}
	}()
	if r, err := native.Open("-", record.Options{}); err != nil || r.Len() != 10_000 {
		t.Errorf("got %v, %v", r, err)
	}
}
