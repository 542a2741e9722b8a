package review

import (
	"encoding/base64"
	"strings"

	"sgfplayer/sgf"
	"sgfplayer/sgf/game"
)

// One node's JSON is some tens of kilobytes.
const maxNodeJSON = 4 << 20

// readKaTrain reads the third value of KT: base64 of gzip of JSON, all from
// Black's side.
func readKaTrain(n sgf.Node, size sgf.Size, inflater Inflater, budget *int) (a Analysis, ok bool) {
	values := n.Values("KT")
	if len(values) < 3 || *budget <= 0 {
		return a, false
	}
	packed, err := base64.StdEncoding.DecodeString(sgf.Text(values[2]))
	if err != nil {
		return a, false
	}
	unpacked, err := inflater.Inflate("gzip", packed, maxNodeJSON)
	if err != nil {
		*budget -= maxNodeJSON
		return a, false
	}
	*budget -= len(unpacked)
	var ranked [maxCandidates]*Candidate
	eachMember(string(unpacked), func(key, value string) {
		switch key {
		case "root":
			a.Evaluation, _, _, ok = readPosition(value)
		case "moves":
			eachMember(value, func(_, move string) {
				e, coordinate, order, ok := readPosition(move)
				if point, onBoard := game.ParseCoordinate(coordinate, size); ok && onBoard && order >= 0 && order < maxCandidates {
					ranked[order] = &Candidate{point, e}
				}
			})
		}
	})
	for _, candidate := range ranked {
		if candidate != nil {
			a.Candidates = append(a.Candidates, *candidate)
		}
	}
	return a, ok
}

func readPosition(object string) (e Evaluation, coordinate string, order int, ok bool) {
	eachMember(object, func(key, value string) {
		switch key {
		case "winrate":
			e.WinRate, ok = jsonNumber(value)
		case "scoreLead":
			e.Lead, e.HasLead = jsonNumber(value)
		case "move":
			coordinate = strings.Trim(value, `"`)
		case "order":
			order, _ = sgf.ParseNumber(value)
		}
	})
	return e, coordinate, order, ok
}

func jsonNumber(text string) (float64, bool) {
	mantissa, exponent, _ := strings.Cut(text, "e")
	value, ok := sgf.ParseReal(mantissa)
	power, _ := sgf.ParseNumber(exponent)
	for range min(-power, 30) {
		value /= 10
	}
	return value, ok && power <= 0
}

// eachMember calls visit with the text of each member of a JSON object, or of
// each item of an array. It stands in for encoding/json, which would add a
// quarter to the engine's weight.
func eachMember(text string, visit func(key, value string)) {
	depth, start, key := 0, 0, ""
	for i := 0; i < len(text); i++ {
		switch c := text[i]; c {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			if depth++; depth == 1 {
				start = i + 1
			}
		case ':':
			if depth == 1 {
				key, start = strings.Trim(text[start:i], " \n\""), i+1
			}
		case ',', '}', ']':
			if depth == 1 {
				visit(key, strings.TrimSpace(text[start:i]))
				start = i + 1
			}
			if c != ',' {
				depth--
			}
		}
	}
}
