package sgf

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestSingleGameIsReadAsTheIndexWouldReadIt(t *testing.T) {
	filling := strings.Repeat(";B[aa]C["+strings.Repeat("words ", 200)+"](;W[bb])(;W[cc]LB[cc:A]", 60)
	closing := strings.Repeat(")", 60)
	faults := []string{"", "", "", "", "", "", " \n", "(", ")", ";", "[", "]", "C[a]b]", "(;GM[1])", "<br>", "junk", ";B[dd]"}
	random, single := rand.New(rand.NewPCG(1, 1)), 0
	for range 400 {
		text := ""
		for _, part := range []string{"(;SZ[9]", filling, filling, closing, closing, ")", ""} {
			text += faults[random.IntN(len(faults))] + part
		}
		from := &source{text: text}
		tree, at := parseSingle(from)
		if tree == nil {
			continue
		}
		single++
		x := indexer{scanner: scanner{text: text}}
		for x.findTree() {
			x.measure()
		}
		short := strings.ReplaceAll(text, filling, "…")
		if len(x.spans) != 1 || x.spans[0].start != at.start || x.spans[0].end != at.end {
			t.Fatalf("%s is one game at %v, but the index finds %v", short, at, x.spans)
		}
		want := parse(from, x.spans[0], toTheEnd)
		if !slices.Equal(tree.nodes, want.nodes) || !slices.Equal(tree.values, want.values) || !reflect.DeepEqual(tree.Warnings, want.Warnings) {
			t.Fatalf("%s has another tree when it is indexed", short)
		}
	}
	if single < 20 || single > 380 {
		t.Errorf("%d of 400 texts were read as one game", single)
	}
}

func TestSingleGameCanBeAskedForTwice(t *testing.T) {
	collection, err := Index("(;SZ[9]"+strings.Repeat(";B[aa]", 30000)+";W[zy])", nil)
	if err != nil {
		t.Fatal(err)
	}
	first, _ := collection.Tree(0)
	second, _ := collection.Tree(0)
	if first == second || first.Len() != 30002 || second.Len() != 30002 || len(first.Warnings) != 1 || len(second.Warnings) != 1 {
		t.Errorf("got %d nodes with %v, then %d with %v", first.Len(), first.Warnings, second.Len(), second.Warnings)
	}
}
