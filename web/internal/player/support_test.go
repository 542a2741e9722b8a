package player_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"sgfplayer/sgf/record"
	"sgfplayer/sgf/record/native"
	"sgfplayer/web/internal/player"
)

type platform struct{ native.Platform }

func (platform) Fold(text string) string { return strings.ToLower(text) }

func libraryOf(t testing.TB, text string) *player.Library {
	t.Helper()
	library, err := player.NewLibrary(platform{}, []record.File{{Name: "test.sgf", Data: []byte(text)}}, record.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return library
}

// open shows a record, with attributes written as "name=value".
func open(t testing.TB, text string, attributes ...string) *player.Player {
	t.Helper()
	p := player.New()
	for _, attribute := range attributes {
		name, value, _ := strings.Cut(attribute, "=")
		p.Set(name, value)
	}
	if err := p.Show(libraryOf(t, text), "", ""); err != nil {
		t.Fatal(err)
	}
	return p
}

// do carries out commands written as "next find:37 dd". Two letters alone are a
// point to play on.
func do(p *player.Player, script string) *player.Player {
	for word := range strings.FieldsSeq(script) {
		command, argument, _ := strings.Cut(word, ":")
		if len(word) == 2 {
			command, argument = "play", word
		}
		p.Do(command, argument)
	}
	return p
}

type snapshot struct {
	Game, Nodes                  int
	Path, Comment, Name, Problem string
	Black, White, Trial          []string
	Score                        *struct{ Right, Asked int }
	Analysis                     *struct{ BlackWinRate float64 }
}

func stateOf(t testing.TB, p *player.Player) (s snapshot) {
	t.Helper()
	if err := json.Unmarshal(p.State(), &s); err != nil {
		t.Fatalf("%v in %s", err, p.State())
	}
	return s
}

// expect compares a value, as it prints, with what is wanted.
func expect(t testing.TB, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %q, want %q", what, fmt.Sprint(got), want)
	}
}

// hints lists what the player adds to the board.
func hints(p *player.Player) (list []string) {
	scene, _ := p.Scene()
	for _, hint := range scene.Hints {
		list = append(list, hint.Point.String()+hint.Text)
	}
	return list
}
