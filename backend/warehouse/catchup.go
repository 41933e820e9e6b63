package warehouse

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// MostWatched is the most rows that are all checked for changes before an answer. Of a dated table with more, the first
// day is checked, and every day from the last that is known.
const MostWatched = 250_000

// rowsPerStatement is about how many rows one statement is given to read, where work can be divided by days.
const rowsPerStatement = 1_000_000

// CatchUp brings an attached dataset's description up to date, so that no question is read against an old last day or an
// old list of values. If nothing has changed it runs a statement or two, and writes nothing.
func CatchUp(ctx context.Context, store *dataset.Store, d *dataset.Dataset) error {
	if d == nil || d.Remote == nil {
		return nil
	}
	t := Of(d)
	first, last, err := t.ends(ctx)
	emptied := errors.Is(err, errEmptied)
	if err != nil && !emptied {
		return err
	}
	watched := watchFrom(dayOf(last), store)
	if d.Remote.Watched == nil || !emptied && watched <= *d.Remote.Watched && dayOf(first) == d.Column(d.Time).Covers.From {
		pulse, strangers, err := t.pulse(ctx, true)
		if err != nil || pulse == d.Remote.Pulse && !strangers {
			return err
		}
	}
	survey, err := store.Survey(ctx, d.Name)
	if err != nil {
		return err
	}
	c := &counter{Table: t, survey: &survey, done: func(float64) {}}
	if survey.Counts.Watched == nil || d.Remote.Watched == nil || emptied {
		err = c.countAll(ctx, store)
	} else {
		err = c.countChanges(ctx, first, watched)
	}
	if err != nil {
		return err
	}
	return store.Recount(ctx, d.Name, survey)
}

// watchFrom is the last day, unless a wrong date lies in the future.
func watchFrom(last language.Day, store *dataset.Store) language.Day {
	return min(last, language.DayOf(store.Now()))
}

var errEmptied = errors.New("the table has none of the days that it had")

// ends returns the first and the last second of a table that is only partly watched, looking where they were before.
func (t Table) ends(ctx context.Context) (first, last int, err error) {
	if t.Remote.Watched == nil {
		return 0, 0, nil
	}
	at, watched := t.Column(t.Time), *t.Remote.Watched
	end := func(function string, from, to language.Day) string {
		value := fmt.Sprintf(t.engine.seconds, function+"("+t.Local(at)+")")
		return "(" + t.selecting([]string{value}, t.Days(at, from, to)) + ")"
	}
	row, err := t.row(ctx, "SELECT "+end("min", language.FirstDay, at.Covers.From)+", "+end("max", watched, language.LastDay))
	if err != nil {
		return 0, 0, err
	}
	if last = int(watched) * language.SecondsPerDay; row[1] != nil {
		last = whole(row[1])
	}
	if row[0] == nil { // the first day has been dropped
		if row, err = t.row(ctx, "SELECT "+end("min", at.Covers.From, language.LastDay)); err != nil || row[0] == nil {
			return 0, 0, cmp.Or(err, errEmptied)
		}
	}
	return whole(row[0]), last, nil
}

// watching is the condition that the watched rows meet.
func (t Table) watching() string {
	if t.Remote.Watched == nil {
		return "TRUE"
	}
	return t.Days(t.Column(t.Time), *t.Remote.Watched, language.LastDay)
}

// pulse returns counts of the watched rows that change when they do. It can also look for strangers: values that are not known.
func (t Table) pulse(ctx context.Context, look bool) (pulse string, strangers bool, err error) {
	selected, unknown := []string{"count(*)"}, "FALSE"
	for _, c := range t.Readable() {
		switch raw := t.Raw(c); c.Role {
		case dataset.Time:
			selected = append(selected, "count("+raw+")", Cast("min("+t.Local(c)+")", Varchar), Cast("max("+t.Local(c)+")", Varchar))
		case dataset.Category:
			cells := slices.Clone(c.SQL.Blanks)
			for _, v := range c.Values {
				cells = append(cells, v.Spellings()...)
			}
			if look {
				unknown += " OR " + raw + " IS NOT NULL AND NOT " + t.among(c, cells)
			}
		default:
			selected = append(selected, "count("+raw+")")
		}
	}
	row, err := t.row(ctx, t.selecting(append([]string{countWhere(unknown)}, selected...), t.watching()))
	if err != nil {
		return "", false, err
	}
	return fmt.Sprint(row[1:]), whole(row[0]) > 0, nil
}

// countAll counts every row. Only then is it known whether the table is too large to be watched whole.
func (c *counter) countAll(ctx context.Context, store *dataset.Store) error {
	counts := &c.survey.Counts
	*counts = dataset.Counts{At: store.Now().Format("2006-01-02 15:04"), Barred: counts.Barred}
	if err := c.describe(); err != nil {
		return err
	}
	if c.Time != "" {
		at := c.Column(c.Time)
		row, err := c.row(ctx, c.selecting([]string{"count(" + c.Local(at) + ")", fmt.Sprintf(c.engine.seconds, "max("+c.Local(at)+")")}, "TRUE"))
		if err != nil {
			return err
		}
		if whole(row[0]) > MostWatched {
			watched := watchFrom(dayOf(whole(row[1])), store)
			counts.Watched = &watched
			if err := c.count(ctx, &counts.Settled, "NOT coalesce("+c.Days(at, watched, language.LastDay)+", FALSE)"); err != nil {
				return err
			}
			c.done = func(float64) {}
		}
	}
	return c.countRecent(ctx)
}

// countChanges settles the days that are no longer watched, and those that have come or gone before the first.
func (c *counter) countChanges(ctx context.Context, first int, watched language.Day) error {
	if err := c.describe(); err != nil {
		return err
	}
	counts, began, step := &c.survey.Counts, c.Column(c.Time).Covers.From, language.Day(c.daysPerStatement(1))
	if dayOf(first) > began {
		counts.Settled.Forget(c.Time, int64(first), dayOf(first))
	}
	for _, span := range []language.Span{{From: dayOf(first), To: began - 1}, {From: *counts.Watched, To: watched - 1}} {
		for from, stride := span.From, max(step, (span.To-span.From)/mostStrides); from <= span.To; from += stride {
			if err := c.count(ctx, &counts.Settled, c.Days(c.Column(c.Time), from, min(from+stride-1, span.To))); err != nil {
				return err
			}
		}
	}
	counts.Watched = new(max(watched, *counts.Watched))
	return c.countRecent(ctx)
}

// mostStrides keeps one row that is dated 1970 from costing a statement for every day since.
const mostStrides = 100

// daysPerStatement is how many days have rowsPerStatement rows, of a share of the table.
func (t Table) daysPerStatement(share float64) int {
	perDay := share * float64(t.Dataset.Rows) / float64(max(len(dataset.DaysIn(t.Remote.Days)), 1))
	return max(int(rowsPerStatement/max(perDay, 1)), 1)
}

// countRecent takes the pulse first, so that rows which come during the count are found by the next.
func (c *counter) countRecent(ctx context.Context) (err error) {
	counts := &c.survey.Counts
	counts.Recent = dataset.Census{}
	if err := c.describe(); err != nil {
		return err
	}
	if counts.Pulse, _, err = c.pulse(ctx, false); err != nil {
		return err
	}
	if err := c.count(ctx, &counts.Recent, c.watching()); err != nil {
		return err
	}
	return c.finish(ctx)
}
