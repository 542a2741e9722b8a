package sgf_test

import (
	"fmt"

	"sgfplayer/sgf"
)

func Example() {
	tree, err := sgf.Parse("(;FF[4]SZ[9]PB[Ann];B[ee]C[The centre.];W[gc](;B[cg])(;B[gg]")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(tree.Size.Width, tree.Root().SimpleText("PB"))
	for n := tree.Root().Child(); n.Valid(); n = n.Child() {
		fmt.Printf("%v %v %q\n", n.Move().Color, n.Move().Point, n.Text("C"))
	}
	for _, w := range tree.Warnings {
		fmt.Printf("%d:%d: %s\n", w.Line, w.Column, w.Message)
	}
	// Output:
	// 9 Ann
	// B ee "The centre."
	// W gc ""
	// B cg ""
	// 1:61: The record has no closing “)”. It may have been cut short.
}
