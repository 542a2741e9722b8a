package review

import (
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
)

// readLizzie reads "engine win visits score stdev", and on the next line the
// candidates. The win rate is for the side that just moved; the score and the
// candidates are for the side to move.
func readLizzie(n sgf.Node, size sgf.Size) (a Analysis, ok bool) {
	text := n.Text("LZ")
	if text == "" {
		text = n.Text("LZOP")
	}
	header, moves, _ := strings.Cut(text, "\n")
	words := strings.Split(strings.TrimSpace(header), " ")
	// The engine's name may hold spaces and numbers: it ends before a win rate
	// that is followed by a count of visits.
	var percent float64
	for i := 1; i+1 < len(words) && !ok; i++ {
		percent, ok = sgf.ParseReal(words[i])
		if ok = ok && isVisits(words[i+1]); ok && i+2 < len(words) {
			a.Lead, a.HasLead = sgf.ParseReal(words[i+2])
		}
	}
	if !ok {
		return a, false
	}
	toMove := sideToMove(n)
	a.WinRate = 1 - percent/100
	a.Evaluation = a.forBlack(toMove)
	for rest := moves; rest != "" && len(a.Candidates) < maxCandidates; {
		var item string
		item, rest, _ = strings.Cut(rest, " info ")
		point, onBoard := game.ParseCoordinate(after(item, "move"), size)
		if rate, ok := sgf.ParseReal(after(item, "winrate")); ok && onBoard {
			e := Evaluation{WinRate: rate / 10000}
			e.Lead, e.HasLead = sgf.ParseReal(after(item, "scoreMean"))
			a.Candidates = append(a.Candidates, Candidate{point, e.forBlack(toMove)})
		}
	}
	return a, true
}

// isVisits reports whether a word is a count such as 148, 1.2k or 3m.
func isVisits(word string) bool {
	digits := strings.TrimRight(word, "kKmM")
	count, ok := sgf.ParseReal(digits)
	return ok && count >= 0 && (digits != word || !strings.ContainsAny(word, ".,"))
}

func sideToMove(n sgf.Node) sgf.Color {
	if mover := n.Move().Color; mover != sgf.NoColor {
		return mover.Opponent()
	}
	if stated := n.Color("PL"); stated != sgf.NoColor {
		return stated
	}
	return max(game.NextMove(n).Move().Color, sgf.Black)
}

// after returns the word that follows a keyword.
func after(text, keyword string) string {
	_, rest, _ := strings.Cut(" "+text, " "+keyword+" ")
	word, _, _ := strings.Cut(rest, " ")
	return word
}
