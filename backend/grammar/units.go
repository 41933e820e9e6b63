package grammar

import (
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// asFractionsOf turns 60% into 0.6 for a ratio that is not kept in percentages.
func (a amounts) asFractionsOf(c *dataset.Column) amounts {
	ratio := slices.Contains([]dataset.Field{dataset.FieldOccupancy, dataset.FieldGreenMain, dataset.FieldGreenSide}, c.Field)
	if !a.unit.is(percent) || !ratio || c.Unit != "" {
		return a
	}
	a.unit = &token{}
	for _, bound := range []**float64{&a.bounds.Min, &a.bounds.Max} {
		if *bound != nil {
			*bound = new(**bound / 100)
		}
	}
	return a
}

// suits reports whether a column's values could be in this unit.
func (p *parser) suits(u *token, c *dataset.Column) bool {
	switch {
	case u.kind == "":
		return true
	case u.is(money):
		return c == p.moneyColumn() || p.isMoney(c)
	case u.is(kilometre) && c.Role == dataset.Stake:
		return true
	case u.is(unit) && u.arg == string(dataset.FieldSpeed):
		return strings.HasSuffix(string(c.Field), u.arg) && !strings.EqualFold(c.Unit, "mph")
	case u.is(classifier):
		return !p.isMoney(c)
	}
	return strings.Contains(language.Fold(c.Name+c.Unit), strings.TrimSuffix(p.folded(u), "s"))
}

func (p *parser) isMoney(c *dataset.Column) bool {
	return c.Role == dataset.Measure && (c.Field == dataset.FieldFine || words().Words[string(money)].has(c.Unit))
}

// moneyColumn is what an amount of money is of when the question does not say.
func (p *parser) moneyColumn() *dataset.Column {
	if c := p.data.Field(dataset.FieldFine); c != nil && c.Role == dataset.Measure {
		return c
	}
	var found *dataset.Column
	for _, c := range p.data.Columns {
		if p.isMoney(c) {
			if found != nil {
				return nil
			}
			found = c
		}
	}
	return found
}
