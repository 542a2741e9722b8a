//go:build js

// Package count is the result of counting, with its sum.
package count

import (
	"github.com/hexops/vecty"
	"github.com/hexops/vecty/elem"

	"sgfplayer/internal/score"
	"sgfplayer/web/internal/player"
	"sgfplayer/web/internal/player/wording"
	"sgfplayer/web/internal/ui/kit"
)

// Count is the banner that tells the outcome and its sum, with the way out.
type Count struct {
	vecty.Core
	Props CountProps `vecty:"prop"`
}

func (c *Count) SkipRender(before vecty.Component) bool { return c.Props == before.(*Count).Props }
func (c *Count) Copy() vecty.Component                  { return &Count{Props: c.Props} }

// CountProps are zero unless the position is being counted.
type CountProps struct {
	Words   wording.Words
	Outcome string
	Result  *score.Result // nil while the dead stones are being found
}

// CountOf reads the props from a player.
func CountOf(p *player.Player) (props CountProps) {
	if result, isOn := p.Counting(); isOn {
		props = CountProps{p.Words(), p.CountInWords(), result}
	}
	return props
}

func (c *Count) IsShown() bool { return c.Props.Outcome != "" }

func (c *Count) Render() vecty.ComponentOrHTML {
	p := &c.Props
	var sums, help *vecty.HTML
	if r := p.Result; r != nil {
		key := "count.help"
		if r.Rough {
			key = "count.rough"
		}
		sums, help = kit.Terms(p.Words.Sums(r.Count)), kit.Span("muted", p.Words.Say(key))
	}
	return elem.Div(kit.Attrs("class", "banner count", "part", "count"),
		elem.Bold(kit.Text(p.Outcome)), kit.Close(p.Words, player.Count), sums, help)
}
