package board_test

import (
	"strings"
	"testing"

	"sgfplayer/sgf"
	"sgfplayer/sgf/board"
)

const symbols = ".XO" // by colour

// setUp reads rows between spaces. The point marked * is empty, and x and o
// mark stones to be played on.
func setUp(diagram string, wrap board.Wrap) (b *board.Board, size sgf.Size, marked sgf.Point) {
	rows := strings.Fields(diagram)
	size = sgf.Size{Width: len(rows[0]), Height: len(rows)}
	b = board.New(size, wrap)
	for y, row := range rows {
		for x, symbol := range row {
			if i := strings.IndexRune("*xo", symbol); i >= 0 {
				marked, symbol = sgf.Point{X: x, Y: y}, rune(symbols[i])
			}
			b.Set(sgf.Point{X: x, Y: y}, sgf.Color(strings.IndexRune(symbols, symbol)))
		}
	}
	return b, size, marked
}

func draw(t *testing.T, b *board.Board, size sgf.Size) (diagram string) {
	all := size.Points()
	for _, p := range all.List() {
		if p.X == 0 {
			diagram += " "
		}
		diagram += symbols[b.At(p) : b.At(p)+1]
		if b.Stones(sgf.Black).Has(p) != (b.At(p) == sgf.Black) || b.Stones(sgf.White).Has(p) != (b.At(p) == sgf.White) {
			t.Errorf("the sets of stones are wrong at %v", p)
		}
	}
	return diagram[1:]
}

func TestBlackPlaysAndUndoes(t *testing.T) {
	var flat board.Wrap
	for _, row := range []struct {
		name          string
		wrap          board.Wrap
		before, after string
		want          board.Outcome
	}{
		{"a liberty is left", flat, "O* .. ..", "OX .. ..", board.Outcome{}},
		{"in the corner", flat, "O* X.", ".X X.", board.Outcome{Captured: 1}},
		{"in the centre", flat, ".X. XO* .X.", ".X. X.X .X.", board.Outcome{Captured: 1}},
		{"a group touched twice", flat, "OOX O*. X..", "..X .X. X..", board.Outcome{Captured: 3}},
		{"two groups", flat, "O*O X.X", ".X. X.X", board.Outcome{Captured: 2}},
		{"capture comes before suicide", flat, "OOO O*O OOO", "... .X. ...", board.Outcome{Captured: 8}},
		{"a ko", flat, ".XO. XO*O .XO.", ".XO. X.XO .XO.", board.Outcome{Captured: 1}},
		{"suicide of one", flat, "*O. O..", ".O. O..", board.Outcome{Suicide: 1}},
		{"suicide of a group", flat, "X*O. OO..", "..O. OO..", board.Outcome{Suicide: 2}},
		{"a board of one point", flat, "*", ".", board.Outcome{Suicide: 1}},
		{"on an enemy stone", flat, "o. ..", "X. ..", board.Outcome{Replaced: true}},
		{"on its own stone", flat, "x. ..", "X. ..", board.Outcome{Replaced: true}},
		{"replacing and capturing", flat, "Oo. X..", ".X. X..", board.Outcome{Captured: 1, Replaced: true}},
		{"a smothered stone stays", flat, "OX.. X..*", "OX.. X..X", board.Outcome{}},
		{"until a move touches it", flat, "Ox.. X...", ".X.. X...", board.Outcome{Captured: 1, Replaced: true}},
		{"a liberty across the side", board.Wrap{X: true}, "O*. X..", "OX. X..", board.Outcome{}},
		{"a capture across the side", board.Wrap{X: true}, "OX.* X...", ".X.X X...", board.Outcome{Captured: 1}},
		{"a group across the top", board.Wrap{Y: true}, "OX X. *. OX", ".X X. X. .X", board.Outcome{Captured: 2}},
		{"only the named sides join", board.Wrap{Y: true}, "O*. X.. X..", ".X. X.. X..", board.Outcome{Captured: 1}},
		{"a torus", board.Wrap{X: true, Y: true}, "OX.X X... .... *...", ".X.X X... .... X...", board.Outcome{Captured: 1}},
	} {
		t.Run(row.name, func(t *testing.T) {
			b, size, point := setUp(row.before, row.wrap)
			before, hash, mark := draw(t, b, size), b.Hash(), b.Mark()
			if got := b.Play(sgf.Black, point); got != row.want || draw(t, b, size) != row.after {
				t.Errorf("got %s and %+v", draw(t, b, size), got)
			}
			if b.Captures(sgf.Black) != row.want.Captured || b.Captures(sgf.White) != row.want.Suicide ||
				len(b.CapturedSince(mark)) != row.want.Captured+row.want.Suicide {
				t.Errorf("prisoners: %d and %d, at %v", b.Captures(sgf.Black), b.Captures(sgf.White), b.CapturedSince(mark))
			}
			if same, _, _ := setUp(row.after, row.wrap); b.Hash() != same.Hash() || (b.Hash() == hash) != (before == row.after) {
				t.Error("the hash does not follow the stones")
			}
			b.Undo(mark)
			if draw(t, b, size) != before || b.Hash() != hash || b.Captures(sgf.Black)+b.Captures(sgf.White) != 0 {
				t.Errorf("undone to %s", draw(t, b, size))
			}
		})
	}
}

func TestTheLargestGroup(t *testing.T) {
	row := strings.Repeat("O", sgf.MaxSize)
	b, _, point := setUp(strings.Repeat(row+" ", sgf.MaxSize-1)+row[1:]+"*", board.Wrap{})
	if got := b.Play(sgf.Black, point).Captured; got != sgf.MaxSize*sgf.MaxSize-1 {
		t.Error(got)
	}
}
