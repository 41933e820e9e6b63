package evidence

import (
	"strings"
	"unicode"
)

// Quantities returns each quantity, date and article number in a folded text, with its unit and its
// bounds: 不超过三万元, 第四十四条, 12%, 三十米以上. Two texts state the same quantity only if both give
// the same string, so 三万元 is not found in 十三万元, nor in 三万元以下.
func Quantities(text []rune) (found []string) {
	w := words()
	numeral := func(i int) bool {
		return i < len(text) && (unicode.IsNumber(text[i]) || strings.ContainsRune(w.Numerals, text[i]))
	}
	for at := 0; at < len(text); at++ {
		if length := w.Idioms.at(text, at); length > 0 && !numeral(at+length) {
			at += length - 1
			continue
		}
		if !numeral(at) {
			continue
		}
		start, end := at, at
		for numeral(end) || end < len(text) && strings.ContainsRune(".,点:/-", text[end]) && numeral(end+1) {
			end++
		}
		for length := 1; length > 0; start -= length {
			length = w.Before.endingAt(text, start)
		}
		if length := w.Units.at(text, end); length > 0 {
			end += length
		} else if end < len(text) && (unicode.IsLetter(text[end]) || text[end] == '%') && w.After.at(text, end) == 0 {
			end++
		}
		end += w.After.at(text, end)
		found, at = append(found, string(text[start:end])), end-1
	}
	return found
}

// claims returns the words of a folded text that compare, permit or judge, each with any 不 before it.
func claims(text []rune) (found []string) {
	for at := 0; at < len(text); at++ {
		length := words().Claims.at(text, at)
		if length == 0 {
			continue
		}
		start := at
		if at > 0 && strings.ContainsRune("不未无没非", text[at-1]) {
			start--
		}
		found, at = append(found, string(text[start:at+length])), at+length-1
	}
	return found
}

var closing = map[rune]rune{'“': '”', '‘': '’', '"': '"', '\'': '\'', '「': '」', '『': '』', '《': '》', '〈': '〉'}

// quotations returns what a folded text puts in quotation marks or title marks. One left open runs to the end.
func quotations(text []rune) (found []string) {
	for at := 0; at < len(text); at++ {
		if mark, opens := closing[text[at]]; opens {
			inside, _, _ := strings.Cut(string(text[at+1:]), string(mark))
			found, at = append(found, inside), at+1+len([]rune(inside))
		}
	}
	return found
}

// A sentence may have words that its sources lack, but not so many that it is about something else.
const (
	longestStrangeRun = 4
	mostStrangeShare  = 0.35
)

// strange returns a stretch of a folded sentence that its sources give no ground for: a name, a long run
// of new words, or the longest of too many. A character has ground if it and a neighbour stand together in a source.
func strange(text []rune, sources string) string {
	grounded := make([]bool, len(text))
	for at, r := range text {
		if at+1 < len(text) && unicode.IsLetter(r) && unicode.IsLetter(text[at+1]) && strings.Contains(sources, string(text[at:at+2])) {
			grounded[at], grounded[at+1] = true, true
		}
		for i := range words().Glue.at(text, at) {
			grounded[at+i] = true
		}
		grounded[at] = grounded[at] || !unicode.IsLetter(r)
	}
	var longest []rune
	total := 0
	for start := 0; start < len(text); start++ {
		end := start
		for end < len(text) && !grounded[end] {
			end++
		}
		if end == start {
			continue
		}
		// The surname itself may be an everyday character that has ground.
		if run := text[max(start-1, 0):end]; end-start > longestStrangeRun || len(run) > 1 && strings.ContainsAny(string(run[:len(run)-1]), words().Surnames) {
			return string(run)
		}
		if end-start > len(longest) {
			longest = text[start:end]
		}
		total, start = total+end-start, end
	}
	if float64(total) > mostStrangeShare*float64(len(text)) {
		return string(longest)
	}
	return ""
}
