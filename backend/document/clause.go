package document

import (
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/language"
)

// clause is a paragraph that opens with a number such as 5.2.1.
type clause struct {
	at int
	// number has an annex's letter as its character code, which puts A.1 after the last chapter.
	number        []int
	locator, text string
}

func readClause(p paragraph) (clause, bool) {
	m := words().Clause.FindStringSubmatch(p.text)
	if p.literal || m == nil {
		return clause{}, false
	}
	c := clause{locator: strings.ToUpper(language.Fold(m[1])), text: p.text[len(m[0]):]}
	for part := range strings.SplitSeq(c.locator, ".") {
		n, err := strconv.Atoi(part)
		if err != nil {
			n = int(firstRune(part))
		}
		c.number = append(c.number, n)
	}
	if len(c.number) == 1 { // a chapter, unless it is an item of a list
		return c, m[2] != "" && c.text != "" && c.locator < "A" && p.couldBeHeading() && !words().Quantity.MatchString(c.text)
	}
	return c, len(c.number) > 2 && m[2] != "" || !words().Quantity.MatchString(c.text) && !words().Reference.MatchString(c.text)
}

// follows reports whether c can come next after last, with at most slack numbers missing.
func (c clause) follows(last clause, slack int) bool {
	for i, n := range c.number {
		before := 0
		if i < len(last.number) {
			before = last.number[i]
		}
		if i == 0 && n >= 'A' {
			before = max(before, 'A'-1)
		}
		if n != before {
			return n > before && n <= before+1+slack && slices.Max(append([]int{0}, c.number[i+1:]...)) <= 1+slack
		}
	}
	return false
}

// findClauses returns the paragraphs whose numbers run on from each other, which those of lists and tables do not.
func findClauses(body []paragraph) []clause {
	var numbered, clauses []clause
	for at, p := range body {
		if c, ok := readClause(p); ok {
			c.at = at
			numbered = append(numbered, c)
		}
	}
	var last clause
	for i, c := range numbered {
		var next clause // the nearest that is no chapter or item
		ahead := numbered[i+1 : min(len(numbered), i+30)]
		if n := slices.IndexFunc(ahead, func(c clause) bool { return len(c.number) > 1 }); n >= 0 {
			next = ahead[n]
			ahead = ahead[:n]
		}
		starts := c.follows(last, 0)
		if len(c.number) == 1 {
			// An item has the next chapter's number by chance: the clauses go on as before, or the chapter is still to come.
			starts = c.follows(last, 1) && (next.number == nil || next.number[0] >= c.number[0]) &&
				(len(last.number) < 2 || !slices.ContainsFunc(ahead, func(o clause) bool { return o.locator == c.locator }))
		} else if !starts && slices.Compare(c.number, last.number) > 0 && !next.follows(last, 0) {
			starts = c.follows(last, 3) || next.follows(c, 0)
		}
		if starts {
			clauses, last = append(clauses, c), c
		}
	}
	return clauses
}

// isStandard tells a text that is made of clauses from one that only numbers its headings.
func isStandard(clauses []clause) bool {
	deep := 0
	for _, c := range clauses {
		deep += min(len(c.number)-1, 1)
	}
	return deep >= 2
}

func splitStandard(title string, body []paragraph, clauses []clause) []Passage {
	s := splitter{locator: title}
	first := clauses[0].at
	for at, p := range body {
		switch {
		case len(clauses) > 0 && clauses[0].at == at:
			c := clauses[0]
			clauses = clauses[1:]
			depth := len(c.number)
			if c.text != "" && p.couldBeHeading() && (depth < 3 || len(clauses) > 0 && len(clauses[0].number) > depth) {
				s.startSection(depth, c.locator+" "+heading(c.text))
				s.locator, s.chapter = c.locator, s.trail()
				if len(clauses) > 0 && clauses[0].at == at+1 && len(clauses[0].number) <= depth {
					s.add(c.text) // nothing stands under it, so it was the clause's text
				}
				continue
			}
			s.leave(depth - strings.Count(c.locator, ".0."))
			s.start(c.locator)
			s.add(c.text)
		case at > first && isAnnex(p):
			s.startAnnex(p)
		case words().Matter.MatchString(p.text) && at > first && len(clauses) > 0:
			s.start(s.locator + " " + heading(p.text)) // commentary under a clause is not part of it
		case p.level > 0 && (at < first || len(clauses) == 0), words().Matter.MatchString(p.text):
			s.startSection(1, heading(p.text))
		default:
			s.continueWith(p)
		}
	}
	return s.finish()
}
