package player

import (
	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
)

// Scene returns what the board shows, and how many hidden stones to tell of.
func (p *Player) Scene() (scene *diagram.Scene, hidden int) {
	scene = diagram.SceneOf(p.Cursor, &p.Diagram)
	if p.Mode == ModeDiagram {
		return scene, 0
	}
	if ko := p.Cursor.Ko(); ko != sgf.Pass {
		scene.Forbidden.Add(ko)
	}
	if p.CanReveal() {
		if hidden = scene.HiddenStones(); p.Revealed {
			scene.Reveal()
		}
	}
	p.addChoices(scene)
	p.addLesson(scene)
	hint(scene, diagram.Spot, p.lit, "")
	if p.Exploring {
		hint(scene, diagram.Spot, p.focus, "")
	}
	return scene, hidden
}

// CanReveal reports whether the reader may look outside the view.
func (p *Player) CanReveal() bool { return p.Mode == ModePlayer || p.Mode == ModeGuess }

func (p *Player) addChoices(scene *diagram.Scene) {
	if variations := p.Variations(); variations != nil {
		_, lettered, _ := p.Style()
		for _, variation := range variations {
			if lettered && variation.Move.Color != sgf.NoColor {
				hint(scene, diagram.Variation, variation.Move.Point, variation.Letter)
			}
		}
	}
	if !p.Reviewing() || p.Analysis() == nil {
		return
	}
	kind := diagram.BestCandidate
	for _, candidate := range p.Analysis().Candidates {
		rate := candidate.WinRate
		if p.Cursor.ToPlay() == sgf.White {
			rate = 1 - rate
		}
		if scene.StoneAt(candidate.Point) == sgf.NoColor {
			hint(scene, kind, candidate.Point, Percent(rate))
		}
		kind = diagram.Candidate
	}
}

func (p *Player) addLesson(scene *diagram.Scene) {
	l := &p.Lesson
	scene.Arriving = l.moved.Valid() && scene.Last != sgf.Pass
	if l.hinted {
		hint(scene, diagram.Spot, p.hintPoint(), "")
	}
	for _, miss := range l.misses {
		hint(scene, diagram.Miss, miss, "")
	}
	if l.AnswerShown && !p.Cursor.Trying() {
		scene.Numbers = p.answerNumbers()
	}
}

// answerNumbers counts the moves from the start of the problem, whatever MN says.
func (p *Player) answerNumbers() (numbers []diagram.Number) {
	byDepth, count := make([]int, p.Cursor.Depth()+1), 0
	for depth := range byDepth {
		if n := p.Cursor.NodeAt(depth); n.Index() > p.Lesson.problem.Start.Index() && n.Move().Color != sgf.NoColor {
			count++
			byDepth[depth] = count
		}
	}
	for _, stone := range p.Cursor.Played() {
		if number := byDepth[stone.Depth]; number > 0 {
			numbers = append(numbers, diagram.Number{Label: game.Label{Point: stone.Point, Text: itoa(number)}})
		}
	}
	return numbers
}

func hint(scene *diagram.Scene, kind diagram.HintKind, point sgf.Point, text string) {
	if point != sgf.Pass {
		scene.Hints = append(scene.Hints, diagram.Hint{Label: game.Label{Point: point, Text: text}, Kind: kind})
	}
}
