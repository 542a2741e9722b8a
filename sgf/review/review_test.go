package review_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"testing"

	"sgfplayer/sgf/internal/sgftest"
	"sgfplayer/sgf/record"
	"sgfplayer/sgf/record/native"
	"sgfplayer/sgf/review"
)

func kaTrain(json string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(json))
	w.Close()
	text := base64.StdEncoding.EncodeToString(packed.Bytes())
	return "KT[a][b][" + text[:10] + "\\\n" + text[10:] + "]"
}

func describe(e review.Evaluation) string {
	if e.HasLead {
		return fmt.Sprintf("%.4g%+g", e.WinRate, e.Lead)
	}
	return fmt.Sprintf("%.4g", e.WinRate)
}

func TestLayouts(t *testing.T) {
	const moves = "\nmove D17 visits 28 winrate 4112 scoreMean 1.5 pv D17 C17 info move pass winrate 1 info move Q4 visits 2 winrate 3000]"
	for _, row := range []struct{ name, nodes, want string }{
		{"Sabaki", ";W[aa]SBKV[39.15]", "0.3915"},
		{"Lizzie after Black", ";B[aa]LZ[KataGo 60.0 1.2k 2.5 9" + moves, "0.6-2.5 dc:0.5888-1.5 pp:0.7"},
		{"Lizzie after White", ";W[aa]LZ[KataGo 60.0 148 2.5 9" + moves, "0.4+2.5 dc:0.4112+1.5 pp:0.3"},
		{"Lizzie with no score", ";B[aa]LZ[Leela Zero 0.17 55,5 3m\n]", "0.555"},
		{"Lizzie's root", "LZOP[k 55 10]", "0.45"},
		{"Lizzie's root with White to play", "PL[W]LZOP[k 55 10]", "0.55"},
		{"KaTrain", ";B[aa]" + kaTrain(`{"note": "\"}", "moves": {"Q4": {"move": "Q4", "order": 1, "winrate": 5e-02, "pv": ["Q4"]},
			"D17": {"move": "D17", "order": 0, "winrate": 0.4}}, "root": {"winrate": 0.41, "scoreLead": -0.5}}`), "0.41-0.5 dc:0.4 pp:0.05"},
		{"KaTrain damaged", "KT[a][b][AAAA]SBKV[50]", "0.5"},
		{"KaTrain with no root", kaTrain(`{"root": null}`), ""},
		{"values that do not fit", "SBKV[101];LZ[x];KT[a]", ""},
	} {
		tree := sgftest.Open(t, "(;"+row.nodes+")").Tree
		got, found := "", review.Read(tree, native.Platform{})
		if a := found.At(tree.Node(tree.Len() - 1)); a != nil {
			got = describe(a.Evaluation)
			for _, candidate := range a.Candidates {
				got += " " + candidate.Point.String() + ":" + describe(candidate.Evaluation)
			}
		}
		if got != row.want || (found == nil) != (got == "") {
			t.Errorf("%s: %s", row.name, got)
		}
	}
}

func TestMistakes(t *testing.T) {
	tree := sgftest.Open(t, "(;SBKV[50];B[aa]SBKV[40];W[bb]SBKV[70];B[cc]SBKV[69];W[dd];B[ee]SBKV[10];W[ff]SBKV[15])").Tree
	got := ""
	for _, mistake := range review.Read(tree, native.Platform{}).Mistakes(tree.Root(), 2) {
		got += fmt.Sprintf("%d:%.2f ", mistake.Node.Index(), mistake.Loss)
	}
	if got != "2:0.30 1:0.10 " {
		t.Error(got)
	}
}

// A rate read for the wrong side would swing from move to move.
func TestCorpusRatesAreSteady(t *testing.T) {
	for _, path := range sgftest.Files(t, "../shared/corpus/ai/*") {
		r, err := native.Open(path, record.Options{})
		if err != nil {
			t.Fatal(err)
		}
		tree, _ := r.Tree(0)
		found := review.Read(tree, native.Platform{})
		if (found != nil) != (len(tree.Find("KT", "LZ", "SBKV")) > 0) {
			t.Errorf("%s: the analysis was not read", path)
		}
		pairs, swings := 0, 0
		for n := tree.Root(); n.Valid(); n = n.Child() {
			if a, b := found.At(n), found.At(n.Child()); a != nil && b != nil {
				if pairs++; max(a.WinRate-b.WinRate, b.WinRate-a.WinRate) > 0.4 || max(a.Lead-b.Lead, b.Lead-a.Lead) > 15 {
					swings++
				}
			}
		}
		if swings > pairs/4 {
			t.Errorf("%s: %d swings in %d moves", path, swings, pairs)
		}
	}
}
