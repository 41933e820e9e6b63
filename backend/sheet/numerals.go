package sheet

import (
	"strings"
	"unicode/utf8"

	"luzheng/backend/language"
)

// The numerals of cheques and receipts, and the everyday ones that they stand for.
const (
	formalNumerals = "壹贰叁参肆伍陆柒捌玖拾佰仟圆○"
	plainNumerals  = "一二三三四五六七八九十百千元〇"
	digitNumerals  = "〇一二三四五六七八九"
)

func plainNumeral(r rune) rune {
	if i := strings.IndexRune(formalNumerals, r); i >= 0 {
		r, _ = utf8.DecodeRuneInString(plainNumerals[i:])
	}
	return r
}

// digitOf returns the digit that a numeral is, or -1.
func digitOf(r rune) int {
	if r == '零' {
		return 0
	}
	if i := strings.IndexRune(digitNumerals, r); i >= 0 {
		return i / len("一")
	}
	return -1
}

// cutNumerals reads an amount in words, such as 伍仟元整 or 十二元五角. A lone numeral is more often a grade
// than a number, and is not read.
func cutNumerals(text string) (value float64, rest string, ok bool) {
	runes := []rune(strings.Map(plainNumeral, text))
	if len(runes) < 2 || digitOf(runes[0]) < 0 && runes[0] != '十' && runes[0] != '两' {
		return 0, text, false
	}
	for i := 1; i < len(runes); i++ {
		if digitOf(runes[i-1]) > 0 && digitOf(runes[i]) > 0 { // 三五百 is a guess
			return 0, text, false
		}
	}
	value, end := language.ReadNumber(runes, 0)
	if end == len(runes) || runes[end] != '元' {
		return value, string(runes[end:]), end > 0
	}
	cents, change := 0, []rune(strings.ReplaceAll(string(runes[end+1:]), "零", ""))
	for _, coin := range [...]struct {
		name  rune
		cents int
	}{{'角', 10}, {'分', 1}} {
		if len(change) >= 2 && change[1] == coin.name && digitOf(change[0]) >= 0 {
			cents, change = cents+digitOf(change[0])*coin.cents, change[2:]
		}
	}
	return Shift(Shift(value, 2)+float64(cents), -2), "元" + string(change), end > 0
}

// withDigits rewrites the numerals of a date or a time: 二〇二六年十二月 becomes 2026年12月.
func withDigits(text string) string {
	if !strings.ContainsAny(text, digitNumerals+"零○十两") {
		return text
	}
	runes := []rune(strings.Map(plainNumeral, strings.ReplaceAll(text, "两", "二")))
	isDigitAt := func(i int) bool { return 0 <= i && i < len(runes) && digitOf(runes[i]) >= 0 }
	var out strings.Builder
	for i, r := range runes {
		switch {
		case isDigitAt(i):
			out.WriteByte('0' + byte(digitOf(r)))
		case r != '十':
			out.WriteRune(r)
		default:
			if !isDigitAt(i - 1) {
				out.WriteByte('1')
			}
			if !isDigitAt(i + 1) {
				out.WriteByte('0')
			}
		}
	}
	return out.String()
}
