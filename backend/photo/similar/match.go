package similar

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

// What a place, a time and the rest add to the weights of the notions shared.
const (
	samePlace = 4
	sameWeek  = 1
	sameHour  = 2
	// A case that has been decided teaches more than one that waits.
	settled  = 3
	asNamed  = 20
	sameLook = 100
)

const (
	metresPerDegree = 111_195
)

// circumstances are the place and the time of an earlier case, as far as they are known.
type circumstances struct {
	route    string
	metres   *int
	position *photo.Position
	at       moment
}

// moment is a local time, or with no clock a day. It is zero if unknown.
type moment struct {
	time.Time
	clocked bool
}

func momentOf(text string) moment {
	if t, err := time.Parse(time.DateTime, text); err == nil {
		return moment{t, true}
	}
	t, _ := time.Parse(time.DateOnly, text)
	return moment{Time: t}
}

func (m moment) String() string {
	switch {
	case m.IsZero():
		return ""
	case m.clocked:
		return m.Format("2006-01-02 15:04")
	}
	return m.Format(time.DateOnly)
}

func (m moment) day() language.Day { return language.DayOf(m.Time) }

// match is how an earlier case resembles the clues.
type match struct {
	score int
	why   []message.Message
	// enough is true once there is a reason to list it. Other reasons only rank it.
	enough bool
}

func (m *match) add(score int, enough bool, key string, args ...any) {
	m.score, m.enough, m.why = m.score+score, m.enough || enough, append(m.why, say(key, args...))
}

// compare finds what a scene shares with the clues. One thing is not enough between scenes of different acts:
// a lorry too heavy with sand is not like a heap of it.
func (s *search) compare(other scene) (m match) {
	var shared []string
	score, things, acts := 0, 0, 0
	for _, n := range s.scene.present {
		if !other.has(n) {
			continue
		}
		shared, score = append(shared, n.name(s.lang)), score+int(n.weight)
		switch n.weight {
		case act:
			acts++
		case thing:
			things++
		case setting:
		}
	}
	for _, word := range s.spoken {
		if slices.ContainsFunc(other.rest, func(text string) bool { return strings.Contains(text, word.text) }) {
			word.met, shared, score, things = true, append(shared, word.text), score+int(thing), things+1
		}
	}
	if len(shared) > 0 {
		m.add(score, acts > 0 || things > 1 || things == 1 && (!s.scene.hasAct() || !other.hasAct()), "why_shared", shared)
	}
	return m
}

// place adds nearness in place and time. The same hour is enough only where nothing is known of the scene.
func (s *search) place(m *match, c circumstances) {
	near := func(key string, metres int) {
		if m.add(samePlace, true, key, metres); metres <= s.Limits.Metres/4 {
			m.score++
		}
	}
	if s.stake != nil && c.metres != nil && slices.Contains(s.routes, c.route) && apart(*s.stake, *c.metres) <= s.Limits.Metres {
		near("why_stake", apart(*s.stake, *c.metres))
	} else if s.position != nil && c.position != nil && distance(*s.position, *c.position) <= s.Limits.Metres {
		near("why_position", distance(*s.position, *c.position))
	}
	if s.at.IsZero() || c.at.IsZero() {
		return
	}
	switch gap, days := s.at.Sub(c.at.Time).Abs(), apart(int(s.at.day()), int(c.at.day())); {
	case s.at.clocked && c.at.clocked && gap <= time.Hour:
		m.add(sameHour, !s.describe(), "why_minutes", int(gap.Minutes()))
	case days == 0:
		m.add(sameWeek, false, "why_same_day")
	case days <= 7:
		m.add(sameWeek, false, "why_days", days)
	}
}

func apart(a, b int) int { return max(a-b, b-a) }

// distance is in metres. Over the few kilometres that matter, the earth is flat.
func distance(a, b photo.Position) int {
	return int(math.Round(metresPerDegree * math.Hypot(a.Latitude-b.Latitude, (a.Longitude-b.Longitude)*math.Cos(a.Latitude*math.Pi/180))))
}

// candidate is a case that matches. It is worded only if it is listed.
type candidate struct {
	match
	precedent func() photo.Precedent
}

// list adds the best candidates to the result. Equals keep their order.
func (s *search) list(candidates []candidate) {
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.score, a.score) })
	for _, c := range candidates[:min(len(candidates), s.Limits.Most)] {
		p := c.precedent()
		for _, why := range c.why {
			p.Why = append(p.Why, why.Text(s.lang))
		}
		s.found.Precedents = append(s.found.Precedents, p)
	}
}

// brief cuts a text to what a table's cell can show.
func brief(text string) string {
	const most = 160
	if runes := []rune(strings.Join(strings.Fields(text), " ")); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}
