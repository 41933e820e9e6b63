package dataset

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"luzheng/backend/sheet"
	"luzheng/backend/workspace"
)

// ledger is what the sheets of one file share as they go into one dataset. Each row that was stored
// before the file can be claimed by one of the file's rows. A row that claims none is added, so
// that a file which has a row three times leaves it there three times, however often it is imported.
type ledger struct {
	// ids are the RowIDs of the rows that can be claimed, in order and after a 0. If it is nil, all can.
	ids []int32
	// claimed is by a row's place in ids, or else by RowID.
	claimed []bool
	// rows and keys are those met in the file so far.
	rows, keys digestSet
}

// newLedger leaves out the rows of other days where the time is a part of the key, so that a day's readings
// take no longer to add to a year's than to a week's.
func (c *change) newLedger(ctx context.Context, r *record, src *source, rows int) (*ledger, error) {
	l := &ledger{rows: digestSet{expected: rows}, keys: digestSet{expected: rows}}
	claimable := r.Rows + 1
	if days, known := src.days(); known && r.Rows > 0 && slices.Contains(r.Key, r.Time) {
		ids, err := workspace.Collect(ctx, c.tx, scanOne[int32], fmt.Sprintf(
			"SELECT %s FROM %s WHERE %s IN (SELECT value FROM json_each(?)) OR %[3]s ISNULL", RowID, r.RowsTable(), r.column(r.Time).Stored()), toJSON(days))
		if err != nil {
			return nil, err
		}
		if 2*len(ids) < r.Rows {
			slices.Sort(ids)
			l.ids, claimable = slices.Insert(ids, 0, 0), len(ids)+1
		}
	}
	l.claimed = make([]bool, claimable)
	return l, nil
}

// claimable is the condition that the rows which can be claimed meet, and its argument.
func (l *ledger) claimable() (string, any) {
	if l.ids == nil {
		return RowID + " < ?", len(l.claimed)
	}
	return RowID + " IN (SELECT value FROM json_each(?))", toJSON(l.ids)
}

func (l *ledger) placeOf(id int32) int32 {
	if l.ids == nil {
		return id
	}
	place, _ := slices.BinarySearch(l.ids, id)
	return int32(place)
}

func (l *ledger) idAt(place int32) int32 {
	if l.ids == nil {
		return place
	}
	return l.ids[place]
}

// days returns every day that the file's rows may have, however their dates are read, if its survey can tell.
func (s *source) days() ([]int32, bool) {
	days := map[int32]bool{}
	for _, t := range s.tables {
		dating := t.shape.field(FieldTime)
		if dating == nil || len(dating.cells) > dayPart || !dating.profile.complete() {
			return nil, false
		}
		for cell := range dating.profile.counts {
			for _, order := range []sheet.DateOrder{"", sheet.DayFirst, sheet.MonthFirst, sheet.YearFirst} {
				if moment, ok := readMoment(cell, order); ok {
					days[int32(moment.Day)], days[int32(moment.Day)+1] = true, true // 24:00 is the next day
				}
			}
		}
	}
	return slices.Collect(maps.Keys(days)), len(days) > 0
}
