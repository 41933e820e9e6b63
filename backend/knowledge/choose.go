package knowledge

import (
	"context"
	"slices"

	"luzheng/backend/document"
)

const (
	// leaders is how many of the best passages are asked to cover the question, and have their references followed.
	leaders    = 3
	mostGuides = 2
	// worthCiting is the least score of a citation, as a share of the best.
	worthCiting = 0.45
	// guideLead is how many times better than any official text a guide must match to go before it,
	// unless it covers guideMargin more of the question.
	guideLead   = 1.7
	guideMargin = 0.2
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
	if f.probe, err = f.newProbe(ctx, f.q, f.q.terms); err != nil {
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
	if len(f.probe.clues) == 0 {
		return f.chooseOpening(ctx)
	}
	official, guides, err := f.search(ctx)
	if err == nil && coverageOf(official) < thin {
		if loose := f.vocabulary.looseTermsIn(f.q.rest, f.q.terms); len(loose) > 0 {
			if f.probe, err = f.newProbe(ctx, f.q, slices.Concat(f.q.terms, loose)); err == nil {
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

// chooseOpening answers a question that only names a law with its first passages, which say what it is for.
func (f *finder) chooseOpening(ctx context.Context) (chosen []*candidate, err error) {
	at := slices.IndexFunc(f.q.laws, func(e *entry) bool { return f.scope.allowed[e] })
	if at < 0 {
		return nil, nil
	}
	passages, err := passagesOf(ctx, f.tx, f.q.laws[at])
	for _, passage := range passages[:min(len(passages), leaders, f.most)] {
		chosen = append(chosen, f.assess(f.probe, passage))
	}
	return chosen, err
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
	least := relevantShare * max(scoreOf(guides), scoreOf(official))
	guides = slices.DeleteFunc(slices.Clone(guides), func(c *candidate) bool {
		preface := c.Locator == c.entry.title && c.entry.kind != document.Case
		return preface || c.score < least || !f.answers(c)
	})
	guides = first(guides, min(mostGuides, f.most))
	lawLeads, err := f.lawLeads(ctx, official, guides)
	if err != nil {
		return nil, err
	}
	if !lawLeads {
		official = slices.DeleteFunc(slices.Clone(first(official, leaders)), func(c *candidate) bool {
			return len(guides) == 0 || !f.answers(c) || guideLead*c.score < scoreOf(guides)
		})
	}
	best := scoreOf(official)
	ranked, err := f.follow(ctx, official, slices.Concat(first(official, leaders), guides))
	if !lawLeads {
		return first(slices.Concat(guides, ranked), f.most), err
	}
	ranked = slices.DeleteFunc(ranked, func(c *candidate) bool { return c.score < worthCiting*best })
	guides = first(guides, f.most/4)
	return slices.Concat(first(ranked, f.most-len(guides)), guides), err
}

// lawLeads reports whether official text answers the question: about as well as the best guide, or in an
// article that the guides themselves rest on. A guide never leads on a penalty that official text speaks of.
func (f *finder) lawLeads(ctx context.Context, official, guides []*candidate) (bool, error) {
	if !slices.ContainsFunc(first(official, leaders), f.answers) {
		return false, nil
	}
	law, guide := scoreOf(official), scoreOf(guides)
	asGood := guide < law || guide < guideLead*law && coverageOf(guides) < coverageOf(official)+guideMargin
	if asGood || slices.ContainsFunc(f.q.wants, func(w want) bool { return w.Law }) {
		return true, nil
	}
	for _, guide := range guides {
		named, err := f.linked(ctx, f.probe, guide, f.scope.allowed)
		if err != nil || slices.ContainsFunc(named, f.answers) {
			return true, err
		}
	}
	return false, nil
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
