package sgf_test

import (
	"fmt"
	"testing"

	"sgfplayer/sgf"
)

func TestText(t *testing.T) {
	for _, row := range []struct{ raw, text, simple string }{
		{"a\nb\rc\r\nd\n\re", "a\nb\nc\nd\ne", "a b c d e"},
		{"a\n\nb\r\n\r\nc", "a\n\nb\n\nc", "a  b  c"},
		{"a\\\nb\\\r\nc\\\n\rd\\\re", "abcde", "abcde"},
		{"a\tb\\\tc\vd   e", "a b c d   e", "a b c d   e"},
		{`\]\\\:\n\黑`, `]\:n黑`, `]\:n黑`},
		{"a\\\\\nb", "a\\\nb", `a\ b`},
	} {
		if text, simple := sgf.Text(row.raw), sgf.SimpleText(row.raw); text != row.text || simple != row.simple {
			t.Errorf("%q: %q and %q", row.raw, text, simple)
		}
	}
}

func TestSplit(t *testing.T) {
	for raw, want := range map[string]string{
		`a:b:c`: `a|b:c|true`, `a\:b:c`: `a\:b|c|true`, `a\\:b`: `a\\|b|true`, `a\:b`: `a\:b||false`, `:`: `||true`,
	} {
		if first, second, composed := sgf.Split(raw); fmt.Sprint(first, "|", second, "|", composed) != want {
			t.Errorf("%s: %s, %s, %v", raw, first, second, composed)
		}
	}
}

func TestNumbers(t *testing.T) {
	for raw, want := range map[string]string{
		"7": "7 true 7 true", "+7": "7 true 7 true", "-07": "-7 true -7 true", "1\n2": "12 true 12 true",
		"6.50": "0 false 6.5 true", "6,5": "0 false 6.5 true", ".5": "0 false 0.5 true", "-0.0": "0 false 0 true",
		"1234567890": "0 false 1.23456789e+09 true",
	} {
		number, isNumber := sgf.ParseNumber(raw)
		if value, isReal := sgf.ParseReal(raw); fmt.Sprint(number, isNumber, value, isReal) != want {
			t.Errorf("%q: %v %v %v %v", raw, number, isNumber, value, isReal)
		}
	}
	for _, raw := range []string{"", "-", ".", "1e3", "NaN", "Inf", "1.2.3", "0x10", "5k", "9999999999999999999999"} {
		if value, ok := sgf.ParseReal(raw); ok {
			t.Errorf("%q is %v", raw, value)
		}
	}
}

func TestDoublesAndColors(t *testing.T) {
	n := parse(t, "(;GB[1]GW[2]DM[]UC[3]PL[W]XA[b]XB[2]XC[x])").Root()
	got := fmt.Sprint(n.Double("GB"), n.Double("GW"), n.Double("DM"), n.Double("UC"), n.Double("HO"),
		[]any{n.Color("PL"), n.Color("XA"), n.Color("XB"), n.Color("XC")})
	if got != "1 2 1 0 0 [W B W ]" {
		t.Error(got)
	}
}

func TestMoves(t *testing.T) {
	for text, want := range map[string]sgf.Point{
		"B[aa]": {}, "B[ij]": {X: 8, Y: 9}, "B[ s\ns ]": {X: 18, Y: 18},
		"SZ[52]B[zA]": {X: 25, Y: 26}, "SZ[52]B[ZZ]": {X: 51, Y: 51}, "SZ[20]B[tt]": {X: 19, Y: 19},
		"B[]": sgf.Pass, "B[tt]": sgf.Pass, "SZ[20]B[]": sgf.Pass, "SZ[9]B[jj]": sgf.Pass, "SZ[21:9]B[tt]": sgf.Pass,
		"B[ ]": sgf.Pass, "B[PASS]": sgf.Pass, "B[``]": sgf.Pass, "B[a]": sgf.Pass, "B[D4]": sgf.Pass,
	} {
		if got := parse(t, "(;"+text+")").Root().Move(); got != (sgf.Move{Color: sgf.Black, Point: want}) {
			t.Errorf("%s: %#v", text, got)
		}
	}
}

func TestPointLists(t *testing.T) {
	for values, want := range map[string]string{
		"[aa:cb]":            "[aa ba ca ab bb cb]",
		"[cb:aa]":            "[aa ba ca ab bb cb]",
		"[ca:ab]":            "[aa ba ca ab bb cb]",
		"[ee][aa:ba][aa:aa]": "[aa ba ee]",
		"[fc,bc]":            "[bc fc]",
		"[a\na : b\\\na]":    "[aa ba]",
		"[hi:zz]":            "[hi ii]",
		"[jj][C4][aa]":       "[aa]",
		"[]":                 "[]",
	} {
		if points := parse(t, "(;SZ[9]AB"+values+")").Root().Points("AB"); fmt.Sprint(points.List()) != want {
			t.Errorf("%s: %v", values, points.List())
		}
	}
}

func TestPairsAndLabelsAreNotRectangles(t *testing.T) {
	size := sgf.Size{Width: 9, Height: 9}
	for raw, want := range map[string]bool{"cc:aa": true, "aa:aa": false, "aa": false, "aa:jj": false, "aa:bb:cc": false} {
		if from, to, ok := size.Pair(raw); ok != want || ok && from.String()+":"+to.String() != raw {
			t.Errorf("%s: %v %v %v", raw, from, to, ok)
		}
	}
	if at, text, ok := size.Label("aa:cc: a\\]\nlong label"); !ok || at.String() != "aa" || text != "cc: a] long label" {
		t.Errorf("%v %q %v", at, text, ok)
	}
}
