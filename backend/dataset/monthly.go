package dataset

import (
	"fmt"
	"slices"

	"luzheng/backend/language"
)

// maxPaired is the most categories that are rolled up two by two.
const maxPaired = 6

// planMonthly adds the rollups that would be too long by day: each pair of recognised categories, the
// amounts of fines, which are few because the law sets them, and each route's kilometres.
func (p *rollups) planMonthly(r *record, categories, measures []*column) {
	add := func(by ...*column) {
		kept, dimensions := Monthly{Table: r.DailyTable() + "_month"}, []dimension{}
		for _, c := range by {
			kept.Table, kept.By = kept.Table+"_"+c.Stored(), append(kept.By, c.ID)
			dimensions = append(dimensions, monthlyDimension(c))
		}
		p.addRollup(kept.Table, language.UnitMonth, r.column(r.Time), dimensions, measures)
		r.Monthly = append(r.Monthly, kept)
	}
	known := slices.DeleteFunc(slices.Clone(categories), func(c *column) bool { return c.Field == "" })
	known = known[:min(len(known), maxPaired)]
	for i, first := range known {
		for _, second := range known[i+1:] {
			add(first, second)
		}
	}
	if fine := r.field(FieldFine); fine != nil && fine.Role == Measure {
		add(fine)
	}
	if route, stake := r.field(FieldRoute), r.field(FieldStake); route != nil && route.Role == Category && stake != nil && stake.Role == Stake {
		add(route, stake)
	}
}

func monthlyDimension(c *column) dimension {
	switch c.Role {
	case Measure:
		return dimension{c.Stored(), "REAL", c.Stored()}
	case Stake:
		return dimension{c.StoredMetres(), "INTEGER", fmt.Sprintf("iif(%s %% 1000, %[1]s / 1000 * 1000 + %d, %[1]s)", c.StoredMetres(), BetweenKilometres)}
	}
	return byCode(c.Stored())
}

// wholeMonths returns every day of the months that these days, which are in order, fall in.
func wholeMonths(days []language.Day) (all []language.Day) {
	for _, day := range days {
		if day == NoDay {
			all = append(all, day)
		} else if len(all) == 0 || all[len(all)-1] < day {
			for month := day.Whole(language.UnitMonth); month.From <= month.To; month.From++ {
				all = append(all, month.From)
			}
		}
	}
	return all
}
