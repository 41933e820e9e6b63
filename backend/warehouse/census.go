package warehouse

import (
	"context"
	"fmt"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// counter counts the rows of a survey's table.
type counter struct {
	Table
	survey *dataset.Survey
	// done is called after each statement, with about how far the census has come.
	done func(share float64)
}

// describe brings the table's description up to what the survey knows.
func (c *counter) describe() (err error) {
	c.Dataset, err = c.survey.Dataset()
	return err
}

func (t Table) selecting(columns []string, where string) string {
	return "SELECT " + commas(columns) + "\nFROM " + t.From() + "\nWHERE " + where
}

// count adds the rows that meet a condition to one of the survey's censuses.
func (c *counter) count(ctx context.Context, into *dataset.Census, where string) error {
	census, err := c.totals(ctx, where)
	if err != nil || census.Rows == 0 {
		return err
	}
	categories := slices.DeleteFunc(c.Readable(), func(column *dataset.Column) bool { return column.Role != dataset.Category })
	for i, column := range categories {
		c.done(float64(i+1) / float64(len(categories)+2))
		if census.Columns[column.Name], err = c.values(ctx, column, where); err != nil {
			return err
		}
	}
	*into = into.With(census)
	if err := c.describe(); err != nil || c.Time == "" { // the Reporter may have been barred
		return err
	}
	days, err := c.days(ctx, where)
	*into = into.With(dataset.Census{Days: days})
	return err
}

func countWhere(condition string) string { return "count(*) FILTER (WHERE " + condition + ")" }

// totals counts, in one pass, all that has no groups.
func (t Table) totals(ctx context.Context, where string) (dataset.Census, error) {
	var selected []string
	var targets []*int
	ask := func(into *int, aggregate string) {
		selected, targets = append(selected, aggregate), append(targets, into)
	}
	census, columns := dataset.Census{Columns: map[string]dataset.Count{}}, t.Readable()
	counts, ends := make([]dataset.Count, len(columns)), make([][2]int, len(columns))
	ask(&census.Rows, "count(*)")
	for i, c := range columns {
		count, read := &counts[i], t.Text(c)
		switch c.Role {
		case dataset.Category:
			continue
		case dataset.Stake:
			read = t.Kilometres(c)
		case dataset.Time:
			read = t.Local(c)
			dated := " FILTER (WHERE " + t.Days(c, language.FirstDay+1, language.LastDay-1) + ")" // not infinity, or 9999-12-31 for "never"
			ask(&ends[i][0], fmt.Sprintf(t.engine.seconds, "min("+read+")"+dated))
			ask(&ends[i][1], fmt.Sprintf(t.engine.seconds, "max("+read+")"+dated))
			if c.SQL.Type.IsText() {
				ask(&count.Clocked, "count("+t.Clocked(c)+")")
			} else {
				ask(&count.Clocked, countWhere(t.Clock(c, ">=", 1)))
			}
		case dataset.Measure:
			read = t.Amount(c)
			if c.Field == "" {
				ask(&count.Ticks, countWhere(read+" IN (0, 1)"))
			} else if c.Field.IsRatio(t.Kind) {
				ask(&count.Larger, countWhere(read+" > 1"))
				ask(&count.Fractions, countWhere(read+" > 0 AND "+read+" <= 1"))
			}
		}
		if ask(&count.Read, "count("+read+")"); c.SQL.Type.IsText() {
			read = t.Text(c)
		}
		ask(&count.Filled, "count("+read+")")
		if c.Role == dataset.Identifier && slices.Equal(t.Key, []string{c.Name}) {
			ask(&census.SharedKeys, fmt.Sprintf("count(%s) - count(DISTINCT %[1]s)", when(t.matches(read, "[0-9]"), read)))
		}
	}
	row, err := t.row(ctx, t.selecting(selected, where))
	for i, cell := range row {
		*targets[i] = whole(cell)
	}
	for i, c := range columns {
		counts[i].First, counts[i].Last = int64(ends[i][0]), int64(ends[i][1])
		census.Columns[c.Name] = counts[i]
	}
	return census, err
}

// values counts the rows of each cell of a category. If there are too many for one, the server sends none of them.
func (t Table) values(ctx context.Context, c *dataset.Column, where string) (dataset.Count, error) {
	count, limit := dataset.Count{Cells: map[string]int{}}, t.Limit(c)
	grouped := t.selecting([]string{t.written(c) + " AS cell", "count(*) AS n"}, where+" AND "+t.Raw(c)+" IS NOT NULL") + "\nGROUP BY 1"
	statement := fmt.Sprintf("SELECT %s, n FROM (%s) cells LIMIT %d", when(fmt.Sprint("count(*) OVER () <= ", limit), "cell"), grouped, limit)
	err := t.Each(ctx, statement, func(row []any) error {
		if row[0] == nil {
			count.Outgrown = true
		} else {
			count.Cells[text(row[0])] += whole(row[1])
		}
		return nil
	})
	return count, err
}

// days returns the days on which each cell of the Reporter has rows.
func (t Table) days(ctx context.Context, where string) (map[string][]language.Span, error) {
	day, cell := Cast(t.Local(t.Column(t.Time)), Date), "''"
	keys := []string{day}
	if reporter := t.Reporter(); reporter != nil {
		cell = t.written(reporter)
		keys = append(keys, cell)
	}
	days := map[string][]language.Day{}
	err := t.Each(ctx, t.selecting([]string{Cast(day, Varchar), cell}, where)+"\nGROUP BY "+commas(keys), func(row []any) error {
		var day language.Day
		if day.UnmarshalText([]byte(text(row[0]))) == nil {
			days[text(row[1])] = append(days[text(row[1])], day)
		}
		return nil
	})
	runs := map[string][]language.Span{}
	for cell, own := range days {
		runs[cell] = dataset.RunsOf(own)
	}
	return runs, err
}

// finish reads what follows from the last rows, or from a whole table of places.
func (c *counter) finish(ctx context.Context) (err error) {
	if err := c.describe(); err != nil {
		return err
	}
	counts := &c.survey.Counts
	if c.Kind.InNetwork() {
		counts.Places, err = c.Rows(ctx, "SELECT DISTINCT "+c.Cells(dataset.PlaceFields)+"\nFROM "+c.From()+"\nORDER BY 1, 13")
		return err
	}
	places, at := c.Places(), c.Column(c.Time)
	if counts.Round = 0; places == nil || at.Clocked == 0 {
		return nil
	}
	seconds, midnight := map[any][]int{}, int(at.Covers.To)*language.SecondsPerDay
	where := c.Days(at, at.Covers.To, at.Covers.To) + " AND " + c.Clock(at, ">=", at.LastSecond-dataset.RoundSample)
	err = c.Each(ctx, c.selecting([]string{"DISTINCT " + c.Label(places[0]), c.seconds(at)}, where), func(row []any) error {
		seconds[row[0]] = append(seconds[row[0]], min(whole(row[1])-midnight, at.LastSecond))
		return nil
	})
	counts.Round = dataset.RoundOf(seconds, at.LastSecond)
	return err
}
