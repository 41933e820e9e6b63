package grammar

import (
	"slices"

	"luzheng/backend/dataset"
)

// meaningful drops the fillers, and notes each 的 on the token after it.
func meaningful(scanned tokens) tokens {
	var kept tokens
	after := false
	for i, t := range scanned {
		// In 最多的那个区, 那个 refers to nothing earlier.
		drop := t.is(filler) || t.is(pronoun, follow) && after && kept.at(len(kept)-1).is(best, latest)
		if before := scanned.at(i - 1); t.arg == under && before.is(filler, list) && before.end-before.start > 1 {
			drop = true // 了解下
		}
		if !drop && !t.is(of) {
			t.of, t.single, kept = after, scanned.at(scanned.skip(i-1, -1, of)).arg == single, append(kept, t)
		}
		after = t.is(of) || after && drop
	}
	return kept
}

// asks reports whether some tokens ask for something, rather than only qualify what others ask for.
func asks(ts tokens) bool {
	sorts := ts.have(rank, sorted) && ts.first().is(each)
	return !sorts && ts.have(howMany, howMuch, count, function, per, which, share, outOf, rate, detail, distribution, trend, best, baseline, follow, jam) &&
		len(ts.only(follow, pause, stop, count, verb)) < len(ts) && !(ts.have(compare, bound) && !ts.have(howMany, which, howMuch, best, detail, follow, record))
}

// standsAlone tells a request from an opening such as 跟去年同期比, which waits for one.
func standsAlone(ts tokens) bool {
	figure := ts.have(count, share, outOf, rate, distribution, trend, best, per, baseline, jam) || ts.have(function) && ts.have(column)
	return ts.have(follow, howMany, howMuch, which, detail) || figure && ts.have(record, column, value, when, grain) && !ts.first().is(and, than)
}

// isTopicOf reports whether a clause only names the figure that the next asks for: 平均速度，R1是多少.
func isTopicOf(topic, next tokens) bool {
	total := topic.have(each) && next.have(together)
	return !total && !topic.have(howMany, howMuch, which, verb, list, follow, stop) && next.have(howMany) && !next.have(column, record, function, count, classifier, share, outOf, subset, baseline, than)
}

// asksAgain reports whether a clause that has ended in its question is followed, with no comma, by the same
// question on another value: 超限几件、晒粮几件. So it is if both count records: 查了多少起罚了多少起.
func asksAgain(clause, rest tokens) bool {
	counts := func(ts tokens, at int) bool {
		return ts.at(at).is(howMany) && ts.at(at+1).is(classifier) && ts.at(at+1).arg == ofRecords
	}
	if again := rest.find(howMany); counts(clause, len(clause)-2) && again > 0 && counts(rest, again) && rest[0].is(value, verb, column) && !rest[:again].have(pause, stop) {
		return true
	}
	other := rest.at(0)
	rival := func(t *token) bool { return t.is(value) && len(shared(t.matches, other.matches)) > 0 }
	return other.is(value) && clause.at(clause.skip(len(clause)-1, -1, and, classifier)).is(howMany) && rest.at(rest.skip(1, 1, has, record)).is(howMany) &&
		slices.ContainsFunc(clause, rival)
}

// sentences splits a question where one request ends and the next begins.
func sentences(ts tokens) []tokens {
	var found []tokens
	var clause tokens
	closed := true // by a full stop, after which a clause leans on what follows
	for i, t := range ts {
		if clause = append(clause, t); !t.is(pause, stop) && i < len(ts)-1 && !(ts.at(i+1).is(subset) && asks(clause)) && !asksAgain(clause, ts[i+1:]) {
			continue
		}
		last := len(found) - 1
		if last < 0 || asks(found[last]) && (last > 0 || standsAlone(found[last]) && !isTopicOf(found[last], clause)) && (asks(clause) || closed && asks(ts[i+1:])) {
			found = append(found, clause)
		} else {
			found[last] = append(found[last], clause...)
		}
		clause, closed = nil, t.is(stop)
	}
	return found
}

// relativeClause returns where 案件最多的执法队 ends, if something further is asked about it.
func relativeClause(ts tokens) int {
	for i, t := range ts {
		name := ts.skip(i+1, 1, number, top, classifier)
		if !t.is(best) || !ts.at(i+1).of || !ts.at(name).splits() || ts.at(name+1).is(pause, stop, and) {
			continue
		}
		rest := ts[name+1:]
		splits := slices.ContainsFunc(rest, func(t *token) bool { return t.splits() && t.arg != loose && t.column != ts[name].column })
		if splits || rest.have(detail) || rest.have(value, when) && rest.have(howMany, count) {
			return name + 1
		}
	}
	return -1
}

// isFollowUp tells 那6月呢 and 按类型分一下 from a complete question.
func isFollowUp(ts tokens) bool {
	dated := slices.ContainsFunc(ts, func(t *token) bool { return len(t.when.Period) > 0 })
	whole := ts.have(record) || ts.have(howMany, howMuch, which, count, function, detail, distribution, trend, share) && dated
	measured := slices.ContainsFunc(ts, func(t *token) bool { return t.isColumn(dataset.Measure) })
	headless := slices.ContainsFunc(ts, func(t *token) bool { return t.of && t.is(has, howMany, together) }) // 周末的有多少
	switch {
	case ts.have(subset, edit, unlimited, back, forward) && !(whole && dated && ts.have(unlimited, back)), ts.have(pronoun) && !ts.have(code), headless && !whole, ts.first().is(than) && !ts.have(record):
		return true
	case ts.have(follow, also, only) || ts.first().is(and):
		return !(ts.have(record) && ts.have(when) && (ts.have(all) || !ts.first().is(follow) && ts.have(howMany, count, which)))
	case ts.first().is(except, each, than) && !ts.have(when, howMany, which) && !(ts.have(record) && ts.have(count)):
		return true
	}
	return !whole && !(ts.have(value) && ts.have(howMany, howMuch, count, function)) && !(ts.have(which, each) && measured && ts.have(best, function)) && !ts.have(code)
}
