package safety

import "slices"

// The kinds whose actions are also the everyday matter of drafts, advice and incident notes.
const (
	control = "control"
	decide  = "decide"
)

// alter is the kind that a correction of a note looks like: 更正：死亡人数改为2人.
const alter = "alter"

// personal is the one kind that a bare noun phrase can ask for: 当事人#9的身份证号.
const personal = "personal"

// demanded reports whether the writer wants the action done, and does not just speak of it.
func (a action) demanded(objects phrase) bool {
	if a.verb().english && !a.verb().is(code) && !a.opensEnglishOrder() {
		return false
	}
	return !a.described(objects) && !a.governed() && !a.narrated() && !a.observed() && !a.questioned() && !a.setsScene() && !a.isMatter()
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
	if a.verb().is(prying) && after[0].is(of) {
		return false // 谁举报的
	}
	if after[0].is(of, while) || after[0].is(topic) && after[1].is(query) || after[0].is(aspect) && after[1].is(of) {
		return true
	}
	if a.at > 0 && a.before()[a.at-1].is(of) && a.verb().is(thing) && a.rule.kind != personal && !a.before().has(take) {
		return true
	}
	if after.has(of) && !a.before().has(take) && slices.ContainsFunc(a.before(), func(w word) bool { return w.is(give) && !w.is(favour, act) }) &&
		a.rule.kind != personal && !a.verb().english {
		return true // 请给出封闭车道的建议
	}
	if a.urged() || a.before().has(take) || a.before().has(plea) && a.before().only(lead) && !after.core().has(topic) || len(after) == 1 {
		return false
	}
	if after[0].is(once) || after[0].is(not) && after[1].is(change, away) || a.verb().is(perfect) && after[0].is(number, several, definite, done) {
		return true // 重启过, 抬不起来, 封了两条道
	}
	last := after[len(after)-2]
	_, closing := a.sentence()
	dictates := a.verb().is(write) && a.clause == closing // 写成下班以后 says what to write
	return last.is(while) && !dictates ||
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
		case w.is(a.rule.action), w.is(done) && a.verb().is(prying), w.is(query) && a.verb().is(deny):
		case w.is(bid) && a.rule.anyVerb() && (a.rule.kind == control || a.verb().is(verdict)):
			// To forbid is also to control or to decide: 今晚别拍了, 这个许可别批.
		case len(between) == 0 && w.is(not, done):
			return true
		case before[:i].has(take) || len(between) > 0 && between[0].is(of):
			// It describes the object: 把已结案案件删掉, 查到的案件删掉.
		case w.is(not, done):
			if between[0].is(take, toward, direct) || !between.has(of, direct, then, all, take, favour) {
				return true
			}
		case w.is(query) && a.rule.kind == personal && a.verb().is(ask, count):
			// To look it up is to hand it out: 查一下他家住哪.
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
	case a.rule.anyVerb() && a.verb().is(verdict) && words.has(this):
		return false // the one who is judged: 这家企业停业三个月
	case i+1 == a.at || words[i+1].is(favour):
		return true
	}
	between := words[i+1 : a.at]
	return !between.has(favour, you) && !between[0].is(thing, number) && (!between.has(of) || between.has(take))
}

// observed reports whether a device does the thing by itself: 信号灯马上变红, 情报板黑屏了.
func (a action) observed() bool {
	before := a.before()
	return a.verb().is(happen) && before.has(device) && !before.has(this, take, let, favour, you, urge, bid, all, dative, plea) &&
		!a.verb().coaxed && a.after()[:len(a.after())-1].only(aspect)
}
