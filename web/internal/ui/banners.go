//go:build js

package ui

import (
	"sgfplayer/web/internal/player"
)

func (v *View) bannersStamp() stamp {
	p := v.p
	continuation, _ := p.Continuation()
	return stamp{bit(p.Cursor.Trying()), continuation.Index()*2 + bit(continuation.Valid()), p.Notice + p.Lesson.Status}
}

// banners tell what the reader is in the middle of, with the way out.
func (v *View) banners() html {
	p := v.p
	var task, notice, trial, way html
	if p.Mode == player.ModeGuess || p.Mode == player.ModeProblem {
		task = v.task()
	}
	if p.Notice != "" {
		notice = leaf("p", "banner notice", p.Notice)
	} else if p.Exploring {
		notice = leaf("p", "banner notice", v.say("explore.help"))
	}
	if p.Cursor.Trying() && !p.Locked() {
		trial = with(box("div", "banner trial", leaf("b", "", v.say("trial")), button("link", v.say("trial.leave"), "record", "")), "part", "trial")
	}
	if continuation, _ := p.Continuation(); continuation.Valid() {
		way = box("div", "banner", button("link", v.say("seek.continue"), "continue", ""))
	} else if p.CanReturn() {
		way = box("div", "banner", button("link", v.say("seek.return"), "return", ""))
	}
	return box("div", "banners", task, trial, way, notice)
}

// task tells how a problem or the guessing stands.
func (v *View) task() html {
	p, l := v.p, &v.p.Lesson
	var verdict, tally string
	var first, second html
	switch {
	case p.Mode == player.ModeGuess:
		verdict, first = v.say("guess"), button("link", v.say("hint"), "hint", "")
		if l.Status == player.Solved {
			verdict, first = v.say("guess.end"), button("link", v.say("retry"), "retry", "")
		}
		tally = v.say("guess.score", itoa(l.Score.Right), itoa(l.Score.Asked))
	case l.AnswerShown:
		verdict = v.say("problem.shown")
	case l.Status != player.Playing:
		verdict = v.say("problem." + l.Status)
	case l.HasAnswer():
		verdict = v.say("toPlay." + l.Reader().String())
	default:
		verdict, tally = v.say("toPlay."+p.Cursor.ToPlay().String()), v.say("problem.open")
	}
	if p.Mode == player.ModeProblem {
		first = when(!p.Locked(), button("link", v.say("retry"), "retry", ""))
		if next := p.Neighbour(1); next >= 0 && l.Status != player.Playing {
			second = button("link", v.say("problem.next"), "game", itoa(next+1))
		}
		if p.Library.Len() > 1 && tally == "" {
			tally = v.say("problem.progress", itoa(p.SolvedCount()), itoa(p.Library.Len()))
		}
	}
	class := "banner task " + l.Status
	if l.AnswerShown {
		class = "banner task"
	}
	return with(box("div", class, leaf("b", "", verdict, "role", "status"), leaf("span", "muted", tally), first, second), "part", "task")
}

// lessonButtons take the place of the steps while a problem is being solved.
func (v *View) lessonButtons() html {
	l := &v.p.Lesson
	action := func(command string, usable bool) html {
		return with(button("action", v.say(command), command, ""), "aria-disabled", flag(!usable))
	}
	return box("div", "steps lesson", action("retry", true), action("hint", l.HasAnswer() && l.Status == player.Playing), action("answer", l.HasAnswer()))
}
