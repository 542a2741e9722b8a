package player

import (
	"strings"
	"unicode/utf8"

	"sgfplayer/sgf/diagram"
)

// Export returns a file to save: the "record", the record with its "trials",
// the "branch" being read, or else the position as SVG.
func (p *Player) Export(what string) (name, content string) {
	switch what {
	case "record":
		return p.fileName("") + ".sgf", p.Entry.Write(nil)
	case "trials":
		return p.fileName("") + ".sgf", p.Entry.Write(p.trials)
	case "branch":
		last := p.OnLine(p.LineLength())
		if p.Cursor.Trying() {
			last = p.Cursor.Node()
		}
		return p.fileName("-branch") + ".sgf", p.Entry.WriteBranch(last, p.Cursor.Trial())
	}
	colors := diagram.PaletteOf(p.Theme)
	picture := diagram.Picture{Scene: p.stillScene(), Colors: colors, Title: diagram.TitleOf(p.Cursor)}
	return p.fileName("-"+itoa(p.Cursor.MoveNumber())) + ".svg", picture.SVG()
}

// stillScene returns the position with none of the player's own hints.
func (p *Player) stillScene() *diagram.Scene {
	scene := diagram.SceneOf(p.Cursor, &p.Diagram)
	if p.Revealed && p.Mode == ModePlayer {
		scene.Reveal()
	}
	return scene
}

// fileName makes a name of the players or the title, keeping only what every
// file system takes as plain text.
func (p *Player) fileName(suffix string) string {
	const longest, arabicLetterMark = 80, 0x61C
	info := p.Cursor.Info()
	title := info.Title
	if info.Black != "" && info.White != "" {
		title = info.Black + " vs " + info.White
	}
	var name []byte
	for _, r := range title {
		plain := r >= '0' && r <= '9' || (r|0x20) >= 'a' && (r|0x20) <= 'z' || r >= 0xC0 && r < 0x2000 && r != arabicLetterMark || r > 0x3000 && r < 0xD800
		if len(name) >= longest {
			break
		}
		if plain {
			name = utf8.AppendRune(name, r)
		} else if len(name) > 0 && name[len(name)-1] != '-' {
			name = append(name, '-')
		}
	}
	// Names as short as CON or LPT1 are devices on Windows.
	stem := strings.TrimSuffix(string(name), "-")
	if len(stem) <= 4 {
		stem = strings.TrimSuffix("game-"+stem, "-")
	}
	return stem + suffix
}
