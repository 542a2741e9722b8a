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

// Moves returns the nodes of the moves that the record has after n.
func Moves(n sgf.Node) (moves []sgf.Node) {
	for pending := n.Children(); len(pending) > 0; {
		child := pending[0]
		if pending = pending[1:]; child.Move().Color != sgf.NoColor {
			moves = append(moves, child)
		} else if !HasSetup(child) {
			pending = append(child.Children(), pending...)
		}
	}
	return moves
}
