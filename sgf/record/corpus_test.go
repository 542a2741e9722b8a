package record_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sgfplayer/sgf"
	"sgfplayer/sgf/board"
	"sgfplayer/sgf/record"
	"sgfplayer/sgf/record/native"
)

const corpus = "../../../shared/corpus"

func corpusFiles(t *testing.T, pattern string) []string {
	paths := must(filepath.Glob(filepath.Join(corpus, pattern)))
	if len(paths) == 0 {
		t.Skip("../shared/corpus is not here")
	}
	return paths
}

func TestCorpusOfOtherFormatsReplays(t *testing.T) {
	for _, path := range corpusFiles(t, "other-formats/*") {
		tree := mustTree(t, must(native.Open(path, record.Options{})), 0)
		position := board.New(tree.Size, board.Wrap{})
		handicap := tree.Root().Points("AB")
		for _, p := range handicap.List() {
			position.Set(p, sgf.Black)
		}
		for n := tree.Root().Child(); n.Valid(); n = n.Child() {
			move := n.Move()
			if move.Point == sgf.Pass {
				continue
			}
			if position.At(move.Point) != sgf.NoColor {
				t.Errorf("%s: move %d is on a stone", path, n.Index())
			}
			position.Play(move.Color, move.Point)
		}
		if tree.Len() < 50 || !tree.Root().Has("PB") || !tree.Root().Has("DT") {
			t.Errorf("%s: %d nodes, and %v", path, tree.Len(), tree.Root().Properties())
		}
	}
}

// Hiding each CA that is true tests the guess on real text.
func TestCorpusEncodingsAreGuessed(t *testing.T) {
	for _, path := range corpusFiles(t, "encodings/*") {
		data := string(must(os.ReadFile(path)))
		declared := mustOpen(t, data)
		if strings.Contains(warnings(t, declared, 0), "repair") {
			t.Errorf("%s: %v", path, mustTree(t, declared, 0).Warnings)
		}
		// The Western files hold a table of letters rather than words.
		if !strings.Contains(path, "western") {
			expect(t, mustOpen(t, strings.Replace(data, "CA[", "XX[", 1)).Encoding(0), declared.Encoding(0))
		}
	}
}

func TestCorpusNames(t *testing.T) {
	checkNames(t, corpusFiles(t, "expected.jsonl")[0])
}

func TestCaseNames(t *testing.T) {
	checkNames(t, "../../testdata/cases/expected.jsonl")
}

func checkNames(t *testing.T, expectations string) {
	for line := range strings.Lines(string(must(os.ReadFile(expectations)))) {
		var row struct {
			File string
			Game int
			Info struct{ Black, White string }
		}
		must(0, json.Unmarshal([]byte(line), &row))
		if row.Info.Black == "" || row.Info.White == "" {
			continue
		}
		r := must(native.Open(filepath.Join(filepath.Dir(expectations), row.File), record.Options{}))
		n := mustTree(t, r, max(row.Game-1, 0)).Find("PB")[0]
		got, want := n.SimpleText("PB")+" "+n.SimpleText("PW"), row.Info.Black+" "+row.Info.White
		expect(t, strings.Join(strings.Fields(got), " "), strings.Join(strings.Fields(want), " "))
	}
}
