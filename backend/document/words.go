package document

import (
	_ "embed"
	"regexp"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/language"
)

//go:embed words.yaml
var wordsFile string

// vocabulary is words.yaml, which explains each entry.
type vocabulary struct {
	Article, Reference, Clause, Quantity, Annex, Matter, Contents pattern
	Sentence, Finished, Opener, Figures                           pattern
	Masthead, Forwarded, Issued, Version                          pattern
	Note, Date, Enacted, Expires, Commences                       pattern
	Issuer, Nationwide, County, Namesake                          pattern
	Divisions, Outline                                            []pattern

	HeadingLabel  pattern `yaml:"heading_label"`
	ContentsEntry pattern `yaml:"contents_entry"`
	PageNumber    pattern `yaml:"page_number"`
	StandardCode  pattern `yaml:"standard_code"`
	TitleGoesOn   pattern `yaml:"title_goes_on"`
	NameDate      pattern `yaml:"name_date"`
	NameNoise     pattern `yaml:"name_noise"`
	InForce       pattern `yaml:"in_force"`
	PlaceKind     pattern `yaml:"place_kind"`

	Types []struct {
		Type  Type
		Title pattern
	}
	TypeNames map[string]Type `yaml:"type_names"`

	National, Powers                []string
	Counting                        map[string]string
	Digits, Appended, Page, Country string
}

var words = sync.OnceValue(func() *vocabulary {
	var v vocabulary
	if err := yaml.Unmarshal([]byte(wordsFile), &v); err != nil {
		panic("document/words.yaml: " + err.Error())
	}
	return &v
})

type pattern struct{ *regexp.Regexp }

// UnmarshalYAML compiles a pattern, in which a space is any blank and \N is a character of a numeral.
func (p *pattern) UnmarshalYAML(node *yaml.Node) (err error) {
	p.Regexp, err = regexp.Compile(strings.NewReplacer(" ", `[\s\p{Zs}]`, `\N`, `[0-9０-９〇○零一二三四五六七八九十百千两]`).Replace(node.Value))
	return err
}

// number returns the value of a numeral such as 一百零八 or 108, or else 0.
func number(numeral string) int {
	value, _ := language.ReadNumber([]rune(language.Fold(strings.ReplaceAll(numeral, "○", "〇"))), 0)
	return int(min(value, 1e6))
}

// Numeral writes a number below 10,000 as articles are numbered: 十二, 一百零八, 一百一十.
func Numeral(n int) string {
	digits, text, gap := []rune(words().Digits), "", false
	for power, unit := 3, 1000; unit > 0; power, unit = power-1, unit/10 {
		digit := n / unit % 10
		if digit == 0 {
			gap = text != ""
			continue
		}
		if gap {
			text, gap = text+string(digits[0]), false
		}
		if digit > 1 || unit != 10 || text != "" {
			text += string(digits[digit])
		}
		text += words().Powers[power]
	}
	return text
}
