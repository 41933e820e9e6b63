package language

import (
	"math"
	"strconv"
	"strings"
)

// maxDigits is as many digits as a float64 holds exactly. A longer run is an identifier.
const maxDigits = 15

// ReadNumber reads the number that starts at text[at], in text folded by FoldRunes: 12, 1,000, 3.5, 1.5万,
// 5k, 三千五, 二〇二六, ten thousand. It reads no sign or percent, and no rough number (七八, 十几).
// A unit may touch it, as in 5km. With no number there, end is at.
func ReadNumber(text []rune, at int) (value float64, end int) {
	if !canStart(text, at) {
		return 0, at
	}
	s := newScanner(text, at)
	value, ok := s.number()
	if !ok || s.midWord() && !isDigit(text[s.pos-1]) {
		return 0, at
	}
	return value, s.pos
}

func (s *scanner) number() (value float64, ok bool) {
	start := s.pos
	if n, width := s.spelledDigits(); width > 1 && !s.sees(scale) {
		// Two digits in a row are a guess (七八) unless one is a zero.
		if width <= maxDigits && (width > 2 || n < 10 || n%10 == 0) {
			return float64(n), true
		}
	}
	s.pos = start
	if value, ok = s.scaled(); !ok || s.isRough() {
		s.pos = start
		return 0, false
	}
	return value, true
}

func (s *scanner) seesNumber() bool {
	return isDigit(runeAt(s.text, s.next())) || s.sees(digit, scale, cardinal)
}

// isRough reports whether the Chinese numeral just read runs on into a guess: 三四十, 十七八, 十几.
func (s *scanner) isRough() bool {
	if s.touching() == ' ' || !isNumeral(s.text[s.pos-1]) {
		return false
	}
	last := newScanner(s.text, s.pos-1)
	if last.sees(digit) {
		return s.sees(digit)
	}
	return s.seesNamed(several, "digit")
}

// spelledDigits reads Chinese digits one by one, as in 二〇二六.
func (s *scanner) spelledDigits() (n, width int) {
	for ; width <= maxDigits; width++ {
		w := s.peek(digit).word
		if w == nil || w.name != "" {
			break
		}
		n = n*10 + s.take(digit).value()
	}
	return n, width
}

// scaled reads figures and the scales between them: 两百零五, 1万5, 3.5亿, two hundred.
func (s *scanner) scaled() (float64, bool) {
	figure, ok := s.figure()
	if ok && isDigit(s.text[s.pos-1]) && s.touching() != ' ' {
		if m := s.peek(scaleLetter); m.word != nil && !isDigit(runeAt(s.text, m.end)) {
			return rounded(figure * float64(s.take(scaleLetter).value())), true
		}
	}
	if !ok {
		if w := s.peek(scale).word; w == nil || w.value() != 10 {
			return 0, false
		}
		figure = 1
	}
	// terms are the parts read so far, in falling order. A scale multiplies those that are smaller than it.
	terms := append(make([]float64, 0, 8), figure)
	for w := s.peek(scale).word; w != nil; w = s.peek(scale).word {
		size, part := float64(w.value()), 0.0
		if terms[len(terms)-1] >= size && (len(terms) > 1 || s.follows(scale)) {
			break
		}
		for len(terms) > 0 && (part == 0 || terms[len(terms)-1] < size) {
			part += terms[len(terms)-1]
			terms = terms[:len(terms)-1]
		}
		s.skip(scale)
		terms = append(terms, part*size)
		if rest, ok := s.remainder(w); ok {
			terms = append(terms, rest)
		}
	}
	total := 0.0
	for _, term := range terms {
		total += term
	}
	return rounded(s.withSpelledFraction(total)), true
}

// remainder reads the figure after a scale. A lone last digit stands for the next scale down: 三千五.
func (s *scanner) remainder(after *word) (rest float64, ok bool) {
	size := float64(after.value())
	english := isLetter(after.text[0])
	ok = s.try(func() bool {
		if english && !s.sees(cardinal) || !english && s.touching() == ' ' && !s.sees(digit) {
			return false
		}
		zero := s.peek(digit).word != nil && s.peek(digit).value() == 0 && s.skip(digit)
		if w := s.peek(scale).word; w != nil && w.value() == 10 && (size == 100 || zero) {
			rest = 1
			return true
		}
		start := s.next()
		if rest, ok = s.figure(); !ok || rest >= size {
			return false
		}
		if zero || english || size == 10 || s.sees(scale) {
			return true
		}
		if s.pos == start+1 {
			rest *= size / 10
		}
		return !s.sees(yearMark, monthMark, dayMark) // 超过1万5月有几起
	})
	return rest, ok
}

// withSpelledFraction reads the rest of 一点五万, but not of the clock time 三点五十.
func (s *scanner) withSpelledFraction(value float64) float64 {
	s.try(func() bool {
		if !isNumeral(s.text[s.pos-1]) || !s.skip(point) || s.sees(namedMinutes) {
			return false
		}
		n, width := s.spelledDigits()
		w := s.peek(scale).word
		if width == 0 || s.sees(minuteMark) || w != nil && w.value() == 10 {
			return false
		}
		value += float64(n) / math.Pow10(width)
		if w != nil {
			value *= float64(s.take(scale).value())
		}
		return true
	})
	return value
}

// rounded drops what binary fractions add to a product such as 1.1 × 10000.
func rounded(value float64) float64 {
	if value != math.Trunc(value) {
		value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', maxDigits, 64), 64)
	}
	return value
}

// figure reads a number without a scale: 1,000.5, 五, twenty-five.
func (s *scanner) figure() (float64, bool) {
	w := s.take(digit, cardinal)
	if w == nil {
		return s.decimal(true)
	}
	value := w.value()
	if value >= 20 {
		s.try(func() bool {
			s.skipRune('-')
			ones := s.take(cardinal)
			if ones == nil || ones.value() > 9 {
				return false
			}
			value += ones.value()
			return true
		})
	}
	return float64(value), true
}

// decimal reads ASCII digits with their fraction and, if grouped, their thousands separators.
func (s *scanner) decimal(grouped bool) (float64, bool) {
	start := s.next()
	digits := digitsAt(s.text, start)
	end := start + digits
	for grouped = grouped && digits <= 3; grouped && runeAt(s.text, end) == ',' && digitsAt(s.text, end+1) == 3; {
		end, digits = end+4, digits+3
	}
	if end == start || digits > maxDigits || s.text[start] == ',' {
		return 0, false
	}
	if fraction := digitsAt(s.text, end+1); runeAt(s.text, end) == '.' && fraction > 0 {
		end += 1 + fraction
	}
	s.pos = end
	value, err := strconv.ParseFloat(strings.ReplaceAll(string(s.text[start:end]), ",", ""), 64)
	return value, err == nil
}

// digits reads a run of ASCII digits that is from shortest to longest in width.
func (s *scanner) digits(shortest, longest int) (n int, ok bool) {
	start := s.next()
	width := digitsAt(s.text, start)
	if width < shortest || width > longest {
		return 0, false
	}
	s.pos = start + width
	for _, r := range s.text[start:s.pos] {
		n = n*10 + int(r-'0')
	}
	return n, true
}

// small reads a whole number under 100 as dates and clocks write it: 5, 05, 二十三, 零九.
func (s *scanner) small() (n int, ok bool) {
	if n, ok = s.digits(1, 2); ok || !s.sees(digit, scale) {
		return n, ok
	}
	ok = s.try(func() bool {
		var width int
		if n, width = s.spelledDigits(); width > 1 {
			return width == 2 && n < 10 && !s.sees(scale)
		}
		if w := s.peek(scale).word; w == nil || w.value() != 10 {
			return width == 1 && w == nil
		}
		s.skip(scale)
		ones, onesWidth := s.spelledDigits()
		n = max(n, 1)*10 + ones
		return onesWidth <= 1
	})
	return n, ok
}
