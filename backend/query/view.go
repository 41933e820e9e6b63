package query

import (
	"fmt"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// view is a dataset as users' SQL sees it: the file's own headers and values, and times as text.
type view struct {
	inSQLite
	data *dataset.Dataset
}

// viewDefinition is the SELECT behind the view.
func viewDefinition(d *dataset.Dataset) string {
	rows := storage{data: d}
	var columns []string
	for _, c := range d.Columns {
		columns = append(columns, rows.cell(c)+" AS "+name(c.Name))
		if c.Role == dataset.Stake {
			columns = append(columns, rows.kilometres(c)+" AS "+view{}.kilometres(c))
		}
	}
	if d.Repeats > 0 && !d.RepeatsSetAside {
		columns = append(columns, dataset.Repeated+" AS "+repeatedColumn)
	}
	return "SELECT " + commas(columns) + " FROM main." + rows.table() + whereClause(rows.standing(false))
}

// repeatedColumn is 1 in a row that is identical to an earlier one.
const repeatedColumn = "_repeated"

func (v view) table() string { return v.data.Name }

func (view) everything() (columns, alias string) { return "*", "" }

func (view) distinguishing() []string { return nil }

func (v view) standing(withoutRepeats bool) []string {
	if withoutRepeats && v.data.Repeats > 0 && !v.data.RepeatsSetAside {
		return []string{repeatedColumn + " = 0"}
	}
	return nil
}

func (view) cell(c *dataset.Column) string { return name(c.Name) }

func (view) key(c *dataset.Column) string { return name(c.Name) }

func (view) sortKeys(c *dataset.Column) []string {
	if c.Role == dataset.Stake {
		return []string{view{}.kilometres(c)}
	}
	return []string{name(c.Name)}
}

func (view) oneOf(c *dataset.Column, labels []string) string {
	return in(name(c.Name), mapped(labels, literal))
}

func (view) kilometres(c *dataset.Column) string { return name(c.Name + "_km") }

func (view) days(c *dataset.Column, from, to language.Day) string {
	day := "date(" + name(c.Name) + ")"
	switch {
	case from == to:
		return fmt.Sprintf("%s = '%s'", day, from)
	case from == language.FirstDay:
		return fmt.Sprintf("%s <= '%s'", day, to)
	case to == language.LastDay:
		return fmt.Sprintf("%s >= '%s'", day, from)
	}
	return fmt.Sprintf("%s BETWEEN '%s' AND '%s'", day, from, to)
}

func (v view) clock(c *dataset.Column, operator string, second int) string {
	clock := "24:00:00"
	if second < language.SecondsPerDay {
		clock = time.Unix(int64(second), 0).UTC().Format(time.TimeOnly)
	}
	return fmt.Sprintf("%s %s '%s'", v.timeOfDay(c), operator, clock)
}

func (v view) timeOfDay(c *dataset.Column) string {
	if c.Clocked == v.data.Rows-c.Empty {
		return "time(" + name(c.Name) + ")"
	}
	return "nullif(substr(" + name(c.Name) + ", 12), '')" // time() would put a bare date at midnight
}

func (v view) grain(c *dataset.Column, g Grain) (key, label string) {
	t := name(c.Name)
	switch g {
	case Hour:
		key = "CAST(substr(" + v.timeOfDay(c) + ", 1, 2) AS INTEGER)"
	case Weekday:
		key = "CAST(strftime('%u', " + t + ") AS INTEGER)"
	case Grain(language.UnitYear):
		key = "CAST(strftime('%Y', " + t + ") AS INTEGER)"
	case Grain(language.UnitQuarter):
		key = "strftime('%Y-Q', " + t + ") || ((strftime('%m', " + t + ") + 2) / 3)"
	case Grain(language.UnitMonth):
		key = "strftime('%Y-%m', " + t + ")"
	case Grain(language.UnitWeek):
		key = "date(" + t + ", '-6 days', 'weekday 1')"
	default:
		key = "date(" + t + ")"
	}
	return key, key
}

func (view) aggregate(f Function, c *dataset.Column, suffix string) string {
	if f == Count {
		return rowAggregate(f, "", suffix)
	}
	return rowAggregate(f, name(c.Name), suffix)
}
