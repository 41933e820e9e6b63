package knowledge

import (
	"context"
	"database/sql"
	"slices"

	"luzheng/backend/workspace"
)

// mostLinks bounds the references that are followed from one passage, in each direction.
const mostLinks = 12

// referredTo returns the articles that a passage refers to: for a penalty, what it punishes.
func (v view) referredTo(ctx context.Context, c *candidate, allowed map[*entry]bool) (passages []Passage, err error) {
	mentions := distinct(mentionsIn(c.Text))
	for _, m := range mentions[:min(len(mentions), mostLinks)] {
		entries := []*entry{c.entry}
		if m.law != "" {
			entries = v.called(m.law)
		}
		found, err := v.article(ctx, entries, allowed, m.locator)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 && found[0].ID != c.ID {
			passages = append(passages, found[0])
		}
	}
	return passages, nil
}

// penaltiesOf returns the official passages that refer to an article and impose something.
func (v view) penaltiesOf(ctx context.Context, c *candidate, allowed map[*entry]bool) ([]Passage, error) {
	type referrer struct {
		id  int64
		law string
	}
	first, last := c.entry.passageRange()
	referrers, err := workspace.Collect(ctx, v.tx, func(rows *sql.Rows, r *referrer) error { return rows.Scan(&r.id, &r.law) },
		"SELECT passage, law FROM mentions WHERE locator = ? AND (law <> '' OR passage BETWEEN ? AND ?)", c.Locator, first, last)
	if err != nil {
		return nil, err
	}
	var ids []int64
	for _, r := range referrers {
		if e := v.entryOf(r.id); r.id != c.ID && allowed[e] && !e.shipped && (r.law == "" || slices.Contains(v.called(r.law), c.entry)) {
			ids = append(ids, r.id)
		}
	}
	passages, err := passagesWhere(ctx, v.tx, "id IN (SELECT value FROM json_each(?))", jsonList(ids))
	passages = slices.DeleteFunc(passages, func(p Passage) bool { return !words().Penalty.MatchString(p.Text) })
	return passages[:min(len(passages), mostLinks)], err
}

// linked returns what a passage refers to and what punishes it, the most relevant first.
func (v view) linked(ctx context.Context, p *probe, c *candidate, allowed map[*entry]bool) ([]*candidate, error) {
	referred, err := v.referredTo(ctx, c, allowed)
	if err != nil {
		return nil, err
	}
	penalties, err := v.penaltiesOf(ctx, c, allowed)
	var links []*candidate
	for _, passage := range slices.Concat(penalties, referred) {
		link := v.assess(p, passage)
		link.via, links = c, append(links, link)
	}
	sortByScore(links)
	return withoutCopies(links), err
}

// refersTo reports whether some words of a passage name another passage.
func (v view) refersTo(text string, from, to *candidate) bool {
	return slices.ContainsFunc(mentionsIn(text), func(m mention) bool {
		return m.locator == to.Locator && (m.law == "" && from.entry == to.entry || m.law != "" && slices.Contains(v.called(m.law), to.entry))
	})
}

const (
	// linkShare is the part of a passage's score that it lends to those that it is linked with, and
	// guideLinkShare the part of the best official score that a guide lends to the articles that it names.
	linkShare      = 0.8
	guideLinkShare = 0.8
	// A link gets linkFloor of what is lent, and up to linkOwnShare more by how far it matches for itself.
	linkFloor    = 0.8
	linkOwnShare = 0.4
	linkDecay    = 0.85
)

// follow adds the passages that are linked with the leading ones, or raises them if they are there. The
// first link of each gains most, since a long article refers to much that is beside the point.
func (f *finder) follow(ctx context.Context, ranked, leading []*candidate) ([]*candidate, error) {
	ranked = slices.Clone(ranked)
	ceiling := scoreOf(ranked)
	for _, c := range leading {
		links, err := f.linked(ctx, f.probe, c, f.scope.allowed)
		if err != nil {
			return nil, err
		}
		lent := linkShare * c.score
		if c.entry.shipped && ceiling > 0 {
			lent = guideLinkShare * min(c.score, ceiling)
		}
		for _, link := range links {
			score := lent * (linkFloor + linkOwnShare*min(link.score/c.score, 1))
			lent *= linkDecay
			if at := slices.IndexFunc(ranked, func(r *candidate) bool { return r.ID == link.ID }); at < 0 {
				link.score, ranked = score, append(ranked, link)
			} else if ranked[at].score < score {
				ranked[at].score, ranked[at].via = score, c
			}
		}
	}
	sortByScore(ranked)
	return withoutCopies(ranked), nil
}
