package charset

import "unicode/utf8"

// candidates are the encodings tried on every tree, each with the cost of being used at all.
var candidates = [...]struct {
	label string
	prior int
}{
	{utf8Label, 0}, {gbLabel, 0}, {westernLabel, 0}, {shiftJISLabel, 10}, {eucKRLabel, 10},
	{big5Label, 15}, {cyrillicLabel, 30}, {eucJPLabel, 40},
}

const (
	// Samples are counted in high bytes.
	treeSample = 1024
	fileSample = 4096

	// closeMargin is the lead below which a guess is in doubt.
	closeMargin = 40
	// fileBonus favours the encoding that suits the file as a whole.
	fileBonus = 120
	// plausibleCost is the cost a high byte below which text needs no second opinion.
	plausibleCost = 55
	// wordsCost is the most that a letter costs, on average, in words of a non-Latin alphabet.
	wordsCost = 72
)

// score is how well one encoding reads a sample.
type score struct {
	cost    int
	chars   int
	high    int // The number of high bytes read.
	damaged int // Not counting characters that were cut.
}

// sound reports whether there is no more damage than a real file might have.
func (s score) sound() bool { return s.damaged*16 <= s.chars }

// score reads the first limit high bytes of data. Every encoding reads the same stretch.
func (t *table) score(data []byte, limit int, plain bool) score {
	var s score
	end := 0
	for ; s.high < limit; s.high++ {
		if end = skipASCII(data, end); end == len(data) {
			break
		}
		end++
	}
	var previous rune
	for i := 0; i < end; {
		if data[i] < 0x80 {
			if at(data, i-1) >= 0x80 {
				s.cost += asciiCost(data[i])
			}
			i = skipASCII(data[:end], i)
			previous = rune(data[i-1])
			continue
		}
		c, size := t.char(data, i, plain)
		i += size
		s.chars++
		s.cost += int(c.cost) + contextCost(previous, c.r, at(data, i))
		if c == damagedCell {
			s.damaged++
		}
		previous = c.r
	}
	return s
}

// guesser chooses the encoding of each tree of one file.
type guesser struct {
	reader *Reader
	file   []byte
	hints  Hints

	surveyed bool
	usual    *table // The likeliest encoding of the file's trees taken together, if there are several.
	// The last charset name looked up, which in a collection is nearly always the next one too.
	name  string
	named *table
}

// choose returns the encoding of a tree that is not plain ASCII. Its CA, if any, says name.
func (g *guesser) choose(tree []byte, name string) (*table, Reading) {
	if skipASCII(tree, 0) == len(tree) {
		if t := g.reader.table(jisLabel); t != nil {
			return t, Reading{Label: jisLabel}
		}
	}
	unicode := g.reader.table(utf8Label)
	if isUTF8(tree) && !g.isUTF8ByChance(tree) {
		return unicode, Reading{Label: utf8Label}
	}
	declared := g.lookup(name)
	expected := declared
	if expected == nil {
		expected = g.usualEncoding()
	}
	best, rival := expected, (*table)(nil)
	if expected == nil || !g.plausible(expected, tree) {
		best, rival = g.contest(tree, declared)
	}
	reading := Reading{Label: best.label}
	if best != declared && best != unicode {
		reading.Guessed, reading.Misfit = true, name
		if rival != nil {
			reading.Rival = rival.label
		}
	}
	return best, reading
}

// isUTF8 reports whether tree is UTF-8 beyond doubt, though a few characters may be damaged.
func isUTF8(tree []byte) bool {
	good, bad := 0, 0
	for i := skipASCII(tree, 0); i < len(tree) && bad <= good+treeSample; i = skipASCII(tree, i) {
		_, size := utf8.DecodeRune(tree[i:])
		if size > 1 {
			good++
		} else {
			bad++
		}
		i += size
	}
	return bad*8 <= good
}

// isUTF8ByChance spots the tree of a legacy collection whose few characters happen to be valid UTF-8.
func (g *guesser) isUTF8ByChance(tree []byte) bool {
	usual := g.usualEncoding()
	if usual == nil {
		return false
	}
	legacy := usual.score(tree, treeSample, false)
	return legacy.cost < g.reader.table(utf8Label).score(tree, treeSample, false).cost
}

// lookup returns the table for a declared name, or nil if no 8-bit text could be in that charset.
func (g *guesser) lookup(name string) *table {
	if name != g.name {
		g.name, g.named = name, nil
		if label, ok := Lookup(name); ok && !isUTF16(label) && label != jisLabel {
			g.named = g.reader.table(label)
		}
	}
	return g.named
}

// plausible is a shortcut that spares most trees of a large collection the full contest.
func (g *guesser) plausible(t *table, tree []byte) bool {
	s := t.score(tree, treeSample, g.hints.Plain)
	return s.damaged == 0 && s.cost <= plausibleCost*s.high
}

// contest returns the likeliest encoding of tree, and the next one if it comes close.
func (g *guesser) contest(tree []byte, declared *table) (best, rival *table) {
	const unread = 1 << 30
	bestCost, rivalCost := unread, unread
	enter := func(t *table, cost int) {
		switch {
		case cost < bestCost:
			best, bestCost, rival, rivalCost = t, cost, best, bestCost
		case cost < rivalCost:
			rival, rivalCost = t, cost
		}
	}
	declaredIsSound := false
	if declared != nil {
		s := declared.score(tree, treeSample, g.hints.Plain)
		declaredIsSound = s.sound()
		enter(declared, s.cost-declaredBonus(declared, s))
	}
	for _, candidate := range candidates {
		t := g.reader.table(candidate.label)
		if t == nil || t == declared {
			continue
		}
		s := t.score(tree, treeSample, g.hints.Plain)
		if declaredIsSound && !t.canOverrule(s) {
			continue
		}
		if t == g.usualEncoding() {
			s.cost -= fileBonus
		}
		enter(t, s.cost+candidate.prior)
	}
	if rivalCost-bestCost >= closeMargin {
		rival = nil
	}
	return best, rival
}

// canOverrule reports whether a reading is good enough to replace a CA that could be right. Any
// bytes are sound in a single-byte set, so there they must also read as words.
func (t *table) canOverrule(s score) bool {
	return s.sound() && (t.scheme != singleByte || s.cost <= wordsCost*s.high || t.label == westernLabel)
}

// declaredBonus is the trust put in CA. Programs write UTF-8 and Latin-1 without looking at the
// bytes, so those earn little.
func declaredBonus(t *table, s score) int {
	switch {
	case t.label == utf8Label, !s.sound():
		return 30
	case t.label == westernLabel:
		return 40 + 5*s.high
	}
	return 140 + 12*s.high
}

// usualEncoding pools the evidence of a collection, whose games may have only two names each.
func (g *guesser) usualEncoding() *table {
	if !g.surveyed {
		g.surveyed = true
		g.usual = g.survey()
	}
	return g.usual
}

func (g *guesser) survey() (best *table) {
	var sample [][]byte
	high := 0
	for rest := g.file; len(rest) > 0 && high < fileSample; {
		var tree []byte
		if tree, _, rest = cutTree(rest, g.hints); !isUTF8(tree) {
			sample = append(sample, tree)
			high += min(countHigh(tree), treeSample)
		}
	}
	if len(sample) < 2 {
		return nil
	}
	bestCost := 0
	for _, candidate := range candidates {
		t := g.reader.table(candidate.label)
		if t == nil {
			continue
		}
		cost := candidate.prior
		for _, tree := range sample {
			cost += t.score(tree, treeSample, false).cost
		}
		if best == nil || cost < bestCost {
			best, bestCost = t, cost
		}
	}
	return best
}
