package kb_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/adrg/frontmatter"

	"luzheng/backend/language"
	"luzheng/backend/testbed"
	"luzheng/kb"
)

const articleNumber = `第[零一二三四五六七八九十百]+条`

var (
	// citation also matches an article with no title before it, so that one can be reported.
	citation     = regexp.MustCompile(`(?:《([^《》]+)》)?(` + articleNumber + `)`)
	articleStart = regexp.MustCompile(`^(` + articleNumber + `)\s`)
	quantity     = regexp.MustCompile(`([0-9.零一二两三四五六七八九十百千万]+)(元|米|公里|日|个月|年|小时|倍|%)`)
	verdict      = regexp.MustCompile(`复核结论：(确认违法|未确认违法|无法确定)`)
)

type guide struct {
	Title string `yaml:"title"`
	Type  string `yaml:"type"`
	file  string
	body  string
}

func shipped(t *testing.T) []guide {
	t.Helper()
	names, err := fs.Glob(kb.Files, "*.md")
	testbed.Must(t, err)
	var guides []guide
	for _, name := range names {
		content, err := kb.Files.ReadFile(name)
		testbed.Must(t, err)
		g := guide{file: name}
		body, err := frontmatter.MustParse(bytes.NewReader(content), &g)
		testbed.Must(t, err)
		g.body = string(body)
		guides = append(guides, g)
	}
	return guides
}

// statutes holds the text of each article under its citation, such as 《公路安全保护条例》第十一条.
type statutes map[string]string

func readStatutes(t *testing.T) statutes {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(testbed.Public(t, "laws"), "*.md"))
	testbed.Must(t, err)
	laws := statutes{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		testbed.Must(t, err)
		heading, body, _ := strings.Cut(string(content), "\n")
		title := "《" + strings.Trim(heading, "# \r") + "》"
		article := ""
		for line := range strings.Lines(body) {
			if start := articleStart.FindStringSubmatch(line); start != nil {
				article = title + start[1]
			}
			laws[article] += line
		}
	}
	return laws
}

// faults lists what the articles that a sentence names do not bear out. Distances and periods in a sentence
// that names none are a case's facts or common practice, but a sum of money always needs its article.
func (laws statutes) faults(sentence string) []string {
	var faults []string
	var supported []amount
	named := citation.FindAllString(sentence, -1)
	for _, name := range named {
		text, ok := laws[name]
		if !ok {
			faults = append(faults, name)
		}
		supported = append(supported, amounts(text)...)
	}
	for _, a := range amounts(sentence) {
		same := func(b amount) bool { return a.value == b.value && a.unit == b.unit }
		if (len(named) > 0 || a.unit == "元") && !slices.ContainsFunc(supported, same) {
			faults = append(faults, a.written)
		}
	}
	return faults
}

// amount is a sum, distance, period or ratio, by value, since one law writes 三万元 and another 3万元.
type amount struct {
	value         float64
	unit, written string
}

func amounts(text string) []amount {
	var found []amount
	for _, match := range quantity.FindAllStringSubmatch(text, -1) {
		value, _ := language.ReadNumber([]rune(match[1]), 0)
		found = append(found, amount{value, match[2], match[0]})
	}
	return found
}

func TestArticlesAndFiguresAreTheLaws(t *testing.T) {
	laws := readStatutes(t)
	for _, g := range shipped(t) {
		for sentence := range strings.FieldsFuncSeq(g.body, func(r rune) bool { return r == '。' || r == '\n' }) {
			if faults := laws.faults(sentence); faults != nil {
				t.Errorf("%s: the laws do not bear out %v in %s", g.file, faults, sentence)
			}
		}
	}
}

func TestWrongArticlesAndFiguresAreCaught(t *testing.T) {
	laws := readStatutes(t)
	for _, c := range []struct{ sentence, want string }{
		{"可以处3万元以下的罚款（《中华人民共和国公路法》第七十六条）", ""},
		{"可以处五万元以下的罚款（《中华人民共和国公路法》第七十六条）", "五万元"},
		{"国道不少于25米（《公路安全保护条例》第十一条）", "25米"},
		{"国道不少于20公里（《公路安全保护条例》第十一条）", "20公里"},
		{"立案之日起六十日内决定（《中华人民共和国行政处罚法》第六十条）", "六十日"},
		{"见《中华人民共和国公路法》第九十九条", "《中华人民共和国公路法》第九十九条"},
		{"见该法第四十四条", "第四十四条"},
		{"可以罚款五千元", "五千元"},
	} {
		if got := strings.Join(laws.faults(c.sentence), " "); got != c.want {
			t.Errorf("%s: got faults %q, want %q", c.sentence, got, c.want)
		}
	}
}

func TestEachFileSaysWhatItIsInQuotableSections(t *testing.T) {
	for _, g := range shipped(t) {
		if g.Title == "" || !slices.Contains([]string{"guide", "case", "template"}, g.Type) {
			t.Errorf("%s: has title %q and type %q", g.file, g.Title, g.Type)
		}
		parts := strings.Split(g.body, "\n## ")
		if !strings.Contains(parts[0], "不是法律法规") || len(parts) == 1 {
			t.Errorf("%s: must say that it is not law, and then have sections", g.file)
		}
		for _, section := range parts[1:] {
			heading, text, _ := strings.Cut(section, "\n")
			if n := utf8.RuneCountInString(strings.TrimSpace(text)); n < 140 || n > 500 {
				t.Errorf("%s: %s has %d characters, want 140 to 500", g.file, heading, n)
			}
			// A section is quoted without the notice at the top of its file.
			if g.Type == "case" && !strings.Contains(heading, "虚构") {
				t.Errorf("%s: %s does not say that it is invented", g.file, heading)
			}
		}
	}
}

func TestCasesShowEveryVerdict(t *testing.T) {
	seen := map[string]bool{}
	for _, g := range shipped(t) {
		if g.Type != "case" {
			continue
		}
		found := verdict.FindAllStringSubmatch(g.body, -1)
		if len(found) != 1 {
			t.Fatalf("%s: has %d verdicts, want one", g.file, len(found))
		}
		seen[found[0][1]] = true
	}
	if len(seen) != 3 {
		t.Errorf("the cases show only %v", seen)
	}
}
