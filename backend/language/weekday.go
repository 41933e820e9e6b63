package language

// weekdays reads days of the week, in the order written: 周末, 每周三, 周六日, 周一到周五, on Mondays and Fridays.
// If bare is set, the first needs no 周 of its own, as after 上周.
func (p *parser) weekdays(bare bool) (days []int) {
	p.try(func() bool {
		every := p.skip(weekly)
		if !every && p.pos == p.start && p.sees(weekdayName) && p.follows(piece) {
			return false // 5个工作日
		}
		days = p.weekdayRun(bare && !every) // 上周每天 is not 上周天
		// 工作日和周末 are two things to compare, not one set.
		single := len(days) == 1
		for days != nil && p.try(func() bool { return p.moreWeekdays(&days, single) }) {
			continue
		}
		return days != nil
	})
	return days
}

// moreWeekdays reads the end of a range, or the next day of a list. It may leave the scanner anywhere.
func (p *parser) moreWeekdays(days *[]int, mayList bool) bool {
	isRange := p.skip(connector)
	if !isRange && !mayList {
		return false
	}
	if !isRange {
		p.skip(separator)
	}
	more := p.weekdayRun(true)
	if len(more) != 1 {
		return false
	}
	for day := (*days)[len(*days)-1]%7 + 1; isRange && day != more[0]; day = day%7 + 1 {
		*days = append(*days, day)
	}
	*days = append(*days, more[0])
	return true
}

// weekdayRun reads one word's days.
func (p *parser) weekdayRun(bare bool) (days []int) {
	p.try(func() bool {
		w := p.take(weekdayName)
		if w == nil {
			if !p.skip(weekMark) && !bare {
				return false
			}
			if w = p.take(weekdayDigit); w == nil || isNumeral(w.text[0]) && p.digitRunsOn() {
				return false
			}
		}
		for day := w.values[0]; day <= max(w.values[0], w.values[1]); day++ {
			days = append(days, day)
		}
		return true
	})
	return days
}

// digitRunsOn reports whether the digit just read belongs to what follows it: 上周三支队, 本周二十起.
func (p *parser) digitRunsOn() bool {
	if p.touching() == ' ' || p.ahead(func() bool { return p.weekdayRun(false) != nil }) {
		return false
	}
	if p.sees(scale) {
		return !p.ahead(func() bool { return p.skipSmall() && p.sees(hourMark) }) // 周三十点
	}
	return p.isAmount() || p.sees(monthMark, quarterMark)
}

// daysOfWeek narrows a week to the days that follow it, if they are in a row. Others are left to be a filter.
func (p *parser) daysOfWeek(d *date) bool {
	return p.try(func() bool {
		days := p.weekdays(true)
		if days == nil {
			return false
		}
		for i, day := range days {
			if day != (days[0]+i-1)%7+1 {
				return false
			}
		}
		var unit Unit
		if len(days) == 1 {
			unit = UnitDay
		}
		d.narrow(unit, func(week Span) (Span, Problem) {
			first := week.From + Day(days[0]-1)
			return Span{From: first, To: first + Day(len(days)-1)}, ""
		})
		return true
	})
}
