package foreign

import rules "sgfplayer/sgf/game"

// resultFromWords turns a server's sentence, such as "Black loses on time" or "백 3집반 승", into
// short form. It returns "" for one it does not understand.
func resultFromWords(text string) string {
	if short := rules.ShortResult(text); short != text {
		return short
	}
	return ""
}
