package foreign

import "strings"

// resultFromWords turns a server's sentence, such as "Black loses on time" or "백 3집반 승", into
// short form. It returns "" for one it does not understand.
func resultFromWords(text string) string {
	text = strings.ToLower(text)
	black, white := firstOf(text, "black 黑 黒 흑"), firstOf(text, "white 白 백")
	wins, loses := firstOf(text, "win won 胜 勝 승"), firstOf(text, "lose lost resigns resigned 负 負 败 敗 패")
	has := func(words string) bool { return firstOf(text, words) < len(text) }
	if wins == loses || black == white {
		if has("draw jigo 和棋 持碁 무승부") {
			return "0"
		}
		return ""
	}
	winner := "W+"
	if (black < white) == (wins < loses) {
		winner = "B+"
	}
	switch {
	case has("resign 中盘 中盤 中押 不计 不計 불계"):
		return winner + "R"
	case has("time 时间 時間 超时 超時 시간"):
		return winner + "T"
	case has("forfeit 弃权 棄權 反則 기권 반칙"):
		return winner + "F"
	}
	// A number before the colour counts the moves.
	return winner + margin(text[min(black, white):], has("半 반"))
}

// firstOf returns where the earliest of the space-separated words is in text, or len(text).
func firstOf(text, words string) int {
	first := len(text)
	for _, word := range strings.Fields(words) {
		if i := strings.Index(text, word); i >= 0 {
			first = min(first, i)
		}
	}
	return first
}

func margin(text string, andAHalf bool) string {
	start := strings.IndexAny(text, "0123456789")
	if start < 0 {
		if andAHalf {
			return "0.5"
		}
		return ""
	}
	text = text[start:]
	rest := strings.TrimLeft(text, "0123456789.")
	if strings.HasPrefix(rest, "手") || strings.HasPrefix(rest, "수") {
		return ""
	}
	points := decimal(strings.TrimRight(text[:len(text)-len(rest)], "."))
	if andAHalf && points != "" && !strings.Contains(points, ".") {
		points += ".5"
	}
	return points
}
