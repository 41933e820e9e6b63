package grammar

import (
	"slices"
	"strings"

	"luzheng/backend/language"
)

// What can be asked of a photo.
const (
	SimilarCases Analysis = "similar_cases"
	Assessment   Analysis = "assessment"
)

// PhotoRequest is what a text asks of photos.
type PhotoRequest struct {
	// Named are the ids in the text. With none it is about those at hand, of which Picked may count some, from 1.
	Named  []string
	Picked []int
	// Asked is SimilarCases, Assessment or both, in the order asked, or else Response alone.
	// It is Explicit if a word asks for it; otherwise a photo is assessed.
	Asked    []Analysis
	Explicit bool
	// Words describe the photos: the text without the words of the request.
	Words string
	// Before and After are the requests beside it that are about something else.
	Before, After string
}

// AtHand is which photos a text could be about without naming them.
type AtHand int

// From none to those that come with the text.
const (
	NoPhotos AtHand = iota
	EarlierPhotos
	PhotosJustDiscussed
	AttachedPhotos
)

const (
	short = "short"
	sheet = "sheet"
	weak  = "weak"
	// The kind of a photo's id, or of its place among several.
	photoID kind = "photo_id"
)

// ReadPhotos returns what a text asks of photos, or nil if it is about none.
func (g *Grammar) ReadPhotos(q Question, at AtHand) *PhotoRequest {
	if at < PhotosJustDiscussed && !MentionsPhoto(q.Text) {
		return nil
	}
	r, folded := &PhotoRequest{}, string(language.FoldRunes(q.Text))
	p := parserOf(q, g.general(), &requests().photo)
	r.names(p)
	if at < AttachedPhotos && g.Reads(q) && !p.tokens.have(picture) {
		return nil // P001 may be a value of the data
	}
	var own tokens
	for _, clause := range photoClauses(p.tokens) {
		q.Text = string(p.written[clause[0].start:clause[len(clause)-1].end])
		switch {
		case !g.asksElse(q, p, clause):
			own = append(own, clause...)
			r.Words = strings.TrimSpace(r.Words + " " + describing(p, clause))
			r.ask(clause)
		case own == nil:
			r.Before += q.Text
		default:
			r.After += q.Text
		}
	}
	if !r.isAbout(own, at, folded) {
		return nil
	}
	r.Explicit = own.have(similar) || own.says(judge, "") || r.Asked != nil && !own.have(mishap) && !words().Lists.Handling.foundIn(folded)
	isEvent := func(t *token) bool { return p.isEventCode(p.folded(t)) }
	switch handles := words().Lists.Handling.foundIn(folded); {
	case own.have(paperwork) && !own.have(similar), handles && (own.have(mishap) || slices.ContainsFunc(own.only(code), isEvent)) && !own.have(similar) && !own.says(judge, ""):
		r.Asked = []Analysis{Response}
	case r.Asked == nil:
		r.Asked = []Analysis{Assessment}
	}
	return r
}

// photoClauses cuts after each comma and stop, and before each 再 or 然后.
func photoClauses(ts tokens) (all []tokens) {
	from := 0
	for i, t := range ts {
		if i == len(ts)-1 || t.is(pause, stop) || ts[i+1].is(next) {
			all, from = append(all, ts[from:i+1]), i+1
		}
	}
	return all
}

// pointsAtPhoto reports whether the tokens say 这张图, 图中 or P003. With alone, 这张 is enough.
func pointsAtPhoto(ts tokens, alone bool) bool {
	for i, t := range ts {
		noun := ts.at(ts.skip(i+1, 1, filler))
		if t.is(photoID) || t.is(picture) && t.arg == "this" || t.is(points) && noun.is(picture) || alone && t.is(points) && t.arg == sheet && !ts.at(i+1).is(unknown) {
			return true
		}
	}
	return false
}

// asksElse reports whether a clause is a question of its own, on the data or on the rules.
func (g *Grammar) asksElse(q Question, p *parser, clause tokens) bool {
	if pointsAtPhoto(clause, true) || clause.have(paperwork) || clause.says(judge, "") || describing(p, clause) == "" {
		return false
	}
	ts := g.scanAll(q)
	if steps, _ := g.Read(q); steps != nil && (steps[0].Analysis != "" || asks(ts) || ts.have(list, each, rank, neighbour)) && !(clause.have(similar) && !ts.have(howMany, count)) {
		return steps[0].Analysis != Response
	}
	if clause.have(similar, points) || clause.says(picture, "") {
		return false
	}
	return countsRecords(ts) || CitesRules(q.Text) && !Leans(q.Text) && !clause.first().is(judge) && !clause.have(mishap) ||
		clause.have(mishap) && words().Lists.InGeneral.foundIn(p.folded(&token{start: clause[0].start, end: clause[len(clause)-1].end}))
}

// ask adds what a clause asks for.
func (r *PhotoRequest) ask(clause tokens) {
	searches := clause.have(similar) && !(clause[:clause.find(similar)].have(basis) && !clause[:clause.find(similar)].have(picture, photoID) && !clause.have(list))
	for _, t := range clause {
		var what Analysis
		switch {
		case t.is(similar) && searches:
			what = SimilarCases
		case t.is(judge) && (t.arg != weak || !searches):
			what = Assessment
		}
		if what != "" && !slices.Contains(r.Asked, what) {
			r.Asked = append(r.Asked, what)
		}
	}
}

// isAbout reports whether the clauses that ask nothing else are about a photo. The less there is at hand, the more they must say so.
func (r *PhotoRequest) isAbout(own tokens, at AtHand, folded string) bool {
	asks, others := r.Asked != nil, r.Before+r.After != ""
	switch {
	case r.Named != nil:
		return true
	case at == AttachedPhotos:
		return !others || asks || pointsAtPhoto(own, true)
	case asks && r.Words == "" && (own.says(picture, "") || at == PhotosJustDiscussed):
		return true
	case at == PhotosJustDiscussed:
		opens := own.at(own.skip(0, 1, filler, next, follow, pause))
		return pointsAtPhoto(own, true) || slices.Contains(r.Asked, SimilarCases) || asks && opens.is(judge, points) || (own.have(points) || CitesRules(folded)) && r.Words == "" && !others
	}
	charted := !own.says(picture, "") && !asks // 图中哪个最高
	return pointsAtPhoto(own, at == EarlierPhotos && asks) && !charted && (asks || at == EarlierPhotos || !CitesRules(folded)) && (asks || r.Picked == nil)
}

// describing returns a clause's own words. A filler within them stays, since it may be part of a word.
func describing(p *parser, clause tokens) string {
	idle := func(t *token) bool {
		return t.is(pause, stop, of, follow) || t.is(filler) && (t.end-t.start > 1 || p.request.lookup(p.folded(t)) != nil)
	}
	var runs []string
	for from, i := 0, 0; i <= len(clause); i++ {
		if i < len(clause) && !clause[i].is(picture, points, similar, basis, judge, next, photoID) {
			continue
		}
		run := clause[from:i]
		for len(run) > 0 && idle(run[0]) {
			run = run[1:]
		}
		for len(run) > 0 && idle(run[len(run)-1]) {
			run = run[:len(run)-1]
		}
		if from = i + 1; len(run) > 0 {
			runs = append(runs, string(p.written[run[0].start:run[len(run)-1].end]))
		}
	}
	return strings.Join(runs, " ")
}
