package knowledge

import (
	"context"
	"slices"

	"luzheng/backend/document"
	"luzheng/backend/message"
)

// Gap is something that a question names and the documents do not have.
type Gap struct {
	// Law is "" if the question does not say which. Locator is "" if the whole law is missing.
	Law     string `json:"law"`
	Locator string `json:"locator,omitempty"`
	// Paragraph and Item are set if the article is there, and that part of it is not.
	Paragraph int `json:"paragraph,omitempty"`
	Item      int `json:"item,omitempty"`
	// Among are the laws that have the article, when the question names none.
	Among []string `json:"among,omitempty"`
}

// Message says what is missing.
func (g Gap) Message() message.Message {
	switch {
	case len(g.Among) > 0:
		return message.New("knowledge.which_law", g.Locator)
	case g.Law == "":
		return message.New("knowledge.no_such_article", g.Locator)
	case g.Locator == "":
		return message.New("knowledge.no_law", g.Law)
	case g.Item > 0:
		return message.New("knowledge.no_item", g.Law, g.Locator, g.Item)
	case g.Paragraph > 0:
		return message.New("knowledge.no_paragraph", g.Law, g.Locator, g.Paragraph)
	}
	return message.New("knowledge.no_article", g.Law, g.Locator)
}

// article returns an article from those of the documents that are allowed.
func (v view) article(ctx context.Context, entries []*entry, allowed map[*entry]bool, locator string) (found []Passage, err error) {
	var ids []int64
	for _, e := range entries {
		if allowed[e] {
			ids = append(ids, e.id)
		}
	}
	return passagesWhere(ctx, v.tx, `id IN (SELECT p.id FROM json_each(?1) d JOIN passages p
		ON p.id BETWEEN d.value << ?2 AND ((d.value + 1) << ?2) - 1 WHERE p.locator = ?3) ORDER BY id`, jsonList(ids), positionBits, locator)
}

// lookUp returns the articles that the question names, with only the named part of each scored above 0.
// It never offers a near miss.
func (v view) lookUp(ctx context.Context, q *question, p *probe, s scope) (found []*candidate, gaps []Gap, err error) {
	for _, r := range q.references {
		entries, law := v.lawOf(q, r, s)
		if entries == nil {
			gaps = append(gaps, Gap{Law: law})
			continue
		}
		allowed := s.allowed
		if law != "" && !slices.ContainsFunc(entries, func(e *entry) bool { return allowed[e] }) {
			allowed = s.elsewhere // asked for by name, so it is shown, and said not to apply
		}
		for _, locator := range r.locators {
			passages, err := v.article(ctx, entries, allowed, locator)
			if err != nil {
				return nil, nil, err
			}
			gap := Gap{Law: law, Locator: locator}
			for _, passage := range passages {
				gap.Among = append(gap.Among, v.entryOf(passage.ID).title)
			}
			if gap.Among = distinct(gap.Among); len(passages) == 0 || law == "" && len(gap.Among) > 1 {
				gaps = append(gaps, gap)
				continue
			}
			c := v.assess(p, passages[0])
			if c.selectPart(r.paragraph, r.item) {
				found = append(found, c)
			} else {
				gaps = append(gaps, Gap{Law: c.entry.title, Locator: locator, Paragraph: r.paragraph, Item: r.item})
			}
		}
	}
	return withoutCopies(found), gaps, nil
}

// lawOf returns the documents that a reference may mean, and their title. With no law named they are all the laws.
func (v view) lawOf(q *question, r reference, s scope) (entries []*entry, title string) {
	switch {
	case r.law != "":
		if entries = v.called(r.law); entries == nil {
			return nil, bareName(r.law)
		}
	case len(q.laws) > 0 && !slices.ContainsFunc(q.laws, func(e *entry) bool { return e.name != q.laws[0].name }):
		entries = q.laws
	case len(q.absent) > 0:
		return nil, q.absent[0]
	default:
		return slices.DeleteFunc(append([]*entry{}, v.entries...), func(e *entry) bool { return e.kind != document.Standard || !s.allowed[e] }), ""
	}
	return entries, entries[0].title
}

// selectPart scores the provisions of one paragraph or item 1, and the rest 0. It reports whether there are any.
func (c *candidate) selectPart(paragraph, item int) bool {
	c.scores, c.asked = make([]float64, len(c.provisions)), true
	paragraphs := 0
	for i, provision := range c.provisions {
		number := 0
		if m := words().Item.FindStringSubmatch(provision.text); m == nil {
			paragraphs++
		} else if m[1] != "" {
			number = numberOf(m[1])
		}
		if (paragraph == 0 || paragraph == paragraphs) && (item == 0 || item == number) {
			c.scores[i] = 1
		}
	}
	return slices.Contains(c.scores, 1)
}
