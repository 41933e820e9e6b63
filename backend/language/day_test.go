package language

import (
	"encoding/json"
	"testing"
	"time"
)

func TestDayAgreesWithTime(t *testing.T) {
	for at := time.Date(1965, 1, 1, 23, 30, 0, 0, friday.Location()); at.Year() < 2035; at = at.AddDate(0, 0, 11) {
		d := DayOf(at)
		if d.String() != at.Format(time.DateOnly) || d.Weekday()%7 != int(at.Weekday()) || d.Month() != at.Year()*100+int(at.Month()) {
			t.Fatalf("%v is %v, weekday %d, month %d", at, d, d.Weekday(), d.Month())
		}
		for _, unit := range unitsBySize {
			whole := d.Whole(unit)
			if !whole.Has(d) || whole.To.Whole(unit) != whole || (whole.To+1).Whole(unit).From != whole.To+1 {
				t.Fatalf("the %s of %v is %v", unit, d, whole)
			}
		}
	}
}

func TestAdd(t *testing.T) {
	for _, sc := range []struct {
		day  Day
		n    int
		unit Unit
		want string
	}{
		{Date(2026, 3, 31), -1, UnitMonth, "2026-02-28"},
		{Date(2024, 2, 29), 1, UnitYear, "2025-02-28"},
		{Date(2026, 11, 30), 1, UnitQuarter, "2027-02-28"},
		{Date(2026, 1, 3), -1, UnitWeek, "2025-12-27"},
	} {
		if got := sc.day.Add(sc.n, sc.unit); got.String() != sc.want {
			t.Errorf("%v %+d %s = %v, want %s", sc.day, sc.n, sc.unit, got, sc.want)
		}
	}
}

func TestOverlap(t *testing.T) {
	may := Date(2026, 5, 1).Whole(UnitMonth)
	for want, other := range map[int]Span{31: {From: FirstDay, To: LastDay}, 1: {From: may.To, To: LastDay}, 0: {From: FirstDay, To: may.From - 5}} {
		if got := may.Overlap(other).Days(); got != want {
			t.Errorf("May and %v share %d days, want %d", other, got, want)
		}
	}
}

func TestSpanJSON(t *testing.T) {
	const written = `{"from":"0001-01-01","to":"9999-12-31","to_second":60}`
	span := Span{From: FirstDay, To: LastDay, ToSecond: 60}
	if got, err := json.Marshal(span); err != nil || string(got) != written {
		t.Errorf("wrote %s, %v", got, err)
	}
	var read Span
	if err := json.Unmarshal([]byte(written), &read); err != nil || read != span {
		t.Errorf("read %v, %v", read, err)
	}
	if json.Unmarshal([]byte(`{"from":"2026-02-30"}`), &read) == nil {
		t.Error("30 February was accepted")
	}
}
