package document

import (
	"slices"
	"strings"
)

// article is a paragraph that opens with a label such as 第十条.
type article struct {
	// at is the paragraph's index, and inserted the 1 of 第十条之一.
	at, number, inserted int
	locator, text        string
	// spaced is true if the label is set off from the text, and refers if the text reads on from it as from a cross-reference.
	spaced, refers bool
}

func readArticle(p paragraph) (article, bool) {
	if p.literal || !strings.HasPrefix(p.text, "第") {
		return article{}, false
	}
	m := words().Article.FindStringSubmatch(p.text)
	if m == nil {
		return article{}, false
	}
	a := article{number: number(m[2]), inserted: number(m[3]), text: p.text[len(m[0]):]}
	if a.number == 0 || a.number > 9999 {
		return article{}, false
	}
	// However the file writes it, an article is cited one way.
	if a.locator = "第" + Numeral(a.number) + "条"; a.inserted > 0 {
		a.locator += "之" + Numeral(a.inserted)
	}
	a.spaced = m[4] != "" || a.text == "" || strings.HasPrefix(a.text, "【")
	a.refers = words().Reference.MatchString(a.text)
	return a, true
}

func isArticle(p paragraph) bool {
	_, ok := readArticle(p)
	return ok
}

func (a article) order() int { return a.number*1000 + a.inserted }

func (a article) follows(last article) bool {
	return a.number == last.number+1 && a.inserted == 0 || a.number == last.number && a.inserted == last.inserted+1
}

func (a article) restarts(last article) bool { return a.follows(article{}) && last.number > 0 }

// findArticles returns the paragraphs that start an article, without those that only mention or quote one.
func findArticles(body []paragraph) []article {
	var labelled []article
	spaced := 0
	for at, p := range body {
		if a, ok := readArticle(p); ok {
			if a.at = at; a.spaced {
				spaced++
			} else if !a.refers {
				spaced--
			}
			labelled = append(labelled, a)
		}
	}
	var articles []article
	var last article
	for i, a := range labelled {
		// plain is how this file's articles look, and next the nearest label after this one that looks so.
		plain := func(a article) bool { return !a.refers && (a.spaced || spaced <= 0) }
		var next article
		ahead := labelled[i+1 : min(len(labelled), i+20)]
		if n := slices.IndexFunc(ahead, plain); n >= 0 {
			next = ahead[n]
		}
		var starts bool
		switch {
		case a.follows(last):
			starts = plain(a) || next.order() != a.order() && (a.spaced || !a.refers || spaced <= 0 && next.follows(a))
		case !plain(a):
		case a.order() > last.order() && !next.follows(last): // the numbering skips
			starts = true
		case a.restarts(last) && next.follows(a): // another rule starts in the same file
			starts = true
		default: // misnumbered, unless the sentence before leads into it
			starts = a.spaced && a.at > 0 && (a.order() == last.order() || !next.follows(last)) &&
				(lastRune(body[a.at-1].text) == '。' || rank(body[a.at-1], words().Divisions) > 0)
		}
		if starts {
			articles, last = append(articles, a), a
		}
	}
	return articles
}

// isLaw tells a text that is made of articles from one that quotes some. Named is the type by its title or front matter.
func isLaw(articles []article, named Type) bool {
	if len(articles) == 0 || named == Case {
		return false
	}
	return named == Standard || articles[0].number == 1 && len(articles) > 1 || articles[0].at <= 2 && named == "" && len(articles) > 2
}

func splitLaw(title string, body []paragraph, articles []article) []Passage {
	s := splitter{locator: title}
	// within names the annex or the second rule whose articles these are, lest they be cited as the first rule's.
	within, last := "", article{}
	for at, p := range body {
		if len(articles) > 0 && articles[0].at == at {
			if within == "" && articles[0].restarts(last) {
				within = words().Appended
			}
			last, articles = articles[0], articles[1:]
			s.startWhole(strings.TrimSpace(within + " " + last.locator))
			s.add(last.text)
			continue
		}
		restarts := len(articles) > 0 && articles[0].restarts(last)
		level := rank(p, words().Divisions)
		switch {
		case last.number > 0 && isAnnex(p) && (len(articles) == 0 || restarts):
			within = s.startAnnex(p)
		case restarts && level == 0 && p.couldBeHeading() && (within == "" || s.whole) && leadsTo(body[at+1:articles[0].at]):
			within = heading(p.text)
			s.startSection(1, within)
		case level > 0 && len(articles) > 0 && (p.level > 0 || level < len(words().Divisions) || headsArticle(body, at, articles[0].at)):
			s.startSection(level+1, heading(p.text))
		case p.level > 0:
			s.startSection(len(words().Divisions)+2, heading(p.text))
		case squeeze(p.text) != title:
			s.continueWith(p)
		}
	}
	return s.finish()
}

// leadsTo reports whether the paragraphs between a line and a first article are those that follow a title.
func leadsTo(between []paragraph) bool {
	if len(between) > 20 {
		return false
	}
	_, between = cutNotes(between)
	return !slices.ContainsFunc(between, func(p paragraph) bool { return rank(p, words().Divisions) == 0 })
}

// headsArticle tells a heading such as 二、赔偿范围 from the last item of a list, which has another item before it.
func headsArticle(body []paragraph, at, next int) bool {
	return at+1 == next && (at == 0 || !words().Opener.MatchString(body[at-1].text) || !strings.Contains(body[at-1].text, "、") || lastRune(body[at-1].text) == '。')
}
