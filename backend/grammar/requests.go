package grammar

import (
	_ "embed"
	"maps"
	"slices"
	"strings"
	"sync"
)

//go:embed requests.yaml
var requestsFile []byte

// The kinds of requests.yaml.
const (
	paper     kind = "paper"
	cycle     kind = "cycle"
	foreign   kind = "foreign"
	draft     kind = "draft"
	purpose   kind = "purpose"
	about     kind = "about"
	picture   kind = "picture"
	points    kind = "points"
	similar   kind = "similar"
	basis     kind = "basis"
	judge     kind = "judge"
	paperwork kind = "paperwork"
	mishap    kind = "mishap"
	next      kind = "next"
	detector  kind = "detector"
	site      kind = "site"
	fault     kind = "fault"
)

// requestWords are the words of requests.yaml. Each trie is laid over a dataset's vocabulary.
type requestWords struct {
	report, daily, photo, health trie
	// One of papers, pictures or detectors is in any text that names such a thing.
	papers, pictures, detectors wordList
	ofCases, ofTraffic          wordList
}

var requestDialects = sync.OnceValue(func() map[string]dialect { return parse[map[string]dialect](requestsFile) })

var requests = sync.OnceValue(func() *requestWords {
	d := requestDialects()
	w := &requestWords{
		papers: stems(d["report"], paper), pictures: stems(d["photo"], picture, points), detectors: stems(d["health"], detector, fault),
		ofCases: d["lists"].Words["of_cases"], ofTraffic: d["lists"].Words["of_traffic"],
	}
	for _, t := range []*trie{&w.report, &w.daily} {
		t.addDialect(d["report"], costDialect, costDialect)
		for _, word := range d["report"].Words[string(paper)+"."+suffix] {
			t.add(word, token{kind: paper, arg: suffix}, costOwnWord) // 上半年报 is not 上 and 半年报
		}
	}
	w.daily.addDialect(d["daily"], costDialect, costDialect)
	w.photo.addDialect(d["photo"], costDialect, costDialect)
	w.health.addDialect(d["health"], costOwnWord, costDialect)
	return w
})

// stems returns the words of some kinds, less those that hold another.
func stems(d dialect, kinds ...kind) (found wordList) {
	for _, name := range slices.Sorted(maps.Keys(d.Words)) {
		if k, _, _ := strings.Cut(name, "."); slices.Contains(kinds, kind(k)) && name != string(points) {
			found = append(found, d.Words[name]...)
		}
	}
	return slices.DeleteFunc(slices.Clone(found), func(word string) bool {
		return slices.ContainsFunc(found, func(other string) bool { return other != word && strings.Contains(word, other) })
	})
}

// parserOf scans a text with a request's words over a vocabulary's.
func parserOf(q Question, v *vocabulary, request *trie) *parser {
	p := &parser{scanner: v.scannerOf(q.Text, q.Now), written: []rune(q.Text)}
	p.request = request
	p.tokens = p.scanText()
	return p
}
