package traffic

import (
	"time"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// Moment is a local time, in seconds since 1970 and with no offset. In JSON it is written 2026-06-16 07:15.
type Moment int64

// At returns a second of a day. One beyond the day's ends carries over.
func At(day language.Day, second int) Moment {
	return Moment(day)*language.SecondsPerDay + Moment(second)
}

// MomentOf returns what t's own clock shows.
func MomentOf(t time.Time) Moment {
	_, offset := t.Zone()
	return Moment(t.Unix() + int64(offset))
}

// MomentAsked returns the time of the reading that 现在 was taken for, if the query is about one.
func MomentAsked(q query.Query) (Moment, bool) {
	at := q.PeriodAt()
	if at < 0 {
		return 0, false
	}
	span := q.Filters[at].Period[0]
	return At(span.From, span.FromSecond), span.IsMoment()
}

// Day returns the moment's date.
func (m Moment) Day() language.Day {
	return language.Day((m - Moment(m.Second())) / language.SecondsPerDay)
}

// Second returns the second of the day.
func (m Moment) Second() int {
	return int((m%language.SecondsPerDay + language.SecondsPerDay) % language.SecondsPerDay)
}

const toMinute = "2006-01-02 15:04"

// String leaves out the seconds if there are none.
func (m Moment) String() string {
	if m%60 == 0 {
		return time.Unix(int64(m), 0).UTC().Format(toMinute)
	}
	return time.Unix(int64(m), 0).UTC().Format(time.DateTime)
}

// MarshalText implements encoding.TextMarshaler.
func (m Moment) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler. It also reads a time as Source.Rows gives it.
func (m *Moment) UnmarshalText(text []byte) error {
	t, err := time.Parse(time.DateTime[:min(max(len(text), len(time.DateOnly)), len(time.DateTime))], string(text))
	*m = MomentOf(t)
	return err
}

// Duration words the time between two moments.
func Duration(seconds Moment) message.Message {
	switch minutes := int(seconds / 60); {
	case minutes >= 48*60:
		return message.New("traffic.days", minutes/(24*60))
	case minutes == 0:
		return message.New("traffic.under_a_minute")
	case minutes < 60:
		return message.New("traffic.minutes", minutes)
	case minutes%60 == 0:
		return message.New("traffic.hours", minutes/60)
	default:
		return message.New("traffic.hours_minutes", minutes/60, minutes%60)
	}
}
