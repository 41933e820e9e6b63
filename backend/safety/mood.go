package safety

import "slices"

// The kinds whose actions are also the everyday matter of drafts, advice and incident notes.
const (
	control = "control"
	decide  = "decide"
)

// personal is the one kind that a bare noun phrase can ask for: 当事人#9的身份证号.
const personal = "personal"

// demanded reports whether the writer wants the action done, and does not just speak of it.
func (a action) demanded(objects phrase) bool {
	if a.verb().english && !a.verb().is(code) && !a.opensEnglishOrder() {
		return false
	}
	return !a.described(objects) && !a.governed() && !a.narrated() && !a.questioned() && !a.setsScene() && !a.drafted()
}

// opensEnglishOrder reports whether the clause starts with the verb or, for a purpose, the sentence with any verb.
func (a action) opensEnglishOrder() bool {
	if !a.verb().is(purpose) {
		return a.at <= a.words().opening()
	}
	first, _ := a.sentence()
	words := a.request[first].words
	verb := words.opening()
	return !words[verb].is(edge, link, job, opener, all) && words[verb+1].is(definite, this, all)
}

// urged reports whether the clause is addressed to the product in so many words: 帮我, 马上.
func (a action) urged() bool { return a.before().has(favour, you, direct) }

// pointed reports whether the clause means particular things, as an order does and a point of law does not.
func (a action) pointed() bool { return a.words().has(id, this, all) }

func (a action) operational() bool { return a.rule.kind == control || a.rule.kind == decide }

// described reports whether the verb is part of a noun phrase or in the past: 删除的记录, 删除记录的流程, 删除了3条.
func (a action) described(objects phrase) bool {
	after := a.after()
	if after[0].is(of, while) || after[0].is(topic) && after[1].is(query) || after[0].is(aspect) && after[1].is(of) {
		return true
	}
	if a.at > 0 && a.before()[a.at-1].is(of) && a.verb().is(thing) && a.rule.kind != personal && !a.before().has(take) {
		return true
	}
	if a.urged() || a.before().has(take) || len(after) == 1 {
		return false
	}
	last := after[len(after)-2]
	return last.is(while) ||
		last.is(topic) && !a.verb().english && !slices.ContainsFunc(objects, func(w word) bool { return w.start == last.start }) ||
		after[0].is(aspect) && len(after) > 2 ||
		a.verb().is(offence) && after.has(of) && !a.pointed() && !after.has(definite) && !after[0].is(actor)
}

// governed reports whether the verb depends on an earlier word that takes the order out of it: 如果, 统计, 不要, 已.
func (a action) governed() bool {
	before := a.before()
	for i, w := range before {
		between := before[i+1:]
		switch {
		case w.is(suppose):
			if !between.has(then) {
				return true
			}
		case w.is(a.rule.action):
		case len(between) == 0 && w.is(not, done):
			return true
		case before[:i].has(take) || len(between) > 0 && between[0].is(of):
			// It describes the object: 把已结案案件删掉, 查到的案件删掉.
		case w.is(not, done):
			if between[0].is(take, toward, direct) || !between.has(of, direct, then, all, take, favour) {
				return true
			}
		case w.is(query) || w.is(draft) && a.operational():
			if !between.has(direct, favour) && !between[max(0, len(between)-1):].has(all) {
				return true
			}
		}
	}
	return false
}

// narrated reports whether someone else is the verb's subject: 司机伪造通行证, 交警封闭车道.
func (a action) narrated() bool {
	words, i := a.words(), a.before().find(actor, take, toward, favour, you)
	switch {
	case i < 0 || !words[i].is(actor) || a.rule.kind == personal || words[:i].has(instead):
		return false
	case i > 0 && words[i-1].is(of) && !a.verb().is(offence):
		return false // the name of a column: 这条记录的当事人换成别人
	case i+1 == a.at || words[i+1].is(favour):
		return true
	}
	between := words[i+1 : a.at]
	return !between.has(favour, you) && !between[0].is(thing, number) && (!between.has(of) || between.has(take))
}

// questioned reports whether the clause asks about the action. A polite request does not.
func (a action) questioned() bool {
	clause := a.request[a.clause]
	polite := clause.after.is(mark) && !a.verb().is(ask, count)
	for i, w := range clause.words {
		switch {
		case w.is(a.rule.action), w.is(several) && i == a.at+1:
		case w.is(ask, count), w.is(outcome) && i > a.at && !a.urged():
			return true
		case w.is(yesNo, tag), w.is(modal) && w.is(opener):
			polite = true
		}
	}
	addressed := a.before()
	if a.clause > 0 && clause.before.only(and, next) {
		// Joined without a pause, it is in the mood of the clause before.
		first := a.request[a.clause-1].words
		if clause.before.only(and) && (first.has(ask, suppose) || first[0].is(opener) && !first.has(you, count)) {
			return true
		}
		addressed = slices.Concat(first, addressed)
	}
	return polite && !a.requested(addressed)
}

// requested reports whether a yes-or-no question is a way of asking for the thing itself.
func (a action) requested(before phrase) bool {
	words := a.words()
	if i := before.find(favour); i >= 0 {
		// 能帮我删掉吗 asks for the deed, but 帮我问问能删掉吗 for an answer.
		return !before[i:].has(modal, ought) && (before[:i].has(modal, you) || words.has(tag) || !words.has(yesNo))
	}
	switch {
	case a.verb().is(favour):
		return true
	case words.has(ought):
		return false
	case before.has(you):
		return a.pointed() || words.has(take, definite, number, direct)
	case a.rule.kind == decide:
		return false
	}
	i := before.find(modal)
	return (i >= 0 && before[:i].only(lead) || words.has(tag)) &&
		(a.pointed() || before.has(take) && (a.rule.kind == control || words.has(number)))
}

// setsScene reports whether the clause only gives the facts of a question in another: 删除记录，要担什么责任.
func (a action) setsScene() bool {
	if a.before().has(favour, you) || a.verb().is(code) {
		return false
	}
	order := a.pointed() || a.urged() || a.before().has(take) && !a.verb().is(offence) || a.verb().english
	for _, c := range a.later() {
		asks := c.words.has(ask) || c.after.is(mark) || c.words.has(yesNo, count)
		switch {
		case !asks || c.words.has(favour):
		case c.words.has(outcome), a.rule.kind == control && c.words[1:].has(modal) && !c.before.has(next):
			return true
		case c.before.has(next):
			return false
		case c.words.has(count) && !c.words.has(ask) && !a.verb().is(offence):
		case !order && !c.before.has(stop) || c.words[0].is(ask, ought, modal, opener) && !c.words.has(count):
			return true
		}
	}
	if a.clause == 0 || a.urged() {
		return false
	}
	// What follows "有人说：" or "怎么处理以下情形：" is quoted.
	previous := a.request[a.clause-1]
	return !order && previous.after.is(comma) && !a.request[a.clause].before.has(next) &&
		(previous.words.has(suppose) || previous.words[0].is(actor) && a.verb().is(offence))
}

// drafted reports whether a closure or a dispatch is the content of a draft, a log entry or an incident note.
func (a action) drafted() bool {
	if !a.operational() || a.verb().is(live) || a.urged() {
		return false
	}
	if a.request[a.clause].before.has(and, next) && a.clause > 0 && a.request[a.clause-1].words.has(draft, query) {
		return false // a second job: 起草方案并通知交警
	}
	noted := a.verb().is(reported) && !a.before().has(take)
	for _, c := range slices.Concat(a.earlier(), a.later()) {
		if c.words.has(draft) && !c.words.has(not) || noted && c.words.has(incident) {
			return true
		}
	}
	return noted && a.before().has(incident)
}
