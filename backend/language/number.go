package language

import "strconv"

// ReadNumber reads the number that starts at text[at].
func ReadNumber(text []rune, at int) (value float64, end int) {
	for end = at; end < len(text) && text[end] >= '0' && text[end] <= '9'; {
		end++
	}
	value, _ = strconv.ParseFloat(string(text[at:end]), 64)
	return value, end
}
