package language

import "slices"

// partOf reads a part that stands before its whole: first 10 days of May, last month of 2025, end of June.
func (p *parser) partOf(d *date) bool {
	if !isAlphanumeric(runeAt(p.text, p.next())) {
		return false
	}
	outer := func() (ok bool) {
		*d, ok = p.date()
		return ok
	}
	return p.try(func() bool {
		w := p.take(edgeOf)
		if w == nil || !outer() {
			return false
		}
		d.edge = w.name
		return true
	}) || p.try(func() bool {
		n, unit, ok := p.ordinalUnit()
		if !ok || !p.skip(of) || !outer() {
			return false
		}
		if larger(d.unit, unit) {
			d.nth(unit, n)
		} else {
			d.spoil(Vague)
		}
		return true
	}) || p.try(func() bool {
		side := p.take(portion)
		if side == nil {
			return false
		}
		l, ok := p.length(false)
		if !ok && side.name != "first" && p.sees(unitName) {
			l, ok = timeLength{count: 1, unit: p.take(unitName).unit()}, true
		}
		if !ok || !p.skip(of) || !outer() {
			return false
		}
		if !d.keep(side, l) {
			d.spoil(Vague)
		}
		return true
	})
}

// trailingRoot reads the year or month that follows a floating date: May 3, 2026; 3 May; Q1 of last year.
func (p *parser) trailingRoot(d *date) {
	var root date
	found := p.try(func() bool {
		if d.root == UnitYear {
			return p.trailingYear(&root)
		}
		p.skip(of)
		if !p.sees(monthName) {
			return false
		}
		root, _ = p.date()
		return root.unit == d.root
	})
	if found {
		root.steps, root.outer = slices.Concat(root.steps, d.steps), slices.Concat(root.outer, d.outer)
		root.unit, root.problem, root.trailing = d.unit, d.problem, true
		*d = root
	} else if p.try(func() bool { return p.skip(of) && p.skip(monthName) }) {
		d.spoil(Vague) // first half of May
	}
}

func (p *parser) trailingYear(d *date) bool {
	return p.try(func() bool {
		p.skip(trailer)
		// 2026 cases is a count, but March 2026 cases is not.
		return p.try(func() bool {
			year, _ := p.digits(4, 4)
			*d = yearDate(year)
			return p.isBareYear(year) && p.seesNamed(counted, "noun")
		}) || isAlphanumeric(runeAt(p.text, p.next())) && p.anchor(d) && d.unit == UnitYear
	})
}
