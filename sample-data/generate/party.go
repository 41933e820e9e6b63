package main

// party is a person or a company, who keeps a phone and some vehicles from case to case.
type party struct {
	name, phone string
	plates      []string
}

// circle is those who may offend again: people stay in one district, and companies travel.
type circle struct {
	offence, district string
	company           bool
}

func (l *ledger) party(o *offence, u *unit) *party {
	c, again := circle{offence: o.Name, district: u.District}, 22
	if l.chance(o.Company) {
		c, again = circle{offence: o.Name, company: true}, 78
	}
	var p *party
	if past := l.offenders[c]; len(past) >= 8 && l.chance(again) {
		p = oneOf(l.dice, past) // listed once for each case, so the worst offenders come back most
	} else {
		p = l.newParty(o, c.company)
	}
	l.offenders[c] = append(l.offenders[c], p)
	return p
}

func (l *ledger) newParty(o *offence, company bool) *party {
	name := l.unused(func() string {
		if company {
			return l.fill(l.Company, map[string]string{"trade": oneOf(l.dice, o.Trades)})
		}
		return l.fill(l.Person, map[string]string{
			"surname": string(oneOf(l.dice, []rune(l.Surnames))),
			"given":   string(oneOf(l.dice, []rune(l.Given))),
		})
	})
	p := &party{name: name, phone: l.unused(func() string { return l.fill(l.Phone, nil) })}
	vehicles := 1
	if company {
		vehicles = l.between(2, 7)
	}
	for range vehicles {
		p.plates = append(p.plates, l.unused(func() string { return l.fill(l.Plate, nil) }))
	}
	return p
}

// unused draws until it gets a value that nobody has. A crowd has namesakes.
func (l *ledger) unused(draw func() string) string {
	if l.times > 1 {
		return draw()
	}
	for range 1000 {
		if value := draw(); !l.used[value] {
			l.used[value] = true
			return value
		}
	}
	panic("world.yaml has too few names or numbers for so many cases")
}
