package player

import (
	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/sgf/game"
)

// Scene returns what the board shows, and how many stones the view hides.
func (p *Player) Scene() (scene *diagram.Scene, hidden int) {
	scene = diagram.SceneOf(p.Cursor, &p.Diagram)
	if p.Mode != ModePlayer {
		return scene, 0
	}
	if ko := p.Cursor.Ko(); ko != sgf.Pass {
		scene.Forbidden.Add(ko)
	}
	if hidden = scene.HiddenStones(); p.Revealed {
		scene.Reveal()
	}
	if _, lettered, _ := p.Style(); lettered {
		for _, variation := range p.Variations() {
			if variation.Move.Color != sgf.NoColor {
				hint(scene, diagram.Variation, variation.Move.Point, variation.Letter)
			}
		}
	}
	return scene, hidden
}

func hint(scene *diagram.Scene, kind diagram.HintKind, point sgf.Point, text string) {
	scene.Hints = append(scene.Hints, diagram.Hint{Label: game.Label{Point: point, Text: text}, Kind: kind})
}
