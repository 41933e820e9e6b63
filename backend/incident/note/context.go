package note

// inContext settles the words whose class depends on their neighbours. Above all it joins a number with
// the words that make it a guess: 十余, 20多, 数十, 3到5, and a lone 多 or 几.
func (x *text) inContext(tokens []token) []token {
	var joined []token
	for i := 0; i < len(tokens); i++ {
		t, ahead := tokens[i], clause{tokens: tokens[i:]}
		switch {
		case t.is(number) && ahead.at(1).is(many):
			t.rough, t.to, i = true, tokens[i+1].to, i+1
		case t.is(number) && ahead.at(1).is(through) && ahead.at(2).is(number) && ahead.at(3).is(people, vehicleUnit, distance, piece):
			t.rough, t.to, i = true, tokens[i+2].to, i+2
		case t.is(many) && ahead.at(1).is(number) && !isDigit(x.folded[tokens[i+1].from]):
			t.word, t.rough, t.number, t.to, i = word{class: number}, true, tokens[i+1].number, tokens[i+1].to, i+1
		case t.is(many) && ahead.at(1).is(people, vehicle, vehicleUnit, piece, laneUnit, lane, distance):
			t.word, t.rough = word{class: number}, true
		case t.is(not) && i > 0 && x.asksEitherWay(tokens[i-1], t, ahead.at(1)):
			t.class, joined[len(joined)-1].word = whether, word{class: filler} // 伤没伤, 着没着火
		case t.means(not, "lone") && (t.spaced || i > 0 && tokens[i-1].is(stop)) && (ahead.at(1).spaced || ahead.at(1).is(stop)):
			t.word = word{class: mistaken} // 伤了两个，不，三个
		case t.means(rumour, "other") && (ahead.at(1).is(moment, ordinal) || ahead.at(1).is(number) && ahead.at(2).is(other, plain)):
			t.word = word{class: plain} // 今年7月24日, 本月第3起
		case t.is(number) && ahead.at(1).is(distance) && ahead.at(2).is(many):
			t.rough = true
		case t.is(number) && ahead.at(1).is(people) && ahead.at(2).means(nearly, "after"):
			t.rough, t.number = true, 1
		case t.is(someone):
			if t.class = other; i > 0 && tokens[i-1].width() == 1 && joined[len(joined)-1].is(other) {
				t.word, t.from, joined = word{masked, "name"}, tokens[i-1].from, joined[:len(joined)-1]
			}
		case t.is(broken):
			before := &clause{tokens: joined}
			if t.class = other; before.at(before.prev(len(joined), every, filler, not)).is(mainline, way, road, direction) {
				t.word = word{closes, "road"}
			}
		case t.is(loose):
			before := &clause{tokens: joined}
			who := before.prev(len(joined), every, filler, first)
			if t.class = hint; before.at(who).is(people, role, piece) || before.at(who).is(victim) && before.at(who-1).is(people, piece) {
				t.class = harm
			}
		case t.is(alight):
			if t.class = filler; i > 0 && tokens[i-1].is(vehicle, every) {
				t.class = fire
			}
		case t.is(burnt):
			t.class, t.aftermath = fire, true
		case t.is(route) && ahead.leadsToStake() && (i == 0 || t.spaced || !tokens[i-1].is(other, towards)):
			t.value = "bare" // 京港澳K1102
		case t.means(route, "short"): // 北京新发地
			t.word = word{class: other}
		case t.means(road, "line") && t.width() > 1 && !ahead.at(1).is(stake): // 绕城高速
			t.word = word{class: other}
		case t.is(many):
			t.class = count // 车辆数
		case t.is(through) && !ahead.at(1).is(number, ordinal, stake):
			t.class = filler
		}
		joined = append(joined, t)
	}
	return joined
}

// asksEitherWay reports whether a negation stands between a character and its repetition, which makes a question.
func (x *text) asksEitherWay(before, negation, after token) bool {
	return before.width() == 1 && negation.width() == 1 && !before.is(stop, number, people, joiner) && !after.is(none) && x.folded[before.from] == x.folded[after.from]
}

// leadsToStake reports whether a stake follows the first token, with no more than a direction between.
func (c *clause) leadsToStake() bool {
	end := c.part(0, longestName+2).find(stake)
	between := c.part(1, end)
	return end > 0 && (between.only(direction, at) || end > 2 && c.at(end-1).is(heading) && !between.has(road, site, stop))
}
