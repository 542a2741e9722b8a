//go:build js

package ui

import "sgfplayer/web/internal/player"

func (v *View) reviewStamp() stamp { return stamp{number: v.p.Steps * bit(v.p.Reviewing())} }

func (v *View) review() html {
	p := v.p
	g := p.Entry.Graph()
	depth := min(p.Cursor.Depth(), len(g.Line)-1)
	for p.Cursor.NodeAt(depth) != g.Line[depth] {
		depth--
	}
	height := itoa(player.GraphHeight)
	graph := with(svg("svg", &drawing{Shapes: g.Shapes}, with(svg("path"), "class", "here", "d", "M"+itoa(depth)+" 0v"+height)),
		"class", "graph", "viewBox", "0 0 "+itoa(max(len(g.Line)-1, 1))+" "+height, "preserveAspectRatio", "none",
		"role", "img", "aria-label", v.say("review.graph"))
	mistakes := []child{leaf("span", "muted", v.say("review.mistakes"))}
	for _, mistake := range g.Mistakes {
		color, loss := mistake.Node.Move().Color, " −"+player.Percent(mistake.Loss)+"%"
		chip := box("button", "variation", with(stone(color), "role", "img", "aria-label", p.SideName(color)),
			leaf("b", "", itoa(mistake.Number)), leaf("span", "", loss))
		mistakes = append(mistakes, with(does(chip, "node", itoa(mistake.Node.Index())), "aria-current", flag(mistake.Node == p.Cursor.Node())))
	}
	return with(box("div", "review", leaf("p", "", p.AnalysisInWords()), graph, when(g.Mistakes != nil, box("div", "mistakes", mistakes...))), "part", "review")
}

// clickGraph goes to the move at a fraction of the graph's width.
func (v *View) clickGraph(fraction float64) {
	line := v.p.Entry.Graph().Line
	v.Do("node", itoa(line[min(max(int(fraction*float64(len(line)-1)+0.5), 0), len(line)-1)].Index()))
}
