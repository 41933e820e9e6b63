package draft

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

// Layout is the settings that every report has.
type Layout struct {
	Title     Words     `yaml:"title"`
	Issuer    string    `yaml:"issuer"`
	Recipient string    `yaml:"recipient"`
	Sections  []Section `yaml:"sections"`
	// Advice is what to recommend for each sort of finding. Its first sentence is the paragraph's lead.
	Advice map[string]Words `yaml:"advice"`
}

// Section is a heading over a part, and over the sections within it.
type Section struct {
	Part     Part `yaml:"part"`
	Words    `yaml:",inline"`
	Sections []Section `yaml:"sections"`
}

// Words are a text of a skill file, in which {subject} stands for what it is about. English falls back on Chinese.
type Words struct {
	Zh string `yaml:"zh"`
	En string `yaml:"en"`
}

const subjectMark = "{subject}"

// In returns the text for a language.
func (w Words) In(lang message.Lang) string {
	if lang == message.English && w.Zh != "" {
		return cmp.Or(w.En, w.Zh)
	}
	return w.Zh
}

var placeholder = regexp.MustCompile(`\{[^{}]*\}`)

func (w Words) check() error {
	for _, found := range placeholder.FindAllString(w.Zh+w.En, -1) {
		if found != subjectMark {
			return message.Fail("draft.no_placeholder", found, subjectMark)
		}
	}
	return nil
}

// deepest is the depth of 1., the last level of heading that a document has.
const deepest = 2

// Check names the first thing in the layout that a report with these parts and findings cannot follow.
func (l Layout) Check(parts []Part, findings []string) error {
	if strings.TrimSpace(l.Title.Zh) == "" || len(l.Sections) == 0 {
		return message.Fail("draft.no_layout")
	}
	err := cmp.Or(l.Title.check(), checkSections(l.Sections, 0, parts, map[Part]bool{}))
	for _, finding := range slices.Sorted(maps.Keys(l.Advice)) {
		if !slices.Contains(findings, finding) {
			return message.Fail("draft.no_finding", finding, findings)
		}
		err = cmp.Or(err, l.Advice[finding].check())
	}
	return err
}

func checkSections(sections []Section, depth int, parts []Part, seen map[Part]bool) error {
	for _, s := range sections {
		switch {
		case !slices.Contains(parts, s.Part):
			return message.Fail("draft.no_part", string(s.Part), Each(parts, func(p Part) message.Message { return Plain(string(p)) }))
		case seen[s.Part]:
			return message.Fail("draft.part_twice", string(s.Part))
		case depth > deepest:
			return message.Fail("draft.too_deep", string(s.Part))
		}
		seen[s.Part] = true
		if err := checkSections(s.Sections, depth+1, parts, seen); err != nil {
			return err
		}
	}
	return nil
}

var firstSentence = regexp.MustCompile(`(?s)^(.*?(?:。|\. ))?(.+)$`)

// Advise adds the layout's advice for a finding to a part, if it has any.
func (d *Draft) Advise(part Part, l Layout, finding string, subject message.Message) {
	halves := firstSentence.FindStringSubmatch(strings.TrimSpace(l.Advice[finding].In(d.Lang)))
	if halves == nil {
		return
	}
	d.Point(part, d.filled(strings.TrimSpace(halves[1]), subject), d.filled(halves[2], subject))
}

func (d *Draft) filled(text string, subject message.Message) message.Message {
	return Plain(Verbatim(strings.ReplaceAll(text, subjectMark, render(subject, d.Lang).text)))
}

// Document lays the draft out. A section with nothing in it is left out, and the headline is the first table.
func (d *Draft) Document(kind answer.DocumentKind, l Layout, today language.Day) answer.Document {
	b := &binder{Draft: d, tables: []*answer.Table{d.Headline}}
	doc := answer.Document{
		Kind: kind, Lang: d.Lang, Title: d.Text(d.filled(l.Title.In(d.Lang), d.Subject)),
		Issuer: l.Issuer, Recipient: l.Recipient, Date: today, Sections: b.sections(l.Sections, 0),
	}
	for _, t := range b.tables {
		doc.Tables = append(doc.Tables, *t)
	}
	return doc
}

func (b *binder) sections(layout []Section, depth int) []answer.Section {
	all := []answer.Section{}
	for _, s := range layout {
		own := answer.Section{Key: string(s.Part), Heading: s.In(b.Lang), Depth: depth, Blocks: b.blocks(s.Part)}
		within := b.sections(s.Sections, depth+1)
		if len(within) == 1 { // there is no （一） without a （二）
			own.Blocks, within = append(own.Blocks, within[0].Blocks...), nil
		}
		if len(own.Blocks)+len(within) > 0 {
			all = append(append(all, own), within...)
		}
	}
	return all
}
