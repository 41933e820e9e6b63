package document

import (
	"cmp"
	"slices"
	"strings"
)

// findTitle returns the title that the text gives itself, and the paragraphs before and after it.
// Stated is the title in front matter, if there is one.
func findTitle(all []paragraph, stated string) (title string, head, body []paragraph) {
	front := opening(all)
	if at, end := announcedTitle(front); end > 0 {
		title, _ = titleAt(all, at)
		return words().Version.ReplaceAllString(title, ""), all[:at], all[end:]
	}
	for at, p := range front {
		if p.level == 0 && (p.literal || isMasthead(p.text) || words().Note.MatchString(p.text) && typeInTitle(p.text) == "" && at > 0) {
			continue
		}
		title, end := p.text, at+1
		if p.level == 0 {
			title, end = titleAt(all, at)
		}
		// Headings of the first one's level are the sections of a text with no title.
		section := p.level > 0 && typeInTitle(title) == "" && title != stated &&
			slices.ContainsFunc(all[end:], func(q paragraph) bool { return q.level > 0 && q.level <= p.level && rank(q, words().Outline) == 0 })
		if title == "" || section || stated != "" && p.level == 0 && title != stated {
			break
		}
		if m := words().Forwarded.FindStringSubmatch(title); m != nil && isLaw(findArticles(all[end:]), "") {
			title = m[1]
		}
		return words().Version.ReplaceAllString(title, ""), all[:at], all[end:]
	}
	return "", nil, all
}

// announcedTitle finds a rule's title below the order or the notice that names it. Without one, end is 0.
func announcedTitle(front []paragraph) (at, end int) {
	before := ""
	for at, p := range front {
		if p.level == 1 && at == 0 && typeInTitle(p.text) != "" {
			break
		}
		if title, end := titleAt(front, at); typeInTitle(title) == Standard && strings.Contains(before, "《"+squeeze(title)+"》") {
			return at, end
		}
		before += squeeze(p.text)
	}
	return 0, 0
}

// titleAt reads an unmarked title, which may be set over several lines.
func titleAt(all []paragraph, at int) (title string, end int) {
	const mostLines, longest = 4, 100
	joined := ""
	for i, p := range all[at:min(len(all), at+mostLines)] {
		if p.literal || length(p.text) > longest || words().Sentence.MatchString(p.text) || startsBody(p) ||
			i > 0 && (words().Note.MatchString(p.text) || title != "" && !words().TitleGoesOn.MatchString(p.text)) {
			break
		}
		if joined = strings.TrimSpace(joinLines(joined, heading(p.text))); typeInTitle(joined) != "" || words().Forwarded.MatchString(joined) {
			title, end = joined, at+i+1
		}
	}
	if title == "" && all[at].couldBeHeading() && at+1 < len(all) {
		return heading(all[at].text), at + 1
	}
	return title, end
}

func isMasthead(text string) bool {
	return words().Masthead.MatchString(squeeze(text)) || words().Masthead.MatchString(text) || words().StandardCode.MatchString(text)
}

func startsBody(p paragraph) bool {
	c, isClause := readClause(p)
	return isArticle(p) || isClause && c.number[0] == 1 || rank(p, words().Outline) > 0
}

func titleInName(stem string) string {
	title := words().NameNoise.ReplaceAllString(stem, "")
	if at := words().NameDate.FindStringSubmatchIndex(title); at != nil && at[2] > 0 && typeInTitle(strings.TrimRight(title[:at[2]], " _-(（")) == Standard {
		title = strings.TrimRight(title[:at[2]], " _-(（")
	}
	return cmp.Or(tidy(words().Version.ReplaceAllString(title, "")), stem)
}

// typeInTitle returns "" for a title that does not tell.
func typeInTitle(title string) Type {
	for _, kind := range words().Types {
		if kind.Title.MatchString(title) {
			return kind.Type
		}
	}
	return ""
}

// typeOnCover returns Standard if a standard's number stands above the title.
func typeOnCover(head []paragraph) Type {
	if slices.ContainsFunc(head, func(p paragraph) bool { return words().StandardCode.MatchString(p.text) }) {
		return Standard
	}
	return ""
}

// cutNotes parts a law's history, which stands under its title, from what follows.
func cutNotes(body []paragraph) (notes, rest []paragraph) {
	end, open := 0, 0
	for _, p := range body {
		if p.level > 0 || startsBody(p) || lastRune(p.text) == '。' || open <= 0 && !words().Note.MatchString(p.text) {
			break
		}
		open += strings.Count(p.text, "（") + strings.Count(p.text, "(") - strings.Count(p.text, "）") - strings.Count(p.text, ")")
		end++
	}
	return body[:end], body[end:]
}

// opening returns the few paragraphs before the first article, clause or heading.
func opening(body []paragraph) []paragraph {
	body = body[:min(len(body), 20)]
	if end := slices.IndexFunc(body, startsBody); end >= 0 {
		return body[:end]
	}
	return body
}

// dropContents removes a table of contents: the lines with page numbers, or the list of headings up to where
// its first comes again.
func dropContents(all []paragraph) []paragraph {
	all = slices.DeleteFunc(all, func(p paragraph) bool {
		return words().ContentsEntry.MatchString(p.text[max(0, len(p.text)-40):])
	})
	at := slices.IndexFunc(all, func(p paragraph) bool { return len(p.text) < 30 && words().Contents.MatchString(p.text) })
	if at < 0 {
		return all
	}
	entry := func(p paragraph) string { return strings.Trim(squeeze(p.text), "-*0123456789") }
	for end := at + 2; end < len(all) && all[end].couldBeHeading(); end++ {
		if entry(all[end]) == entry(all[at+1]) {
			return slices.Delete(all, at, end)
		}
	}
	return slices.Delete(all, at, at+1)
}
