package sgf

// ParseReal reads a decimal such as "-6.5". It accepts a decimal comma, and
// no exponent.
func ParseReal(raw string) (value float64, ok bool) {
	raw = withoutSpace(raw)
	sign := 1.0
	if raw != "" && (raw[0] == '-' || raw[0] == '+') {
		if raw[0] == '-' {
			sign = -1
		}
		raw = raw[1:]
	}
	scale, fraction := 1.0, false
	for i := range len(raw) {
		switch c := raw[i]; {
		case (c == '.' || c == ',') && !fraction:
			fraction = true
		case !isDigit(c), !fraction && value >= 1e14:
			return 0, false
		case value < 1e14 && scale < 1e20: // further decimals are beyond a float64
			value = value*10 + float64(c-'0')
			if fraction {
				scale *= 10
			}
			ok = true
		}
	}
	if value == 0 {
		return 0, ok // never minus zero
	}
	return sign * value / scale, ok
}

// ParseNumber reads an integer of at most nine digits.
func ParseNumber(raw string) (int, bool) {
	for i := range len(raw) {
		if raw[i] == '.' || raw[i] == ',' {
			return 0, false
		}
	}
	value, ok := ParseReal(raw)
	if !ok || value <= -1e9 || value >= 1e9 {
		return 0, false
	}
	return int(value), true
}
