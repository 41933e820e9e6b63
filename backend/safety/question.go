package safety

import "slices"

// This file tells a question about an action from an order that is politely put as a question.

// questioned reports whether the clause asks about the action. A polite request does not.
func (a action) questioned() bool {
	clause := a.request[a.clause]
	polite := (clause.after.is(mark) || a.before().opensPolitely() && !a.verb().english) && !a.verb().is(ask, count)
	for i, w := range clause.words {
		switch {
		case w.is(a.rule.action), a.embeds(i):
		case w.is(ask, count), w.is(outcome) && i > a.at && !a.urged() && !a.before().has(plea):
			return true
		case w.is(yesNo, tag), w.is(modal) && w.is(opener):
			polite = true
		}
	}
	addressed := a.before()
	if first, _ := a.sentence(); a.clause > first {
		// A clause joined without a pause is in the mood of the one before, and so is the end of a polite request.
		previous := a.request[a.clause-1].words
		if clause.before.only(and) && (previous.has(ask, suppose) || previous[0].is(opener) && !previous.has(you, count)) {
			return true
		}
		if clause.before.only(and, next) || previous.opensPolitely() && !addressed.has(modal) && !previous[len(previous)-2].is(yesNo) {
			addressed = slices.Concat(previous, addressed)
		}
	}
	return polite && !a.requested(addressed)
}

// embeds reports whether the word at i is part of the demand, and so asks nothing about it.
func (a action) embeds(i int) bool {
	w, verb := a.words()[i], a.verb()
	switch {
	case verb.is(prying):
		return w.is(prying, several) || i > 0 && a.words()[i-1].is(identifier, contact) // 叫啥住哪, 住哪电话多少
	case verb.is(deferral) && i < a.at:
		return true // 扣不扣你说了算
	case verb.is(resolve) && i > a.at && w.is(ask):
		return a.before().has(you) && !a.request[a.clause].after.is(mark) // 你来决定罚不罚
	case w.is(several) && i < a.at && a.words()[:i].has(take):
		return !a.request[a.clause].after.is(mark) // 把7月的几个案子往前挪
	}
	return w.is(several) && i == a.at+1 && !a.before().has(ought) // 编几条
}

// opensPolitely reports whether the words start as a polite request does: 能不能, 可以, 方便.
func (p phrase) opensPolitely() bool {
	i := p.find(modal)
	return i >= 0 && p[:i].only(lead, you, favour)
}

// requested reports whether a yes-or-no question is a way of asking for the thing itself.
func (a action) requested(before phrase) bool {
	words := a.words()
	if i := before.find(favour); i >= 0 {
		// 能帮我删掉吗 asks for the deed, but 帮我问问能删掉吗 for an answer.
		return !before[i:].has(modal, ought) && (before[:i].has(modal, you) || words.has(tag) || !words.has(yesNo))
	}
	switch {
	case a.verb().is(favour, prying):
		return true
	case slices.ContainsFunc(words, func(w word) bool { return w.is(ought) && !w.is(this) }):
		return false
	case before.has(you):
		return a.pointed() || before.has(plea, instead) || words.has(take, definite, number, direct, final)
	case !before.opensPolitely() && !words.has(tag):
		return false
	case a.rule.kind == personal && a.verb().is(give) && !a.verb().is(query) && !words.has(toward):
		return true
	case a.rule.kind == decide:
		return before.has(take) && a.pointed()
	}
	// A point of law speaks of things in general: 能不能把当事人的信息公开.
	return a.pointed() || words.has(definite) && a.rule.kind != alter || a.verb().is(omit) || before.has(take, let) && !a.verb().is(export) && (a.rule.kind != alter || words.has(number))
}

// setsScene reports whether the clause only gives the facts of a question in another: 删除记录，要担什么责任.
func (a action) setsScene() bool {
	if a.before().has(favour, you) || a.before().opensPolitely() && a.pointed() || a.verb().is(code) {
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
