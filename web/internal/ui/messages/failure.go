//go:build js

package messages

import (
	"github.com/hexops/vecty"
	"github.com/hexops/vecty/elem"

	"sgfplayer/web/internal/player"
	"sgfplayer/web/internal/player/wording"
	"sgfplayer/web/internal/ui/kit"
)

// Failure is a message that stays until the reader closes it. It never covers a position:
// it heads the panel, or where there is none, follows the board.
type Failure struct {
	vecty.Core
	Props FailureProps `vecty:"prop"`
}

func (c *Failure) SkipRender(before vecty.Component) bool { return c.Props == before.(*Failure).Props }
func (c *Failure) Copy() vecty.Component                  { return &Failure{Props: c.Props} }

// FailureProps hold "" for no failure. Message is the English that a script gets.
type FailureProps struct {
	Words    wording.Words
	Message  string
	CanRetry bool
}

// FailureOf reads the props from a player.
func FailureOf(p *player.Player) FailureProps {
	return FailureProps{p.Words(), p.Messages().Failure, p.Messages().CanRetry}
}

func (c *Failure) IsShown() bool { return c.Props.Message != "" }

func (c *Failure) Render() vecty.ComponentOrHTML {
	p := &c.Props
	text, language := p.Words.Failure(p.Message)
	return elem.Div(kit.Attrs("class", "failure", "part", "error"),
		elem.Paragraph(kit.Attrs("role", "alert", "lang", language), kit.Text(text)),
		kit.When(p.CanRetry, kit.Button(p.Words, "link retry", player.RetryLoad)),
		kit.Close(p.Words, player.Dismiss),
	)
}
