package main

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"
)

// ledger draws the cases from firstDay until now.
type ledger struct {
	*world
	dice
	// times multiplies each day's cases.
	times     int
	now       time.Time
	offenders map[circle][]*party
	used      map[string]bool
}

var firstDay = time.Date(2025, 1, 1, 0, 0, 0, 0, time.UTC)

// sighting is a case before its details are drawn.
type sighting struct {
	at      time.Time
	offence *offence
}

// draw yields the header and then the cases, oldest first.
func draw(w *world, seed uint64, times int, now time.Time) iter.Seq[[]string] {
	l := &ledger{
		world: w, dice: dice{rand.New(rand.NewPCG(seed, 0))}, times: times, now: now,
		offenders: map[circle][]*party{}, used: map[string]bool{},
	}
	if times > 1 {
		l.Person, l.Phone = w.Crowd.Person, w.Crowd.Phone
	}
	return func(yield func([]string) bool) {
		if !yield(w.Columns) {
			return
		}
		serials := map[int]int{}
		for day := firstDay; day.Before(now); day = day.AddDate(0, 0, 1) {
			for _, s := range l.sightings(day) {
				serials[day.Year()]++
				if !yield(l.row(fmt.Sprintf(w.Number, day.Year(), serials[day.Year()]), s)) {
					return
				}
			}
		}
	}
}

func (l *ledger) sightings(day time.Time) []sighting {
	var seen []sighting
	for i := range l.times * len(l.Offences) {
		o := &l.Offences[i%len(l.Offences)]
		for range l.count(o.Months[day.Month()-1] * l.pace(day)) {
			hour := l.weighted(24, func(hour int) int { return l.Hours[o.Hours][hour] })
			if at := day.Add(time.Duration(hour*60+l.IntN(60)) * time.Minute); at.Before(l.now) {
				seen = append(seen, sighting{at, o})
			}
		}
	}
	slices.SortStableFunc(seen, func(a, b sighting) int { return a.at.Compare(b.at) })
	return seen
}

func (l *ledger) row(number string, s sighting) []string {
	o := s.offence
	u := &l.Units[l.weighted(len(l.Units), func(i int) int { return l.Units[i].Weight })]
	r := u.Roads[l.weighted(len(u.Roads), func(i int) int {
		if u.Roads[i].Motorway && !o.Motorway {
			return 0
		}
		return u.Roads[i].Weight
	})]
	p := l.party(o, u)
	phone, plate, fine := p.phone, "", ""
	if l.chance(6) {
		phone = ""
	}
	if l.chance(o.Vehicle) {
		plate = oneOf(l.dice, p.plates)
	}
	excess := 10 + min(l.IntN(300), l.IntN(300), l.IntN(300)) // tenths of a tonne, mostly few
	status := l.status(s)
	if status == l.Statuses.Confirmed {
		fine = strconv.Itoa(l.fine(o, excess))
	}
	return []string{
		number, s.at.Format("2006-01-02 15:04"), u.Name, u.District, r.Name, l.stake(r), o.Name,
		l.key(o.Sources), status, fine, p.name, phone, plate, l.describe(o, p.name, plate, excess),
	}
}

func (l *ledger) stake(r road) string {
	km := l.between(r.KM[0], r.KM[1]-1)
	if l.chance(35) {
		km = oneOf(l.dice, r.Hot)
	}
	return fmt.Sprintf("K%d+%03d", km, l.IntN(100)*10)
}

// status leaves most of the last few days' cases waiting, and a few old ones.
func (l *ledger) status(s sighting) string {
	days := int(l.now.Sub(s.at) / (24 * time.Hour))
	switch {
	case l.chance(max(1, 900/(10+days*days/12))):
		return l.Statuses.Pending
	case l.chance(s.offence.Upheld):
		return l.Statuses.Confirmed
	}
	return l.Statuses.Dismissed
}

func (l *ledger) fine(o *offence, excess int) int {
	if o.FinePerTonne > 0 {
		return excess / 10 * o.FinePerTonne
	}
	return oneOf(l.dice, o.Fines)
}

func (l *ledger) describe(o *offence, party, plate string, excess int) string {
	template := o.Descriptions[l.weighted(len(o.Descriptions), func(i int) int {
		if strings.Contains(o.Descriptions[i], "{party}") || strings.Contains(o.Descriptions[i], "{plate}") {
			return 1
		}
		return 5
	})]
	tonnes := func(limit int) string { return fmt.Sprintf("%d.%d", limit+excess/10, excess%10) }
	return l.fill(template, map[string]string{
		"party": party, "plate": plate,
		"excess": tonnes(0), "gross25": tonnes(25), "gross31": tonnes(31), "gross49": tonnes(49),
	})
}
