package warehouse

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
)

// mostTables is how many are offered to pick from. Any other can be named.
const mostTables = 2000

func (t Table) tables(ctx context.Context) ([]string, error) {
	names := []string{}
	err := t.Each(ctx, fmt.Sprintf("%s\nORDER BY 1, 2 LIMIT %d", t.engine.tables(t), mostTables), func(row []any) error {
		names = append(names, text(row[0])+"."+text(row[1]))
		return nil
	})
	return names, err
}

// columns asks the server's own catalogue, and reads no row of the table.
func (t Table) columns(ctx context.Context) (columns []dataset.SQLColumn, err error) {
	err = t.Each(ctx, t.engine.columns(t), func(row []any) error {
		columns = append(columns, dataset.SQLColumn{Name: text(row[0]), Type: familyOf(text(row[1])), Required: row[2] == "required", Comment: text(row[3])})
		return nil
	})
	if err == nil && columns == nil {
		err = message.Fail(forbidden, hostOf(t.Remote.Server), t.Remote.Server.User, t.Remote.Table)
	}
	return columns, err
}

var families = map[dataset.SQLType][]string{
	dataset.SQLText:      {"text", "varchar", "character varying"},
	dataset.SQLCode:      {"char", "character", "bpchar", "enum", "uuid", "citext"},
	dataset.SQLBoolean:   {"boolean"},
	dataset.SQLInteger:   {"tinyint", "smallint", "integer"},
	dataset.SQLLong:      {"bigint"},
	dataset.SQLDecimal:   {"numeric", "decimal"},
	dataset.SQLReal:      {"real"},
	dataset.SQLDouble:    {"double", "double precision"},
	dataset.SQLDate:      {"date"},
	dataset.SQLTimestamp: {"timestamp", "timestamp without time zone"},
	dataset.SQLZoned:     {"timestamp with time zone"},
}

// familyOf reads a type as either engine writes it, such as numeric(10,2) or timestamp(3) with time zone.
func familyOf(declared string) dataset.SQLType {
	before, rest, _ := strings.Cut(declared, "(")
	size, after, _ := strings.Cut(rest, ")")
	for family, names := range families {
		if !slices.Contains(names, before+after) {
			continue
		}
		if _, scale, _ := strings.Cut(size, ","); family == dataset.SQLDecimal && strings.Trim(scale, " 0") == "" {
			return dataset.SQLLong
		}
		return family
	}
	return dataset.SQLOther
}
