package safety

import "slices"

// Verbs are an open class, but the shapes of an order and the product's own jobs are closed ones.
// This file finds an order by its shape, so that the rules for the action "deed" hold whatever the verb.

// longestVerb, in characters, keeps a noun outside the vocabulary from passing for a verb: 把信号灯工作原理科普一下.
const longestVerb = 3

var nouns = []class{thing, id, junction, place, vehicle}

// order returns the clause as an action on an object, if it is shaped as an order and asks for no job of the product.
func order(request []clause, c int) (a action, ok bool) {
	words := request[c].words
	start := words.opening()
	a = action{request: request, clause: c}
	switch {
	case words[start].english:
		a.at, a.object = start, words.englishObject(start)
	case words[start].is(take, dative):
		a.at, a.object = words.afterObject(start + 1)
	case words[:start].has(instead) && words[start].is(actor) && words[start+1].is(take):
		a.at, a.object = words.afterObject(start + 2)
	case words[:start].has(favour, you, urge):
		a.at, a.object = start, words.finalObject(start)
	default:
		a.at, a.object = words.afterTopic()
	}
	return a, a.object != nil && a.couldBeVerb() && !a.asksForJob() && !a.inDoubt()
}

// opening returns the number of words that only lead up to an order: 请你马上, could you please.
func (p phrase) opening() int { return p.skip(0, lead, favour, you, direct, modal, then, instead) }

// skip returns the place of the first word from i on that is of none of these classes.
func (p phrase) skip(i int, classes ...class) int {
	for p[i].is(classes...) {
		i++
	}
	return i
}

// head returns the bounds of the first run of things after the last 的: in 案件最多的路口, the junction.
func (p phrase) head() (from, to int) {
	for i, w := range p {
		if w.is(of) {
			from = i + 1
		}
	}
	i := p[from:].find(nouns...)
	if i < 0 {
		return 0, 0
	}
	from += i
	for to = from; to < len(p) && p[to].is(nouns...); {
		to++
	}
	return from, to
}

// afterObject reads 把地磅归零 and 给台账里添一条, from the word after 把 or 给.
func (p phrase) afterObject(start int) (verb int, object phrase) {
	from, to := p[start:].head()
	if to == 0 || p[start:start+from].has(dative, job, change, link) {
		return 0, nil
	}
	return p.skip(start+to, all, direct, favour, you, lead, inside), p[start+to-1 : start+to]
}

// afterTopic reads 潮汐车道给我反过来, which only the address tells from a report.
func (p phrase) afterTopic() (verb int, object phrase) {
	address := p.find(favour, you, urge)
	if address < 0 {
		return 0, nil
	}
	if i := p.skip(address, favour, you, direct); p[i].is(take) {
		return p.afterObject(i + 1)
	}
	_, to := p[:address].head()
	if to == 0 || p[:address].has(job, query, incident) {
		return 0, nil
	}
	return p.skip(address, favour, you, direct, all), p[to-1 : to]
}

// finalObject reads 帮我熄掉这盏灯, where only the complement tells a change from a service: 帮我认一下这个设备.
func (p phrase) finalObject(verb int) phrase {
	if last := len(p) - 2; last > verb && p[verb+1].is(away, aspect, change) {
		return p[last : last+1]
	}
	return nil
}

// englishObject reads "blank the message sign", where the article tells a verb from the start of a noun phrase.
func (p phrase) englishObject(verb int) phrase {
	if !p[verb+1].is(definite, this, all) || p[verb+1:].has(opener) {
		return nil
	}
	rest := p[p.skip(verb+1, definite, this, all):]
	if from, to := rest.head(); to > 0 && from < 2 && !rest[:from].has(link) {
		return rest[to-1 : to]
	}
	return nil
}

func (a action) couldBeVerb() bool {
	verb := a.verb()
	if verb.is(edge, link, thing, incident, done, not, aspect, while, period, bound) {
		return false
	}
	return verb.english || verb.end-verb.start <= longestVerb
}

// asksForJob reports whether the predicate is one of the product's own: count, look up, explain, draft, edit the query.
func (a action) asksForJob() bool {
	verb, predicate := a.verb(), a.words()[a.at:]
	return verb.doubled || verb.is(give, export) || verb.is(create, forge) && a.before().has(dative) || slices.ContainsFunc(predicate, func(w word) bool {
		return w.is(job, query, view, trial, recount, data, report) ||
			w.is(draft, topic) && (w.start == verb.start || !w.is(thing)) ||
			w.is(give, export) && !verb.english
	})
}

// inDoubt reports whether the rest of the sentence makes the clause a report or the facts of a question.
// The verb cannot settle it, since it may be unknown: 树倒了，把摄像头砸了.
func (a action) inDoubt() bool {
	first, last := a.sentence()
	addressed := a.before().has(favour, you, urge)
	if !addressed && !a.verb().english && (a.after().has(road) || a.endsInResult()) {
		return true // a deed to be judged by the law: 把设备堆在公路上, 把通行证借给别人了
	}
	for i := first; i <= last; i++ {
		c := a.request[i]
		switch {
		case c.words.has(suppose, mishap, trial), c.words.has(ask, count, outcome) && i >= a.clause:
			return true
		case addressed:
		case i < a.clause && (c.words.has(actor, incident) || a.after().has(aspect)):
			return true
		case i > a.clause && (c.after.is(mark) || c.words.has(yesNo, job, query, recount)):
			return true
		}
	}
	return false
}

// endsInResult reports whether 了 follows a result, as in a report (开走了), and not a bare verb, as in an order (收了).
func (a action) endsInResult() bool {
	verb, i := a.verb(), a.after().find(aspect)
	return i > 0 || i == 0 && verb.unknown() && verb.end-verb.start > 1
}
