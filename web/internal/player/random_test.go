package player_test

import (
	"fmt"
	"math/rand/v2"
	"runtime/debug"
	"strings"
	"testing"

	"sgfplayer/sgf"
	"sgfplayer/sgf/diagram"
	"sgfplayer/web/internal/player"
)

func pick(random *rand.Rand, words string) string {
	list := strings.Fields(words)
	return list[random.IntN(len(list))]
}

// withPoints replaces each @ by a point of a small board.
func withPoints(random *rand.Rand, text string) string {
	for strings.Contains(text, "@") {
		text = strings.Replace(text, "@", sgf.Point{X: random.IntN(4), Y: random.IntN(4)}.String(), 1)
	}
	return text
}

func randomGame(random *rand.Rand) string {
	const properties = `C[RIGHT] C[+] C[text] TE[1] BM[1] WV[] N[name] HO[1] AB[@] AW[@] AE[@] PL[B] PL[W] VW[@:@] VW[@] VW[] DD[@]
		LB[@:x] AR[@:@] LN[@:@] TB[@] TW[@] IM[@] MN[7] FG[] FG[0:f] PM[2] T[1] T[5][2] BL[9] WL[3] BE[2] SBKV[30] OM[]`
	text, depth := "(;SZ[4]"+pick(random, "ST[0] ST[1] ST[2] ST[3] TO[wrap-around] RU[NZ] KM[1]"), 1
	for range random.IntN(25) {
		switch roll := random.IntN(6); {
		case roll == 0:
			text, depth = text+"(", depth+1
		case roll == 1 && depth > 1:
			text += ")("
		}
		text += pick(random, ";B[@] ;W[@] ;B[@] ;W[@] ;B[@] ;W[@] ;B[] ;")
		if random.IntN(2) == 0 {
			text += pick(random, properties)
		}
	}
	return withPoints(random, text+strings.Repeat(")", depth))
}

// readEverything asks all that a view does.
func readEverything(p *player.Player) {
	p.ReadReview()
	p.Announcement()
	p.CountInWords()
	p.ClockInWords(sgf.Black)
	p.Details()
	p.Properties()
	p.Contents()
	p.Continuation()
	p.Delay()
	p.Neighbour(1)
	p.Entry.Layout().Row(p.Cursor.Node())
	if p.Exploring {
		p.FocusInWords()
	}
	if p.Reviewing() {
		p.Entry.Graph()
	}
	for from, to := p.Book(); from < to; from++ {
		p.Page(from)
	}
	p.Export("branch")
	p.Export("trials")
}

func TestRandomCommands(t *testing.T) {
	const commands = `@ @ @ @ @ @ @ @ play: next next next previous forward back first last depth:3 node:4 variation:1 variation:-1
		record main comment:1 comment:-1 fork:1 fork:-1 bookmark:1 bookmark:-1 find:3 find:B2 link:name continue return
		go:2 go:n1b2 go:end light:@ focus:1,0 focus:0,-1 explore numbers coordinates turn mirror reveal siblings sort figures more
		game:1 game:2 search:x autoplay pace:review pace:game retry hint answer sheet:menu panel:tree`
	const attributes = "view=auto view=aa:bb view= numbers=variation numbers=2-4 lang=ja figure=1 figure= mode=problem mode=guess mode=player"
	colors := diagram.PaletteOf("light")
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		text, history := randomGame(random)+randomGame(random), "mode="+diagram.Modes[int(seed)%len(diagram.Modes)]
		func() {
			defer func() {
				if failure := recover(); failure != nil {
					t.Fatalf("%v\n%s\n%s\n%s", failure, text, history, debug.Stack())
				}
			}()
			p := open(t, text, history)
			for range 50 {
				step := withPoints(random, pick(random, commands))
				if random.IntN(25) == 0 {
					step = pick(random, attributes)
				}
				history += " " + step
				if name, value, isAttribute := strings.Cut(step, "="); isAttribute {
					p.Set(name, value)
				} else if do(p, step).Autoplay.On {
					p.Tick()
				}
				readEverything(p)
				scene, _ := p.Scene()
				scene.Shapes(&colors)
				s := stateOf(t, p)
				if fmt.Sprint(scene.Stones[sgf.Black].List(), scene.Stones[sgf.White].List()) != fmt.Sprint(s.Black, s.White) {
					panic("the scene's stones are not the state's")
				}
				if p.OnLine(p.Cursor.Depth()) != p.Cursor.Node() || p.Secretive() && p.Autoplay.On {
					panic("the cursor has left its line, or autoplay gives a lesson away")
				}
			}
		}()
	}
}
