package sgf

import (
	"math/rand/v2"
	"testing"
)

func TestStridesAgreeWithTheScanner(t *testing.T) {
	pieces := []string{"[", "]", "]", "]", `\`, ";", "(", ")", "\n", " ", "B", "LB", "C[", "W[", "X", "_", "pd", "a few more words", "黑", "<br>", "3"}
	random, strides := rand.New(rand.NewPCG(1, 1)), 0
	for range 50000 {
		text := "["
		for range random.IntN(10) {
			text += pieces[random.IntN(len(pieces))]
		}
		for _, id := range []string{"C", "AB", "XY"} {
			s := scanner{text: text, pos: 1, id: id}
			if end := plainValueEnd(text, 1); end >= 0 {
				if strides++; !s.value() || s.end != end || s.pos != end+1 {
					t.Fatalf("%s%s ends at %d in a stride, and at %d for the scanner", id, text, end, s.end)
				}
			}
		}
		if length := plainIdentifier(text, 1); length > 0 {
			s := scanner{text: text, start: 1, pos: 2}
			if s.identifier(); s.id != text[1:1+length] || s.pos != 1+length {
				t.Fatalf("%s starts with %q in a stride, and with %q for the scanner", text, text[1:1+length], s.id)
			}
		}
	}
	if strides < 5000 {
		t.Errorf("only %d values were plain", strides)
	}
}
