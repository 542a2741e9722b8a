//go:build js

package ui

import "syscall/js"

// endsStamp tells whether the player can go back, and on.
func (v *View) endsStamp() stamp {
	depth, trying := v.p.Cursor.Depth(), v.p.Cursor.Trying()
	return stamp{number: bit(depth > 0 || trying), other: bit(depth < v.p.LineLength())}
}

func (v *View) stepButtons() html {
	if v.p.Locked() {
		return v.lessonButtons()
	}
	ends := v.endsStamp()
	var buttons []child
	for i, command := range [...]string{"first", "back", "previous", "next", "forward", "last"} {
		buttons = append(buttons, icon("", v.say(command), command, "", i < 3 && ends.number == 1 || i >= 3 && ends.other == 1))
	}
	return box("div", "steps", buttons...)
}

func (v *View) trackStamp() stamp { return stamp{number: v.p.LineLength()} }

func (v *View) track() html {
	return when(!v.p.Locked(), with(box("input", "track"), "type", "range", "max", itoa(v.p.LineLength()), "data-input", "depth", "aria-label", v.say("slider")))
}

func (v *View) fillTrack(slider js.Value) {
	slider.Set("valueAsNumber", v.p.Cursor.Depth())
	slider.Set("ariaValueText", v.say("move", itoa(v.p.Cursor.MoveNumber())))
}
