package sgf_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"sgfplayer/sgf"
)

// awkwardText is made of what the reader's recovery looks for.
func awkwardText(random *rand.Rand) (text string) {
	pieces := []string{"[", "]", `\`, ":", ";", "(", ")", "\n", " ", "B", "AB", "GM[1", "word", "黑", "<br>", "&lt;"}
	for range random.IntN(7) {
		text += pieces[random.IntN(len(pieces))]
	}
	return text
}

// randomGame writes a valid game, and lists what each node holds in file order.
func randomGame(random *rand.Rand, w *sgf.Writer) (nodes []string) {
	node := func(depth int) {
		var properties []sgf.Property
		line := fmt.Sprint(depth)
		ids := []string{"C", "N", "PB", "XY", "PRIVATE", "Q"}
		for _, i := range random.Perm(len(ids))[:random.IntN(4)] {
			p := sgf.Property{ID: ids[i]}
			for range 1 + random.IntN(2) {
				text := awkwardText(random)
				p.Values, line = append(p.Values, sgf.Escape(text)), line+" "+p.ID+"="+text
			}
			properties = append(properties, p)
		}
		w.Node(properties...)
		nodes = append(nodes, line)
	}
	var line func(depth int)
	line = func(depth int) {
		w.Open()
		for range 1 + random.IntN(3) {
			node(depth)
			depth++
		}
		for range random.IntN(3) * min(max(6-depth, 0), 1) {
			line(depth)
		}
		w.Close()
	}
	line(0)
	return nodes
}

func listNodes(tree *sgf.Tree) (nodes []string) {
	depth := 0
	tree.Root().Walk(func(n sgf.Node) {
		line := fmt.Sprint(depth)
		for _, p := range n.Properties() {
			for _, raw := range p.Values {
				line += " " + p.ID + "=" + sgf.Text(raw)
			}
		}
		nodes, depth = append(nodes, line), depth+1
	}, func(sgf.Node) { depth-- })
	return nodes
}

func TestWritingThenReadingChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		var w sgf.Writer
		games := [][]string{randomGame(random, &w), randomGame(random, &w)}
		collection, err := sgf.Index(w.String(), nil)
		if err != nil || collection.Len() != len(games) {
			t.Fatalf("not two games (%v): %q", err, w.String())
		}
		for i, nodes := range games {
			tree, err := collection.Tree(i)
			if err != nil {
				t.Fatal(err)
			}
			want := fmt.Sprintf("%q", nodes)
			if fmt.Sprintf("%q", listNodes(tree)) != want || fmt.Sprintf("%q", listNodes(parse(t, tree.String()))) != want || len(tree.Warnings) > 0 {
				t.Fatalf("%q\nbecame %q with %v", w.String(), tree, tree.Warnings)
			}
		}
	}
}

func TestAnyPrefixOpensOrIsRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for range 60 {
		var w sgf.Writer
		want := randomGame(random, &w)
		text := strings.TrimSpace(w.String())
		for end := range len(text) {
			tree, err := sgf.Parse(text[:end])
			if err != nil {
				if strings.Contains(text[:end], "]\n") && !strings.Contains(text[:end], "\\]\n") {
					t.Fatalf("%q has a whole value, and was refused", text[:end])
				}
				continue
			}
			if !strings.Contains(fmt.Sprint(tree.Warnings), "repair") {
				t.Fatalf("%q was cut, with no repair", text[:end])
			}
			for i, node := range listNodes(tree) {
				if i >= len(want) || !strings.HasPrefix(want[i], node) {
					t.Fatalf("%q: node %d is %q", text[:end], i, node)
				}
			}
		}
	}
}

func TestRectanglesHoldTheSamePoints(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	point := func() sgf.Point { return sgf.Point{X: random.IntN(sgf.MaxSize), Y: random.IntN(sgf.MaxSize)} }
	for range 300 {
		var points, again sgf.PointSet
		for range 3 {
			points.AddRectangle(point(), point())
			points.Remove(point())
		}
		count := 0
		for _, raw := range points.Values() {
			var part sgf.PointSet
			part.AddList(raw, sgf.Size{Width: sgf.MaxSize, Height: sgf.MaxSize})
			again.Union(&part)
			count += part.Len()
		}
		if again != points || count != points.Len() {
			t.Fatalf("%v overlap, or miss points", points.Values())
		}
	}
}
