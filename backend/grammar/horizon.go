package grammar

import (
	"regexp"
	"time"

	"luzheng/backend/language"
)

// earlierHorizons is the 15、30、 of 15、30、60分钟.
var earlierHorizons = regexp.MustCompile(`\b(?:(?:15|30|45)[、,/和及] ?)+$`)

// horizon reads 未来30分钟 and 半小时后, and takes them out of the text, where they would read as a period.
func (n *inquirer) horizon() {
	lists := &words().Lists
	for start := range n.text {
		ahead := lists.Ahead.lengthAt(n.text, start)
		length, end := language.ReadDuration(n.text, skipSpaces(n.text, start+ahead))
		later := lists.Later.lengthAt(n.text, end)
		if length == 0 || !wordEdge(n.text, start) || lists.Past.foundIn(string(n.text[max(start-3, 0):start])) {
			continue
		}
		if ahead > 0 || later > 0 || n.question.Analysis == Forecast || dialects()[string(ofAnalyses)].Words[string(forecast)].foundIn(string(n.text)) {
			n.inquiry.Minutes = int(length / time.Minute)
			if listed := earlierHorizons.FindString(string(n.text[:start])); listed != "" {
				n.inquiry.Minutes, start = 0, start-len([]rune(listed)) // a forecast with no horizon gives them all
			}
			n.blank(start, end+later)
			return
		}
	}
}

// recovery reads 什么时候能恢复 and 还要堵多久, and takes them out of the text.
func (n *inquirer) recovery() {
	lists := &words().Lists
	if lists.Usually.foundIn(string(n.text)) {
		return
	}
	for start := range n.text {
		end := start + lists.Lasting.lengthAt(n.text, start)
		if at := start + lists.HowSoon.lengthAt(n.text, start); end == start && at > start {
			for lists.Able.lengthAt(n.text, at) > 0 {
				at += lists.Able.lengthAt(n.text, at)
			}
			if eases := lists.Easing.lengthAt(n.text, at); eases > 0 {
				end = at + eases
			}
		}
		if end > start && meaningful(n.scan(end, len(n.text))).at(0).is("", pause, stop) { // but not the 通 of 通过
			n.inquiry.Recovery, n.recovered = true, n.ofLengthAt(end) > 0
			n.blank(start, end)
			return
		}
	}
}

func (n *inquirer) blank(start, end int) {
	for i := start; i < end; i++ {
		n.text[i] = ' '
	}
}
