// Package review reads the engine analysis that Sabaki, Lizzie and KaTrain
// leave in a record.
package review

import (
	"slices"

	"sgfplayer/sgf"
)

// An Evaluation is an engine's view of a position, from Black's side.
type Evaluation struct {
	WinRate float64 // from 0 to 1
	Lead    float64 // in points, if HasLead
	HasLead bool
}

// A Candidate is a move that the engine considered, and where it would lead.
type Candidate struct {
	Point sgf.Point
	Evaluation
}

// An Analysis is what one node holds.
type Analysis struct {
	Evaluation
	Candidates []Candidate // the best first
}

const maxCandidates = 5

// A Review is the analysis of a game. The nil Review has none.
type Review struct {
	nodes []int // ascending
	found []Analysis
}

// An Inflater unpacks data to at most limit bytes, as a record.Platform does. It may block.
type Inflater interface {
	Inflate(format string, data []byte, limit int) ([]byte, error)
}

// Read gathers a game's analysis, and returns nil if it has none. Values that
// do not fit are ignored.
func Read(tree *sgf.Tree, inflater Inflater) *Review {
	var r Review
	budget := sgf.MaxBytes // for all that the game unpacks to
	for _, n := range tree.Find("KT", "LZ", "LZOP", "SBKV") {
		analysis, ok := readKaTrain(n, tree.Size, inflater, &budget)
		if !ok {
			analysis, ok = readLizzie(n, tree.Size)
		}
		if !ok {
			analysis = Analysis{}
			analysis.WinRate, ok = n.Real("SBKV")
			analysis.WinRate /= 100
		}
		if ok && analysis.fits() {
			analysis.Candidates = slices.DeleteFunc(analysis.Candidates, func(c Candidate) bool { return !c.fits() })
			r.nodes, r.found = append(r.nodes, n.Index()), append(r.found, analysis)
		}
	}
	if r.nodes == nil {
		return nil
	}
	return &r
}

// At returns a node's analysis, or nil.
func (r *Review) At(n sgf.Node) *Analysis {
	if r != nil && n.Valid() {
		if i, ok := slices.BinarySearch(r.nodes, n.Index()); ok {
			return &r.found[i]
		}
	}
	return nil
}

// A Mistake is a move that lowered its player's chances.
type Mistake struct {
	Node sgf.Node
	Loss float64 // of win rate
}

// A smaller loss is within an engine's noise.
const leastLoss = 0.02

// Mistakes returns up to count of the main line's worst moves, the worst first.
func (r *Review) Mistakes(root sgf.Node, count int) (worst []Mistake) {
	for n := root.Child(); n.Valid(); n = n.Child() {
		before, after, mover := r.At(n.Parent()), r.At(n), n.Move().Color
		if before == nil || after == nil || mover == sgf.NoColor {
			continue
		}
		loss := before.WinRate - after.WinRate
		if mover == sgf.White {
			loss = -loss
		}
		if loss < leastLoss {
			continue
		}
		worst = append(worst, Mistake{n, loss})
		for i := len(worst) - 1; i > 0 && worst[i].Loss > worst[i-1].Loss; i-- {
			worst[i], worst[i-1] = worst[i-1], worst[i]
		}
		worst = worst[:min(len(worst), count)]
	}
	return worst
}

func (e Evaluation) fits() bool { return e.WinRate >= 0 && e.WinRate <= 1 }

// forBlack turns an evaluation from one side's view to Black's.
func (e Evaluation) forBlack(side sgf.Color) Evaluation {
	if side == sgf.White {
		e.WinRate, e.Lead = 1-e.WinRate, 0-e.Lead
	}
	return e
}
