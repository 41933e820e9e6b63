package dataset

import (
	"context"
	"fmt"
	"slices"
)

// RoundSample is how many seconds before the latest reading a round is looked for in.
const RoundSample = 3600

// No round takes longer than a quarter of an hour.
const longestRound = 900

// RoundOf returns the Round of readings, given the seconds of each detector's within RoundSample of the last.
// A detector belongs to the round unless its next reading was due within it.
func RoundOf[K comparable](seconds map[K][]int, last int) (round int) {
	for _, own := range seconds {
		own = slices.Compact(slices.Sorted(slices.Values(own)))
		step := longestRound
		for i := 1; i < len(own); i++ {
			step = min(step, own[i]-own[i-1])
		}
		if age := last - own[len(own)-1]; age < step {
			round = max(round, age)
		}
	}
	return round
}

func (c *change) measureRound(ctx context.Context, r *record) error {
	places := r.public().Places()
	if places == nil {
		return nil
	}
	at := r.column(r.Time)
	if at.Round = 0; at.Covers == nil {
		return nil
	}
	seconds := map[any][]int{}
	err := eachRow(ctx, c.tx, func(row []any) error {
		seconds[row[0]] = append(seconds[row[0]], int(row[1].(int64)))
		return nil
	}, fmt.Sprintf("SELECT %s, %s FROM %s WHERE %s = ? AND %[2]s >= ?", places[0].Stored(), at.StoredSecond(), r.RowsTable(), at.Stored()),
		int64(at.Covers.To), at.LastSecond-RoundSample)
	at.Round = RoundOf(seconds, at.LastSecond)
	return err
}
