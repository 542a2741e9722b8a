//go:build js

package ui

// endsStamp tells whether the player can go back, and on.
func (v *View) endsStamp() stamp {
	depth, trying := v.p.Cursor.Depth(), v.p.Cursor.Trying()
	return stamp{number: bit(depth > 0 || trying), other: bit(depth < v.p.LineLength() && !trying)}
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

func (v *View) track() html {
	if v.p.Locked() {
		return nil
	}
	v.slider = with(box("input", "track"), "type", "range", "max", itoa(v.p.LineLength()), "data-input", "depth",
		"aria-label", v.say("slider"), "aria-valuetext", v.say("move", itoa(v.p.Cursor.MoveNumber())))
	return v.slider
}

// placeSlider moves the thumb of a slider that has just been drawn. vecty would
// set its value before its max, and the old max would clamp it.
func (v *View) placeSlider() {
	if v.slider != nil {
		v.slider.Node().Set("value", v.p.Cursor.Depth())
		v.slider = nil
	}
}
