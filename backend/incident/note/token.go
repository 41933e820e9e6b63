package note

import (
	"slices"
	"strconv"
	"time"

	"luzheng/backend/language"
	"luzheng/backend/privacy"
)

// token is a word, a number or a mark, with its place in the text in runes.
type token struct {
	word
	from, to int
	// spaced is true if a blank comes before it.
	spaced bool
	// number is a figure, the metres of a stake or the minutes of a duration. A rough one is a lower bound.
	number float64
	rough  bool
	mood   mood
	// aftermath marks a word for fire that does not say that it still burns.
	aftermath bool
	// used is true once its meaning has been taken into the facts.
	used bool
}

func (t token) is(classes ...class) bool { return slices.Contains(classes, t.class) }

func (t token) means(c class, value string) bool { return t.class == c && t.value == value }

func (t token) width() int { return t.to - t.from }

// whole returns the token's figure if it is an exact count.
func (t token) whole() (int, bool) {
	return int(t.number), t.class == number && !t.rough && t.number == float64(int(t.number))
}

// text is one report, as written and folded. The two have the same positions.
type text struct {
	written, folded []rune
	own             lexicon
	// received is what 昨天 and a bare 8:15 are read against.
	received time.Time
}

func newText(written string, own lexicon, received time.Time) *text {
	x := &text{written: []rune(written), folded: language.FoldRunes(written), own: own, received: received}
	for i, r := range x.folded { // K12加300 is K12+300 as it is spoken
		if r == '加' && i > 0 && i+1 < len(x.folded) && isDigit(x.folded[i+1]) && (isDigit(x.folded[i-1]) || x.folded[i-1] == '里') {
			x.folded[i] = '+'
		}
	}
	return x
}

// lookahead is more runes than any number, stake or time has.
const lookahead = 40

func (x *text) tokens() []token {
	var tokens []token
	spaced := false
	for i := 0; i < len(x.folded); {
		t := token{from: i, to: i + 1}
		switch {
		case x.written[i] == '\n':
			t.word = word{stop, "line"}
		case x.written[i] == '\t':
			t.word = word{stop, "cell"}
		case x.folded[i] == ' ':
			i, spaced = i+1, true
			continue
		default:
			t = x.token(i)
		}
		t.spaced = spaced
		tokens, i, spaced = append(tokens, t), t.to, false
	}
	return x.inContext(tokens)
}

// token returns the longest reading of what starts at a position, and of equals the first tried.
func (x *text) token(start int) token {
	near := x.folded[:x.lineEnd(start)]
	best := token{from: start, to: start}
	try := func(w word, figure float64, end int) {
		for end > start && near[end-1] == ' ' {
			end--
		}
		if end > best.to {
			best = token{word: w, from: start, to: end, number: figure}
		}
	}
	for _, words := range []lexicon{x.own, shipped()} {
		w, end := words.longest(near, start)
		if end > start && isLatin(near[end-1]) && end < len(near) && isLatin(near[end]) {
			continue
		}
		try(w, 0, end)
	}
	if end := numeralsEnd(near, start); end > start {
		figure, exact := language.ReadNumber(near[:spaceAt(near, start)], start)
		try(word{class: number}, figure, exact)
		if exact == start && end > best.to { // 七八, 十几
			least, _ := language.ReadNumber(near[start:start+1], 0)
			try(word{class: number}, least, end)
			best.rough = true
		}
	}
	if length, end := language.ReadDuration(near, start); length > 0 {
		try(word{class: duration}, length.Minutes(), end)
	}
	if metres, end := language.ReadStake(near, start); end > start {
		try(word{class: stake}, float64(metres), end)
	}
	try(spokenStake(near, start))
	if when, end := x.moment(near, start); end > start {
		try(word{moment, when}, 0, end)
	}
	if kind, _, end := privacy.ReadToken(near, start); end > start {
		try(word{masked, string(kind)}, 0, end)
	}
	if isLatin(near[start]) {
		w, end := codeAt(near, start)
		try(w, 0, end)
	}
	try(word{class: other}, 0, start+1)
	if best.is(numeral, nth) {
		best.number, _ = strconv.ParseFloat(best.value, 64)
		best.word = word{number, string(best.class)}
	}
	return best
}

func (x *text) lineEnd(start int) int {
	end := min(start+lookahead, len(x.written))
	if i := slices.IndexFunc(x.written[start:end], func(r rune) bool { return r == '\n' || r == '\t' }); i >= 0 {
		return start + i
	}
	return end
}

func spaceAt(text []rune, start int) int {
	if i := slices.Index(text[start:], ' '); i >= 0 {
		return start + i
	}
	return len(text)
}
