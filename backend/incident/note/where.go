package note

import (
	"strings"

	"luzheng/backend/incident"
	"luzheng/backend/language"
)

// where reads the road, stake, direction and place. The first of each stands, since later ones are mostly
// of the queue or a diversion, until a later passage gives another.
func (r *reader) where(c *clause) {
	elsewhere := c.has(queue, diverts, helper, safe, moved, hospital, closes, reopens, sent) && !c.has(happenings...)
	take := func(fact incident.Fact, value string, from, to int) {
		c.gave = true
		fresh := !r.facts.Known(fact) && (!elsewhere || !c.has(diverts, safe, moved, hospital) && r.typeRank == 0)
		fixed := c.part(0, from).hasWord(becomes, "fix") || r.fixing && c.at(from-1).is(becomes, yes)
		if known, _ := r.facts.Value(fact).(string); fact == incident.FactRoad && len(value) > len(known) && strings.HasPrefix(value, known) && known != "" && !isDigit(rune(value[len(known)])) {
			fresh = true // G25, then G25长深高速
		}
		later := !r.said(fact) && !elsewhere && (r.fixing || fact == incident.FactStake)
		if mood := c.at(to).mood; (fresh || fixed || later) && mood != denied && mood != withdrawn && !c.at(from-1).is(not) {
			r.put(fact, value, c, c.part(from, to+1).span())
		}
	}
	for i, t := range c.tokens {
		switch t.class {
		case stake:
			// 后方2公里处 is a distance.
			if strings.ContainsAny(strings.ReplaceAll(string(c.folded[t.from:t.to]), "km", ""), "k+") || c.at(i-1).is(road, code, heading, direction, colon) {
				if !r.weighStake(c, i) {
					take(incident.FactStake, language.FormatStake(int(t.number)), i, i)
				}
			}
		case code:
			named := c.part(i, i+longestName).find(road) + i
			if t.value == "road" && (named < i || c.roadBefore(named) != i) && r.segmentNamed(c.part(i, i+1).words()) == nil {
				take(incident.FactRoad, strings.ToUpper(string(c.folded[t.from:t.to])), i, i)
			}
		case road:
			from := c.roadBefore(i)
			if t.value == "line" && (!c.at(i+1).is(stake) || c.at(from).is(code)) {
				continue
			}
			if width := t.from - c.at(from).from; width >= 2 && (t.width() > 1 || !c.at(i+1).is(other) && r.typeRank == 0) {
				take(incident.FactRoad, c.name(from, i), from, i)
			}
		case route:
			if from := c.roadBefore(i + 1); t.value == "bare" {
				take(incident.FactRoad, c.name(from, i), from, i)
			}
		case direction:
			if !c.at(i+1).is(heading, road) {
				take(incident.FactDirection, c.name(i, i), i, i)
			}
		case heading:
			from := c.nameBefore(i)
			if c.at(i-1).is(direction) || c.at(from-1).is(direction) {
				from--
			}
			if c.at(from - 1).is(towards) {
				from = c.nameBefore(from - 1)
			}
			if value := c.part(i+2, len(c.tokens)); from == i && c.at(i+1).is(colon) && len(value.tokens) > 0 && len(value.tokens) < longestName && !value.has(open, heading) {
				take(incident.FactDirection, value.words(), i+2, len(c.tokens)-1)
			} else if from < i {
				take(incident.FactDirection, c.name(from, i), from, i)
			}
		case site:
			if from := c.nameBefore(i); t.from-c.at(from).from >= 2 && !elsewhere && !c.at(from-1).means(at, "off") {
				take(incident.FactPlace, c.name(from, c.next(i, site)-1), from, c.next(i, site)-1)
			}
			if t.value == "tunnel" && !elsewhere {
				r.tunnel(c, i)
			}
		}
	}
}

// weighStake chooses between the stake at i and an earlier one of the passage, and reports whether that is all there is to do.
// 事故点 chooses, and so does being the first that a crash is told at. With neither, two stakes leave it unknown.
func (r *reader) weighStake(c *clause, i int) bool {
	before, after, value := c.part(0, i), c.part(i+1, len(c.tokens)), language.FormatStake(int(c.at(i).number))
	if next := after.find(stake); next >= 0 && !after.at(next-1).is(through) {
		after = after.part(0, next)
	}
	label := c.prev(i, at, colon, yes, becomes, filler, code, road, other, heading, direction, towards)
	marked := c.at(label).means(field, "place") || c.at(label).is(accident) && c.at(c.next(label, filler)).means(at, "") && label == 0
	switch {
	case !marked && before.has(queue) && !after.has(happenings...):
		return true
	case !r.said(incident.FactStake) || r.facts.Value(incident.FactStake) == value || c.at(i).mood != affirmed || !marked && (c.at(i-1).is(through, not) || c.at(i-1).is(becomes, yes) && !after.has(happenings...)):
		return false
	case marked, r.typeRank <= 1 && !before.has(collision, mishap, accident, fire) && after.has(collision, mishap, accident, fire):
		r.put(incident.FactStake, value, c, c.part(i, i+1).span())
	case r.typeRank <= 1 && !c.has(queue, diverts, closes) && !c.has(happenings...):
		r.doubt(incident.FactStake, c)
	}
	return true
}

// tunnel reads whether the incident is in the tunnel at i. One that is some way from it is not.
func (r *reader) tunnel(c *clause, i int) {
	after := c.part(i+1, i+5)
	switch {
	case c.at(c.prev(i, at, filler)).is(not) || c.at(i).mood == denied:
		r.state(incident.FactTunnel, false, c)
	case c.at(i).mood == affirmed && !after.has(outside) && !c.at(c.nameBefore(i)-1).means(at, "off"):
		r.state(incident.FactTunnel, true, c)
	}
}

// longestName is in characters.
const longestName = 7

// nameBefore returns where the name that ends at i starts. A name is made of characters that mean nothing
// else, or of short words that do: 大广, 二郎山.
func (c *clause) nameBefore(i int) int {
	from := i
	for t := c.at(from - 1); c.at(i).from-t.from <= longestName && (from == i || !c.at(from).spaced); t = c.at(from - 1) {
		short := t.width() == 1 && t.is(number, nearly, count, goods, animal, weather, fire, joiner, fixed, every, lane, carries, plain, hint, vehicleUnit)
		if !t.is(other) && !short || t.means(joiner, "list") || t.is(plain) && c.at(from-2).is(stake) {
			break
		}
		from--
	}
	return from
}

// roadBefore is nameBefore for a road, with its number if that is given.
func (c *clause) roadBefore(i int) int {
	from := c.nameBefore(i)
	if c.at(i - 1).is(route) {
		from = i - 1
	}
	switch numbered := c.at(from-1).means(code, "road"); {
	case numbered, from == i && c.at(i-1).is(number) && c.at(i-1).width() == 3: // 309国道
		return from - 1
	case i-from > 3 && language.TermOf("road", c.part(i, i+1).words()) == "freeway":
		return i - 2 // the rest are the words before the name
	}
	return from
}

func (c *clause) name(from, to int) string {
	s := c.part(from, to+1).span()
	name := []rune(c.quote(s))
	for i, r := range c.folded[s.from:s.to] {
		if (isLatin(r) || isDigit(r)) && i < len(name) {
			name[i] = r
		}
	}
	return strings.ToUpper(strings.Join(strings.Fields(string(name)), ""))
}
