package knowledge

import (
	"context"
	"slices"
)

const (
	// leaders is how many of the best passages are asked to cover the question, and have their references followed.
	leaders    = 3
	mostGuides = 2
	// worthCiting is the least score of a citation, as a share of the best.
	worthCiting = 0.45
	// guideLead is how many times better than any official text a guide must match to go before it.
	guideLead = 1.7
)

// finder holds one question while its evidence is chosen.
type finder struct {
	view
	q        *question
	scope    scope
	most     int
	probe    *probe
	nearness map[int64]float64
	evidence Evidence
}

// choose returns the passages to cite, best first.
func (f *finder) choose(ctx context.Context) (_ []*candidate, err error) {
	terms := f.vocabulary.termsIn(f.q.rest)
	if f.probe, err = f.newProbe(ctx, f.q, terms); err != nil {
		return nil, err
	}
	if len(f.q.references) > 0 {
		return f.chooseNamed(ctx)
	}
	for _, law := range f.q.absent {
		f.evidence.Gaps = append(f.evidence.Gaps, Gap{Law: law})
	}
	if len(f.q.absent) > 0 && len(f.q.laws) == 0 {
		return nil, nil
	}
	official, guides, err := f.search(ctx)
	if err == nil && coverageOf(official) < thin {
		if loose := f.vocabulary.looseTermsIn(f.q.rest, terms); len(loose) > 0 {
			if f.probe, err = f.newProbe(ctx, f.q, append(terms, loose...)); err == nil {
				f.evidence.Rewritten = true
				official, guides, err = f.search(ctx)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	chosen, err := f.combine(ctx, official, guides)
	if err != nil {
		return nil, err
	}
	if f.account(chosen); len(chosen) == 0 {
		f.account(slices.Concat(first(official, 1), first(guides, 1)))
	}
	return chosen, f.lookElsewhere(ctx, scoreOf(official))
}

// chooseNamed returns the articles that were asked for, and then those linked with them.
func (f *finder) chooseNamed(ctx context.Context) ([]*candidate, error) {
	chosen, gaps, err := f.lookUp(ctx, f.q, f.probe, f.scope)
	if f.evidence.Gaps = gaps; err != nil {
		return nil, err
	}
	most := max(len(chosen), f.most)
	for _, c := range first(chosen, leaders) {
		links, err := f.linked(ctx, f.probe, c, f.scope.allowed)
		if err != nil {
			return nil, err
		}
		chosen = append(chosen, links...)
	}
	return first(withoutCopies(chosen), most), nil
}

// search ranks the user's documents and the shipped guides apart, so that neither crowds out the other.
func (f *finder) search(ctx context.Context) (official, guides []*candidate, err error) {
	own, shipped := map[*entry]bool{}, map[*entry]bool{}
	for e := range f.scope.allowed {
		own[e], shipped[e] = !e.shipped, e.shipped
	}
	if official, err = f.rank(ctx, f.q, f.probe, own, f.nearness, pool); err != nil {
		return nil, nil, err
	}
	guides, err = f.rank(ctx, f.q, f.probe, shipped, f.nearness, pool/4)
	return official, guides, err
}

// combine puts official text first and a guide after it. A guide leads only where official text has
// little to say, and then brings the articles that it rests on.
func (f *finder) combine(ctx context.Context, official, guides []*candidate) ([]*candidate, error) {
	guides = slices.DeleteFunc(slices.Clone(guides), func(c *candidate) bool {
		return !f.answers(c) || c.score < relevantShare*max(scoreOf(guides), scoreOf(official))
	})
	guides = first(guides, min(mostGuides, f.most))
	lawAnswers := slices.ContainsFunc(first(official, leaders), f.answers) && guideLead*scoreOf(official) > scoreOf(guides)
	if !lawAnswers {
		official = slices.DeleteFunc(slices.Clone(first(official, leaders)), func(c *candidate) bool { return len(guides) == 0 || !f.answers(c) })
	}
	best := scoreOf(official)
	ranked, err := f.follow(ctx, official, slices.Concat(first(official, leaders), first(guides, 1)))
	if err != nil {
		return nil, err
	}
	if !lawAnswers {
		return first(slices.Concat(guides, ranked), f.most), nil
	}
	ranked = slices.DeleteFunc(ranked, func(c *candidate) bool { return c.score < worthCiting*best })
	guides = first(guides, f.most/4)
	return slices.Concat(first(ranked, f.most-len(guides)), guides), nil
}

// lookElsewhere names the other jurisdictions' rules that match about as well as what is cited.
func (f *finder) lookElsewhere(ctx context.Context, best float64) error {
	others, err := f.rank(ctx, &question{}, f.probe, f.scope.elsewhere, nil, pool/4)
	for _, c := range first(others, leaders) {
		if f.answers(c) && c.score >= worthCiting*best {
			f.evidence.Elsewhere = distinct(append(f.evidence.Elsewhere, c.entry.title))
		}
	}
	return err
}

func first(candidates []*candidate, n int) []*candidate {
	return slices.Clip(candidates[:min(n, len(candidates))])
}

func scoreOf(ranked []*candidate) float64 {
	if len(ranked) == 0 {
		return 0
	}
	return ranked[0].score
}
