package dataset

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/sheet"
)

// reader turns an input's cells into what its column stores.
type reader struct {
	from *input
	into *column
	// at and end bound its slots among a row's values.
	at, end int
	style   sheet.NumberStyle
	order   sheet.DateOrder
	tokens  *privacy.Tokeniser
	mask    func(text string) (string, error)
	codes   *codebook
	// midnight is set among timed readings, where a bare date is how a spreadsheet writes 00:00.
	midnight bool
	// people holds the tokens of the cells met so far, in a column that has few.
	people map[string]any
}

// fault is why a cell could not be read: the key of a sentence in the message catalogue.
type fault string

const (
	notNumber  fault = "not_number"
	notTick    fault = "not_tick"
	otherUnit  fault = "other_unit"
	notDate    fault = "not_date"
	notClock   fault = "not_clock"
	notStake   fault = "not_stake"
	lostDigits fault = "lost_digits"
)

// text is the input's cell as it is written.
func (in *input) text(cells []string) string {
	if len(in.cells) == 1 {
		return cells[in.cells[0]]
	}
	return strings.TrimSpace(strings.Join(in.parts(cells), " "))
}

func (in *input) parts(cells []string) []string {
	parts := make([]string, len(in.cells))
	for i, at := range in.cells {
		parts[i] = cells[at]
	}
	return parts
}

// read fills the column's slots, which are nil at first.
func (r *reader) read(cells []string, slots []any) (why fault, err error) {
	cell := r.from.text(cells)
	switch role := r.into.Role; {
	case role == Category:
		slots[0], err = r.codes.code(cell)
		return "", err
	case cell == "":
		return "", nil
	case role == Measure || role == Time || role == Stake:
		if why = r.parse(cell, cells, slots); why != "" {
			slots[len(slots)-1], err = r.tokens.MaskText(cell)
		}
		return why, err
	case role == Personal:
		slots[0], err = r.token(cell)
	case r.into.Serial && isNumber(cell), r.into.isCoordinate() && isNumber(cell):
		slots[0] = cell // its digits could look like a phone number
	case role == Identifier && sheet.IsBlank(cell):
		return "", nil
	default:
		slots[0], err = r.mask(cell)
	}
	if r.into.Role != Text && sheet.LostDigits(cell) {
		why = lostDigits
	}
	return why, err
}

func (r *reader) token(cell string) (any, error) {
	if token, ok := r.people[cell]; ok {
		return token, nil
	}
	token, err := r.tokens.Token(r.into.Person, cell)
	if p := r.from.profile; err == nil && p.complete() && p.counts[cell] > 1 {
		put(&r.people, strings.Clone(cell), any(token))
	}
	return token, err
}

func (c *column) isCoordinate() bool { return c.Field == FieldLatitude || c.Field == FieldLongitude }

func (r *reader) parse(cell string, cells []string, slots []any) fault {
	switch {
	case sheet.IsBlank(cell):
	case r.into.Role == Time && len(r.from.cells) == 1:
		return r.time(cell, "", slots)
	case r.into.Role == Time:
		date, clock := dateAndClock(r.from.parts(cells))
		return r.time(date, clock, slots)
	case r.into.Role == Stake:
		metres, ok := language.ParseStake(cell)
		if !ok {
			return notStake
		}
		slots[0], slots[metresSlot] = cell, int64(metres)
	default:
		return r.number(cell, slots)
	}
	return ""
}

func (r *reader) number(cell string, slots []any) fault {
	if r.into.Flag || r.from.Flag {
		tick, ok := readTick(cell)
		if ok {
			slots[0] = tick
			return ""
		}
		if r.into.Flag {
			return notTick
		}
	}
	value, unit, ok := r.style.Parse(cell)
	if last, _ := utf8.DecodeLastRuneInString(cell); !unicode.IsLetter(last) { // under 万元, 1.5万 and 500元 speak for themselves
		value = sheet.Shift(value, r.from.shift)
	}
	switch {
	case !ok || math.IsInf(value, 0):
		return notNumber
	case unit != "" && r.into.Unit != "" && !sameUnit(unit, r.into.Unit):
		return otherUnit
	}
	slots[0] = value
	return ""
}

// time keeps the day of a cell whose time of day cannot be read.
func (r *reader) time(date, clock string, slots []any) (why fault) {
	moment, ok := readMoment(date, r.order)
	if !ok {
		return notDate
	}
	if r.midnight {
		moment.Second = max(moment.Second, 0)
	}
	if clock != "" && !sheet.IsBlank(clock) {
		if moment.Second, ok = sheet.ParseClock(clock); !ok {
			moment.Second, why = -1, notClock
		}
	}
	slots[0], slots[monthSlot] = int64(moment.Day), int64(moment.Day.Month())
	if moment.Second >= 0 {
		slots[secondSlot] = int64(moment.Second)
	}
	return why
}

func readMoment(cell string, order sheet.DateOrder) (sheet.Moment, bool) {
	if moment, ok := sheet.ParseMoment(cell, order); ok {
		return moment, true
	}
	return sheet.ParseSerial(cell)
}

// notation finds how an input writes its numbers or dates, or says why that cannot be known.
func (src *source) notation(t *table, in *input, role Role) (style sheet.NumberStyle, order sheet.DateOrder, err error) {
	switch role {
	case Measure:
		if style, err = sheet.DetectNumberStyle(in.profile.sample); err != nil {
			err = message.Wrap(err, "import.in_column", src.name, in.Name, message.Explain(err))
		}
	case Time:
		order, err = src.dateOrder(t, in)
	}
	return style, order, err
}

// dateOrder takes proof from the column itself, then the user's word, then proof from the table's other columns.
func (src *source) dateOrder(t *table, in *input) (sheet.DateOrder, error) {
	order := cmp.Or(provenOrder(in.profile), sheet.DateOrder(src.options.DateOrder), provenOrder(t.profiles...))
	example, unsure := in.profile.orders[""]
	dayFirst, monthFirst := in.profile.orders[sheet.DayFirst], in.profile.orders[sheet.MonthFirst]
	switch {
	case order != "":
		return order, nil
	case dayFirst != "" && monthFirst != "":
		return "", message.Fail("import.mixed_dates", src.name, in.Name, dayFirst, monthFirst)
	case unsure:
		return "", message.Fail("import.ambiguous_dates", src.name, in.Name, example)
	}
	return "", nil
}

func provenOrder(profiles ...*profile) sheet.DateOrder {
	proven := slices.DeleteFunc([]sheet.DateOrder{sheet.DayFirst, sheet.MonthFirst}, func(order sheet.DateOrder) bool {
		return !slices.ContainsFunc(profiles, func(p *profile) bool { return p.orders[order] != "" })
	})
	if len(proven) != 1 {
		return ""
	}
	return proven[0]
}
