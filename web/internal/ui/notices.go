//go:build js

package ui

func (v *View) cropped() bool {
	return v.scene.Visible != v.scene.Size.Points() || v.p.Revealed && v.p.Cursor.View() != nil
}

func (v *View) noticesStamp() stamp { return stamp{number: v.hidden, other: bit(v.cropped())} }

// notices tells quietly of hidden stones and of repairs.
func (v *View) notices() html {
	repairs := v.p.Repairs()
	switchable := v.p.CanReveal() && (v.hidden > 0 || v.cropped())
	if repairs == 0 && !switchable {
		return nil
	}
	return with(box("div", "notices",
		when(v.hidden > 0, leaf("span", "", v.say("hidden", itoa(v.hidden)))),
		when(switchable, toggle(v.say("wholeBoard"), "reveal", "", v.p.Revealed)),
		when(repairs > 0, button("link repairs", v.say("repairs", itoa(repairs)), "sheet", "warnings")),
	), "part", "notices")
}
