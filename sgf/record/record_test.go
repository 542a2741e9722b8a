package record_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"sgfplayer/sgf"
	"sgfplayer/sgf/record"
	"sgfplayer/sgf/record/native"
)

func game(black string) string { return "(;GM[1]PB[" + black + "];B[pd];W[dp])" }

func encode(t testing.TB, label, text string) string {
	t.Helper()
	encoding, err := htmlindex.Get(label)
	if err == nil {
		text, err = encoding.NewEncoder().String(text)
	}
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func open(data string) (*record.Record, error) {
	return record.Open(native.Platform{}, []record.File{{Name: "in", Data: []byte(data)}}, record.Options{})
}

func mustOpen(t testing.TB, data string) *record.Record {
	t.Helper()
	r, err := open(data)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func mustTree(t testing.TB, r *record.Record, i int) *sgf.Tree {
	t.Helper()
	tree, err := r.Tree(i)
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

// list gives each game as "name=black player".
func list(r *record.Record) string {
	var games []string
	for i := range r.Len() {
		games = append(games, r.Name(i)+"="+r.Head(i).Root().SimpleText("PB"))
	}
	return strings.Join(games, " ")
}

// warnings gives each warning of a game as "level:line:column".
func warnings(t *testing.T, r *record.Record, i int) string {
	t.Helper()
	var all []string
	for _, w := range mustTree(t, r, i).Warnings {
		all = append(all, fmt.Sprintf("%s:%d:%d", w.Level, w.Line, w.Column))
	}
	return strings.Join(all, " ")
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func expectError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestRefusals(t *testing.T) {
	for data, want := range map[string]string{
		"":                                      "empty",
		"\uFEFF \r\n":                           "empty",
		"<!DOCTYPE html><p>Sign in (error 403)": "HTML page",
		"<html><script>for(;B[i];)f(C[0])</script>":           "HTML page",
		encode(t, "UTF-16LE", "<html><body>Gone</body>"):      "HTML page",
		`<?xml version="1.0"?><Error>Denied</Error>`:          "XML",
		`<svg xmlns="http://www.w3.org/2000/svg"></svg>`:      "picture",
		`{"error": "not found"}`:                              "JSON",
		`[ {"id": 1} ]`:                                       "JSON",
		"\x89PNG\r\n\x1A\n(;B[aa])":                           "picture",
		"\xFF\xD8\xFF\xE0":                                    "picture",
		"%PDF-1.7":                                            "PDF",
		"Rar!\x1A\x07":                                        "RAR",
		"7z\xBC\xAF\x27\x1C":                                  "7z",
		"\x7FELF\x02\x01\x01\x00\x03\x04":                     "binary",
		"\x1F\x8B\x08":                                        "cut short",
		"PK\x03\x04\x14":                                      "cut short",
		"Dear all, the game (a good one) will follow shortly": "no game record",
	} {
		_, err := open(data)
		expectError(t, err, want)
	}
	_, err := record.Open(native.Platform{}, nil, record.Options{})
	expectError(t, err, "no file")
}

func TestPageThatHoldsARecord(t *testing.T) {
	expect(t, list(mustOpen(t, "<html><script>f(B[i])</script><pre>"+game("Ann")+"</pre>")), "in=Ann")
}

func TestEncodingWarningsGoOnTheirOwnGame(t *testing.T) {
	cut := encode(t, "Big5", "(;CA[Big5]\r\nPB[陳國華")
	r := mustOpen(t, game("Ann")+"\r\n"+encode(t, "GBK", "(;GM[1]\r\n  PB[周思远]PW[何静文])")+game("Zoë")+
		cut[:len(cut)-1]+"])"+encode(t, "Big5", "(;CA[Big5]PB[陳國華])"))
	expect(t, list(r), "in=Ann in=周思远 in=Zoë in=陳國\uFFFD in=陳國華")
	for i, want := range []string{"GB18030 ", "GB18030 note:3:3", "UTF-8 ", "Big5 repair:4:1", "Big5 "} {
		expect(t, r.Encoding(i)+" "+warnings(t, r, i), want)
	}
	expect(t, warnings(t, mustOpen(t, encode(t, "GBK", "(;PB[丙])")), 0), "repair:1:3")
}

func TestEncodingOption(t *testing.T) {
	with := func(file record.File, encoding string) (*record.Record, error) {
		return record.Open(native.Platform{}, []record.File{file}, record.Options{Encoding: encoding})
	}
	r, _ := with(record.File{Data: []byte(encode(t, "KOI8-R", game("Иван")))}, "koi8r")
	expect(t, list(r)+" "+r.Encoding(0)+warnings(t, r, 0), "=Иван KOI8-R")

	r, _ = with(record.File{Data: []byte("(;CA[GBK]PB[Zoë])"), Text: true}, "big5")
	expect(t, list(r)+r.Encoding(0), "=Zoë")

	_, err := with(record.File{Data: []byte(game("Ann"))}, "klingon")
	expectError(t, err, "klingon")
}

func TestSeveralFiles(t *testing.T) {
	files := []record.File{
		{Name: "b.sgf", Data: []byte(game("Ann") + game("Bo"))},
		{Name: "lost.SGF"},
		{Name: "readme.txt", Data: []byte("Enjoy.")},
		{Name: "a.txt", Data: []byte(game("Cy"))},
	}
	r, err := record.Open(native.Platform{}, files, record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, list(r), "b.sgf=Ann b.sgf=Bo a.txt=Cy")
	expect(t, fmt.Sprint(len(r.Skipped())), "2")
	expect(t, warnings(t, r, 0)+"|"+warnings(t, r, 1), "repair:1:1 note:1:1|")
	_, err = r.Tree(3)
	expectError(t, err, "no game 4")

	_, err = record.Open(native.Platform{}, files[1:3], record.Options{})
	expectError(t, err, "“lost.SGF”: This file is empty.")
}

func TestConcurrentUse(t *testing.T) {
	r := mustOpen(t, strings.Repeat(encode(t, "GBK", game("周思远"))+game("Zoë"), 8))
	var group sync.WaitGroup
	for i := range r.Len() {
		group.Go(func() {
			if tree, err := r.Tree(i); err != nil || len(tree.Warnings) != 1-i%2 {
				t.Errorf("game %d: %v %v", i, tree, err)
			}
		})
	}
	group.Wait()
}

func formatSamples(t testing.TB) (texts []string) {
	paths, _ := filepath.Glob("../../testdata/formats/*")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts = append(texts, string(data))
	}
	if len(texts) == 0 {
		t.Fatal("no samples")
	}
	return texts
}

func properties(tree *sgf.Tree) (all [][]sgf.Property) {
	for i := range tree.Len() {
		all = append(all, tree.Node(i).Properties())
	}
	return all
}

func TestOtherFormatsHoweverSaved(t *testing.T) {
	for _, text := range formatSamples(t) {
		for label, name := range map[string]string{
			"UTF-8": "Zoë Müller", "Windows-1252": "Zoë Müller", "UTF-16LE": "Zoë Müller",
			"Shift_JIS": "江田の表", "EUC-KR": "김도현", "GBK": "周思远",
		} {
			named := strings.ReplaceAll(text, "heron", name)
			if label != "Shift_JIS" {
				named = strings.Replace(named, "Lang=SJIS", "Lang="+label, 1)
			}
			want := mustTree(t, mustOpen(t, named), 0)
			expect(t, want.Root().SimpleText("PW"), name)
			for _, data := range []string{"\uFEFF" + named, encode(t, label, strings.ReplaceAll(named, "\n", "\r\n")), gzipped(named)} {
				if got := mustTree(t, mustOpen(t, data), 0); !reflect.DeepEqual(properties(got), properties(want)) {
					t.Errorf("%s: got %v\nwant %v", label, properties(got), properties(want))
				}
			}
		}
	}
}

func TestProgress(t *testing.T) {
	var many []string
	for i := range 2000 {
		many = append(many, fmt.Sprint(i), game("Ann"))
	}
	for _, data := range []string{strings.Repeat(game("Ann"), 200_000), zipped(many...)} {
		calls, last := 0, 0
		progress := func(done, total int) {
			if done < last || done > total || total != len(data) {
				t.Errorf("%d of %d after %d", done, total, last)
			}
			calls, last = calls+1, done
		}
		_, err := record.Open(native.Platform{}, []record.File{{Data: []byte(data)}}, record.Options{Progress: progress})
		if err != nil || calls < 4 || calls > 40 || last < len(data)*3/4 {
			t.Errorf("%d calls, to %d of %d: %v", calls, last, len(data), err)
		}
	}
}

func FuzzOpen(f *testing.F) {
	for _, text := range formatSamples(f) {
		f.Add([]byte(text))
	}
	f.Add([]byte(encode(f, "Shift_JIS", game("江田の表")) + game("Zoë")))
	f.Add([]byte("<p>" + game("Ann")))
	f.Add([]byte(gzipped(game("Ann"))))
	f.Add([]byte(zipped("a.sgf", game("Ann"), "\xC6\xE5.zip", zipped("b.sgf", game("Bo")))))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := open(string(data))
		if err != nil {
			if !strings.HasSuffix(err.Error(), ".") {
				t.Fatalf("not a sentence: %q", err)
			}
			return
		}
		for i := range r.Len() {
			if !r.Head(i).Root().Valid() || r.Encoding(i) == "" || r.Name(i) == "" {
				t.Fatalf("game %d is incomplete", i)
			}
			for _, w := range mustTree(t, r, i).Warnings {
				if w.Line < 1 || w.Column < 1 {
					t.Fatalf("no place: %+v", w)
				}
			}
		}
	})
}

func BenchmarkOpen40MB(b *testing.B) {
	moves := strings.Repeat(";B[pd];W[dp]", 100)
	for _, c := range []struct{ name, label, root string }{
		{"ASCII", "UTF-8", "PB[Ann]PW[Bo]"},
		{"UTF-8", "UTF-8", "PB[周思远]PW[何静文]"},
		{"GBK names", "GBK", "PB[翟翊]PW[邬璟]"},
		{"GBK comments", "GBK", "C[" + strings.Repeat("黑棋在右下角做活，白棋取得外势。", 40) + "]"},
	} {
		b.Run(c.name, func(b *testing.B) {
			one := encode(b, c.label, "(;GM[1]"+c.root+moves+")\n")
			files := []record.File{{Data: []byte(strings.Repeat(one, 40<<20/len(one)))}}
			b.ReportAllocs()
			for b.Loop() {
				if _, err := record.Open(native.Platform{}, files, record.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
