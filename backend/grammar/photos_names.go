package grammar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"luzheng/backend/language"
)

// photoNames finds P003, 照片3, 3号照片 and 第3张, in this order of its groups.
var photoNames = sync.OnceValue(func() *regexp.Regexp {
	nouns := strings.Join(requestDialects()["photo"].Words[string(picture)], "|")
	return regexp.MustCompile(`(?:(?:` + nouns + `) ?(?:no\.? ?|#|p)?(\d{1,6})(?:号|\b)|\bp(\d{3,4})\b|\b(\d{1,6})号(?:` + nouns + `|图)|第([\d一二三四五六七八九十]+)张)( ?[张个起件年月日点米.:/%-]\d?)?`)
})

// MentionsPhoto is a cheap look for a word or an id that could be a photo's.
func MentionsPhoto(text string) bool {
	folded := string(language.FoldRunes(text))
	for i := 0; i+1 < len(folded); i++ {
		if folded[i] == 'p' && '0' <= folded[i+1] && folded[i+1] <= '9' && (i == 0 || !inWord(rune(folded[i-1]))) {
			return true
		}
	}
	return requests().pictures.foundIn(folded) || strings.Contains(folded, "张") && photoNames().MatchString(folded)
}

// names reads the ids, and folds the tokens of each into one.
func (r *PhotoRequest) names(p *parser) {
	text := string(p.text)
	for _, m := range slices.Backward(photoNames().FindAllStringSubmatchIndex(text, -1)) {
		if m[10] >= 0 && m[2] >= 0 {
			continue // 照片3张, 照片5月拍的
		} else if m[10] >= 0 {
			m[1] = m[10]
		}
		if m[8] >= 0 {
			n, _ := language.ReadNumber([]rune(text[m[8]:m[9]]), 0)
			r.Picked = slices.Insert(r.Picked, 0, max(int(n), 1))
		} else {
			n, _ := strconv.Atoi(text[max(m[2], m[4], m[6]):max(m[3], m[5], m[7])])
			id := fmt.Sprintf("P%03d", n)
			r.Named = slices.Insert(slices.DeleteFunc(r.Named, func(other string) bool { return other == id }), 0, id)
		}
		id := &token{kind: photoID, start: len([]rune(text[:m[0]])), end: len([]rune(text[:m[1]]))}
		after := slices.DeleteFunc(p.tokens, func(t *token) bool { return t.start < id.end })
		if len(after) == 0 || after[0].start > id.end {
			after = p.scan(id.end, len(p.text))
		}
		p.tokens = slices.Concat(p.scan(0, id.start), tokens{id}, after)
	}
}
