package game

import "sgfplayer/sgf"

// FirstMove returns the node of the move that the branch at n begins with,
// looking past comments. It returns none if the branch changes the board or
// forks before it moves.
func FirstMove(n sgf.Node) sgf.Node {
	for n.Valid() && n.Move().Color == sgf.NoColor {
		if HasSetup(n) || n.Forks() {
			return sgf.Node{}
		}
		n = n.Child()
	}
	return n
}
