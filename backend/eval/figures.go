package eval

import (
	"math"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"luzheng/backend/answer"
	"luzheng/backend/language"
)

// figures counts the quantities in an answer's prose, and returns those that its evidence lacks. It shares nothing
// with the verifier, and holds code's sentences and a model's to one test. A question asked back states no finding.
func (h hearing) figures() (count int, unsupported []string) {
	if h.reply.Status != answer.Answered {
		return 0, nil
	}
	stated, known := figuresIn(strings.Join(proseOf(h.reply), "\n")), h.evidence()
	for _, f := range stated {
		if !known.supports(f) {
			unsupported = append(unsupported, f.text)
		}
	}
	return len(stated), unsupported
}

// figure is a quantity as it is written.
type figure struct {
	text  string
	value float64
	// slack is half of its last digit.
	slack float64
	// scale is 100 for a percentage and 0.001 for kilometres, which the evidence may have as a share or in metres.
	scale float64
}

// notQuantities say when, where or which: dates, times, stakes, identifiers, the numbers of articles and items, and
// the names of intervals.
var notQuantities = sync.OnceValue(func() *regexp.Regexp {
	const month = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`
	return regexp.MustCompile(`[\da-f]{16,}|\d{4,}-[\d-]+|\d\d?:\d\d|\d{4} ?年|\d\d? ?月(?:\d\d?日)?|\d\d?日|(?:\d\d? )?` + month + ` \d+(?:, \d{4})?|\d\d? ` + month +
		`|9[05]% ?(?:预测区间|置信区间|interval|confidence)|[a-z#][\d+-]*\d|\[\d+\]|articles? \d+(?:(?:,| and) \d+)*|第 ?[\d〇零一二三四五六七八九十百千]+|(?m)^\d+\. `)
})

// smallWord is the greatest number that is as likely an everyday word when it is spelled out: 一个, 两侧, 十分.
const smallWord = 10

func figuresIn(paragraph string) (found []figure) {
	folded := strings.NewReplacer(`*`, "", `\`, "").Replace(string(language.FoldRunes(paragraph)))
	text := []rune(notQuantities().ReplaceAllString(folded, ";"))
	for at := 0; at < len(text); at++ {
		value, end := language.ReadNumber(text, at)
		if end == at {
			continue
		}
		if written := string(text[at:end]); unicode.IsDigit(text[at]) || value > smallWord {
			f := figure{text: written, value: value, slack: 0.5, scale: 1}
			if _, fraction, has := strings.Cut(written, "."); has {
				digits := strings.TrimRightFunc(fraction, func(r rune) bool { return !unicode.IsDigit(r) })
				f.slack /= math.Pow10(len(digits))
			}
			if strings.HasSuffix(written, "万") && unicode.IsDigit(text[at]) {
				f.slack *= 1e4
			}
			if unit := strings.TrimSpace(string(text[end:min(end+5, len(text))])); strings.HasPrefix(unit, "%") {
				f.text, f.scale = written+"%", 100
			} else if strings.HasPrefix(unit, "公里") || strings.HasPrefix(unit, "km") && !strings.HasPrefix(unit, "km/") {
				f.scale = 0.001
			}
			found = append(found, f)
		}
		at = end - 1
	}
	return found
}
