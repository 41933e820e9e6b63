package report

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"luzheng/backend/message"
)

// number writes a heading's number as docx/parts/numbering.xml has Word write it.
func (d *document) number(outline []int) string {
	depth, last := len(outline)-1, outline[len(outline)-1]
	var path []string
	for _, n := range outline {
		path = append(path, strconv.Itoa(n))
	}
	return d.say("heading_"+strconv.Itoa(depth), inChinese(last), last, strings.Join(path, "."))
}

// inChinese writes a count under a hundred in words, and any other in digits.
func inChinese(n int) string {
	numerals := []rune(message.New("report.numerals").Text(message.Chinese)) // one to ten
	if n >= 100 {
		return strconv.Itoa(n)
	}
	var words []rune
	if n >= 20 {
		words = append(words, numerals[n/10-1])
	}
	if n >= 10 {
		words = append(words, numerals[9])
	}
	if n%10 > 0 {
		words = append(words, numerals[n%10-1])
	}
	return string(words)
}

var (
	endsInNumber    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:[0-9A-Za-z]|[0-9][.,:+-])$`) })
	continuesNumber = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:[0-9]|[.,:-][0-9]|[` + message.New("report.date_units").Text(message.Chinese) + `])`)
	})
)
