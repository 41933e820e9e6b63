package grammar

import "slices"

// corrected drops what the asker takes back: the A of 不是A，是B and of 把A换成B. It reads 不是A就是B as either.
// None of these leaves A out, as 不是A、B does.
func (s *scanner) corrected(ts tokens) tokens {
	for i := 0; i < len(ts); i++ {
		replaces := ts[i].is(edit) && words().Lists.Rather.foundIn(string(s.text[ts[i].start:ts[i].end]))
		if replaces && alike(ts.at(i-1), ts.at(i+1)) && ts.at(i+2).is("", pause, stop, follow) {
			ts = slices.Delete(ts, i-1, i)
			continue
		}
		first, last := ts.at(i+1), ts.skip(i+1, 1, each)
		next := ts.skip(last+1, 1, record, pause, stop, edit)
		if !ts[i].is(not) || !alike(first, ts.at(next)) {
			continue
		}
		switch between := string(s.text[ts[last].end:ts[next].start]); {
		case words().Lists.Otherwise.foundIn(between):
			ts = slices.Replace(ts, i, next, first, &token{kind: or, start: first.end, end: ts[next].start})
		case words().Lists.Rather.foundIn(between):
			ts = slices.Delete(ts, i, next)
		}
	}
	return ts
}

// alike reports whether one token could be said in the place of another.
func alike(a, b *token) bool {
	return a.is(when, number, best, function, each) && b.is(a.kind) || len(shared(a.matches, b.matches)) > 0
}
