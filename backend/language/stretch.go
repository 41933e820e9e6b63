package language

// bound is how a stretch lies around the time that it names. The words of the classes opener and closer are named by one.
type bound string

const (
	exact   bound = ""
	ranged  bound = "range"
	before  bound = "before"
	after   bound = "after"
	until   bound = "until"  // up to and including
	onward  bound = "onward" // from and including, with no end
	since   bound = "since"  // from and including, to today
	from    bound = "from"   // 从, which needs a connector or a closer
	upTo    bound = "to"     // 到, which needs 为止
	amid    bound = "between"
	during  bound = "during"
	shortOf bound = "short" // a range that leaves out its end: 3月到6月之前
)

// stretch is one time with its bound, or a range of two.
type stretch[T any] struct {
	from, to T
	bound    bound
	// opened is whether a word before the time gave the bound.
	opened bool
}

func (r *stretch[T]) isRange() bool { return r.bound == ranged || r.bound == shortOf }

// readStretch reads 从A到B, 截至A, A之前 and the like, or a bare A, for dates and clock times alike.
// read gets nil for the first time, and the first for the end of a range.
func readStretch[T any](p *parser, read func(first *T) (T, bool)) (r stretch[T], ok bool) {
	start, opening := p.pos, exact
	if w := p.peek(opener).word; w != nil && (bound(w.name) != amid || !p.follows(contrast)) {
		opening = bound(p.take(opener).name)
	}
	p.opening, r.opened = opening, opening != exact
	r.from, ok = read(nil)
	p.opening = exact
	if !ok {
		p.pos = start
		return r, false
	}
	readEnd := func() (ok bool) {
		first := r.from
		r.to, ok = read(&first)
		return ok
	}
	mayRange := opening == exact || opening == from || opening == since || opening == amid || opening == onward
	if mayRange && p.restOfRange(opening, readEnd) {
		r.bound = p.rangeCloser()
		return r, true
	}
	isEnd := p.follows(present) || p.follows(edgeAfter)
	if r.bound, ok = openEnd(opening, p.closer(), isEnd); !ok {
		p.pos = start
	}
	return r, ok
}

func (p *parser) restOfRange(opening bound, readEnd func() bool) bool {
	return p.try(func() bool {
		p.skipNamed(closer, string(onward), string(since))
		return p.skip(connector) && readEnd()
	}) || p.try(func() bool {
		return p.skip(conjunction) && readEnd() && (opening == amid || p.skipNamed(closer, string(amid)))
	})
}

func (p *parser) rangeCloser() bound {
	end := p.pos
	switch p.closer() {
	case before:
		return shortOf
	case until, amid, during:
	default:
		p.pos = end
	}
	return ranged
}

// closer reads the word that bounds the time before it.
func (p *parser) closer() bound {
	if !p.sees(closer) || p.sees(roughly) || p.ranks() {
		return exact
	}
	return bound(p.take(closer).name)
}

// ranks reports whether the 前 or 后 that comes next starts a ranking: 6月前3名.
func (p *parser) ranks() bool {
	return p.ahead(func() bool { return p.skip(portion) && (p.seesNumber() || p.skipNamed(several, "digit")) })
}

// openEnd gives the bound of a single time from the words on both sides of it.
// isEnd is whether the time is an end in itself, as in 至今 and 到6月底.
func openEnd(opening, closing bound, isEnd bool) (_ bound, ok bool) {
	if closing == amid || closing == during {
		closing = exact
	}
	switch opening {
	case exact:
		return closing, true
	case from:
		return closing, closing == onward || closing == since || closing == after
	case upTo:
		return until, closing == until || isEnd
	case amid:
		return exact, false
	case until:
		if closing == before {
			return before, true
		}
	}
	return opening, true
}
