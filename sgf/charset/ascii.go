package charset

import "math/bits"

// highBits returns the top bit of each of the first eight bytes.
func highBits(b []byte) uint64 {
	_ = b[7]
	word := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
		uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
	return word & 0x8080808080808080
}

// skipASCII returns the offset of the first high byte from i on, or len(data).
func skipASCII(data []byte, i int) int {
	for i+8 <= len(data) && highBits(data[i:]) == 0 {
		i += 8
	}
	for i < len(data) && data[i] < 0x80 {
		i++
	}
	return i
}

func countHigh(data []byte) int {
	count := 0
	for ; len(data) >= 8; data = data[8:] {
		count += bits.OnesCount64(highBits(data))
	}
	for _, b := range data {
		count += int(b >> 7)
	}
	return count
}

// at returns the byte at i, or 0 outside data.
func at(data []byte, i int) byte {
	if i < 0 || i >= len(data) {
		return 0
	}
	return data[i]
}

func within(b, low, high byte) bool { return low <= b && b <= high }
func isUpper(b byte) bool           { return within(b, 'A', 'Z') }
func isLower(b byte) bool           { return within(b, 'a', 'z') }
func isLetter(b byte) bool          { return isLower(b | 0x20) }
func isDigit(b byte) bool           { return within(b, '0', '9') }
func isSpace(b byte) bool           { return b == ' ' || within(b, '\t', '\r') }
