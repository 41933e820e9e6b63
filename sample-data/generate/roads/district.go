package roads

import (
	"fmt"
	"strconv"
)

// renumber makes the world a later district of a city: its ids go on from the last district's, and its names take its number.
func (w *world) renumber(district int) {
	if district == 0 {
		return
	}
	follow := func(id *string, each int) {
		n, _ := strconv.Atoi((*id)[1:]) // an id is a letter and digits
		*id = fmt.Sprintf("%s%03d", (*id)[:1], n+district*each)
	}
	suffix := strconv.Itoa(district + 1)
	for _, c := range w.Corridors {
		c.Route += suffix
	}
	for _, s := range w.segments {
		follow(&s.ID, len(w.segments))
		s.Name += suffix
	}
	for _, j := range w.Junctions {
		follow(&j.ID, len(w.Junctions))
		follow(&j.Segment, len(w.segments))
		if j.Name += suffix; j.Group != "" {
			j.Group += suffix
		}
	}
	for i := range w.Events {
		follow(&w.Events[i].Segment, len(w.segments))
	}
	for i := range w.Faults {
		follow(&w.Faults[i].Segment, len(w.segments))
	}
	w.earlierEvents = district * len(w.Events)
}
