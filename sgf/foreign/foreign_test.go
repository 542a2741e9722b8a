package foreign_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"sgfplayer/sgf"
	"sgfplayer/sgf/foreign"
)

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("../../testdata/formats/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// convert returns the SGF and its warnings, each as "level:line".
func convert(t *testing.T, text string) (converted, warnings string) {
	t.Helper()
	converted, list, err := foreign.Convert(foreign.Detect(text), text)
	if err != nil {
		t.Fatal(err)
	}
	for _, w := range list {
		warnings += fmt.Sprintf(" %s:%d", w.Level, w.Line)
	}
	return converted, strings.TrimSpace(warnings)
}

var samples = []struct {
	name, root string
	firstMove  int // Its line.
	moves      string
	warnings   string
}{
	{
		"handicap.gib",
		"SZ[19]PB[quiet otter]BR[1k]PW[heron]WR[3d]EV[Club night]PC[Riverside]GC[A teaching game over two lines]" +
			"DT[2021-04-09]KM[0.5]RE[W+2.5]TM[900]OT[5x20 byo-yomi]HA[3]AB[dd][pd][dp]",
		17, ";W[pp]\n;B[qn]\n;W[]\n;B[as]\n;W[sa]", "note:16",
	},
	{
		"even.ngf",
		"SZ[13]PB[quiet otter]BR[9p]PW[heron]WR[2d*]EV[Evening league]PC[Riverside]DT[2021-04-09]TM[1200]KM[6.5]RE[W+T]",
		13, ";B[jd]\n;W[dj]\n;B[]\n;W[am]", "",
	},
	{
		"older.ngf",
		"SZ[19]PB[quiet otter]BR[1k]PW[heron]WR[2d]EV[Evening league]DT[2005-04-09]KM[0]HA[2]RE[W+R]AB[pd][dp]",
		12, ";W[pp]C[The empty corner, / of course.]\n;B[dd]\n;W[jj]C[White wins by resignation]", "note:8",
	},
	{
		"review.ugi",
		"SZ[9]EV[Evening league]GN[Round 2]PC[Riverside]DT[2021-04-09]RU[Japanese]HA[2]KM[0.5]RE[W+R]" +
			"PB[quiet otter]BR[1k]PW[heron]WR[2d]AB[gc][cg]C[Two stones.]",
		19, ";W[gg]\n;B[cc]C[heron [2d\\]: Solid. / The centre was bigger.]\n;W[]", "repair:25",
	},
}

func TestSamples(t *testing.T) {
	for _, s := range samples {
		want := "(;FF[4]GM[1]CA[UTF-8]" + s.root + strings.Repeat("\n", s.firstMove-1) + s.moves + ")\n"
		for _, lineEnd := range []string{"\n", "\r\n", "\r", "\n\r", " \n"} {
			got, warnings := convert(t, strings.ReplaceAll(sample(t, s.name), "\n", lineEnd))
			if got != want || warnings != s.warnings {
				t.Errorf("%s with %q:\n got %q %s\nwant %q %s", s.name, lineEnd, got, warnings, want, s.warnings)
			}
		}
	}
}

func TestVariants(t *testing.T) {
	for _, c := range []struct{ name, old, replacement, want, warnings string }{
		{"handicap.gib", "GRLT:1", "GRLT:3", "RE[B+R]", "note:16"},
		{"handicap.gib", "GRLT:1", "GRLT:8", "RE[W+T]", "note:16"},
		{"handicap.gib", "GRLT:1", "GRLT:255", "KM[0.5]TM", "note:16"},
		{"handicap.gib", "GAMEINFOMAIN", "OTHER", "KM[0.5]RE[W+2.5]", "note:16"},
		{"handicap.gib", "GAMETAG", "OTHER", "DT[2021-04-09]", "note:16"},
		{"handicap.gib", "heron (3D)", `a]b\ (c) (3D)`, `PW[a\]b\\ (c)]WR[3d]`, "note:16"},
		{"handicap.gib", "INI 0 1 3", "INI 0 1 7", "AB[dd][pd][dj][jj][pj][dp][pp]\n", "note:16"},
		{"handicap.gib", "INI 0 1 3", "INI 0 1 9", "AB[dd][jd][pd][dj][jj][pj][dp][jp][pp]\n", "note:16"},
		{"handicap.gib", "INI 0 1 3", "INI 0 1 12", "HA[12]\n", "repair:16"},
		{"handicap.gib", "STO 0 2 2 15 15", "SKI 0 2", "\n;W[]\n;B[qn]", "note:16"},
		{"handicap.gib", "STO 0 5 1 0 18", "STO 0 5 x", ";W[]\n\n;W[sa]", "note:16 repair:20"},
		{"handicap.gib", "STO 0 5 1 0 18", "STO 0 5 1 -1 -1", ";W[]\n;B[]\n", "note:16 note:20"},
		{"handicap.gib", "18 0\n\\GE\n", "18 1", ";B[as])", "note:16 repair:21"},
		{"handicap.gib", "\\GE\n", "\\GE\n\\HS\n\\GS\n", ";W[sa])", "note:16 repair:23"},
		{"even.ngf", "Evening league", "", "WR[2d*]PC", ""},
		{"even.ngf", "Evening league", "\n\nEvening league", "EV[Evening league]", ""},
		{"even.ngf", "13\n", "\n", "SZ[19]PB[quiet otter]", "repair:2"},
		{"even.ngf", "PMAEWBNNB\n", "PMAEWB", ";B[])", "repair:16 repair:16"},
		{"even.ngf", "PMAEWBNNB\n", "PMAEWBNNB\nPMABBKEEK\n", ";W[am])", "repair:17"},
		{"even.ngf", "Black loses on time", "White wins by 3.5!", "RE[W+3.5]", ""},
		{"even.ngf", "Black loses on time", "White resigns", "RE[B+R]", ""},
		{"even.ngf", "Black loses on time", "211수 백 3집반 승", "RE[W+3.5]", ""},
		{"even.ngf", "Black loses on time", "黒半目勝ち", "RE[B+0.5]", ""},
		{"even.ngf", "Black loses on time", "白中盘胜", "RE[W+R]", ""},
		{"even.ngf", "Black loses on time", "무승부", "RE[0]", ""},
		{"even.ngf", "Black loses on time", "Adjourned", "RE[Adjourned]", ""},
		{"older.ngf", "IDB[1]", "IDB[9]", ";W[pp]\n", "note:8 repair:16"},
		{"review.ugi", "=IGS", "=JPN", ";W[gc]\n;B[cg]", "repair:25"},
		{"review.ugi", "W,C", "B,7.50", "RE[B+7.5]", "repair:25"},
		{"review.ugi", "W,C", "N,0", "RE[Void]", "repair:25"},
		{"review.ugi", "YA,W1,3,1", "AA,W1,0,0", ";AW[ai])", "repair:25"},
		{"review.ugi", "YA,W1,3,1", "YA,W", "bigger.])", "repair:21 repair:25"},
		{"review.ugi", "[ReviewNode]", "[Figure]\n.Text,1\nGood.\n.EndText\n[ReviewNode]", ";W[gg]C[Good.]", "repair:29"},
	} {
		t.Run(c.replacement, func(t *testing.T) {
			got, warnings := convert(t, strings.Replace(sample(t, c.name), c.old, c.replacement, 1))
			if !strings.Contains(got, c.want) || warnings != c.warnings {
				t.Errorf("got %q %s\nwant %q %s", got, warnings, c.want, c.warnings)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		strings.Replace(sample(t, "review.ugi"), "Crypt=0", "Crypt=1", 1): "encrypted",
		strings.Replace(sample(t, "review.ugi"), "Size=9", "Size=99", 1):  "board size",
		"[Header]\nColour=blue\n": "no game",
		"\\HS\n":                  "stops before",
	} {
		if _, _, err := foreign.Convert(foreign.Detect(text), text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestDetect(t *testing.T) {
	header, _, _ := strings.Cut(sample(t, "even.ngf"), "PM")
	if got := foreign.Detect(header); got != foreign.NGF {
		t.Errorf("an NGF with no moves is %v", got)
	}
	for _, s := range samples {
		if got := foreign.Detect("(\n;GM[1]C[\n" + sample(t, s.name) + "])"); got != foreign.None {
			t.Errorf("an SGF that quotes %s is %v", s.name, got)
		}
	}
}

// checkClean requires that whatever converts is SGF with nothing left to repair.
func checkClean(t *testing.T, format foreign.Format, text string) {
	converted, _, err := foreign.Convert(format, strings.ToValidUTF8(text, "\uFFFD"))
	if err != nil {
		return
	}
	tree, err := sgf.Parse(converted)
	if err != nil {
		t.Fatalf("%q: %v", converted, err)
	}
	for _, w := range tree.Warnings {
		if w.Level == sgf.Repair {
			t.Fatalf("%q: %v", converted, w)
		}
	}
}

func TestEveryPrefix(t *testing.T) {
	for _, s := range samples {
		text := sample(t, s.name)
		for end := range len(text) {
			checkClean(t, foreign.Detect(text[:end]), text[:end])
		}
	}
}

func fuzz(f *testing.F, format foreign.Format, seeds ...string) {
	for _, name := range seeds {
		f.Add(sample(f, name))
	}
	f.Fuzz(func(t *testing.T, text string) {
		foreign.Detect(text)
		checkClean(t, format, text)
	})
}

func FuzzGIB(f *testing.F) { fuzz(f, foreign.GIB, "handicap.gib") }
func FuzzNGF(f *testing.F) { fuzz(f, foreign.NGF, "even.ngf", "older.ngf") }
func FuzzUGF(f *testing.F) { fuzz(f, foreign.UGF, "review.ugi") }
