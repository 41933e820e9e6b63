// Package roads draws the sample's traffic tables from one simulation of the network in world.yaml, so that they agree.
package roads

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

const randomSeed = 1

// File is a table as CSV.
type File struct {
	Name    string
	Content []byte
}

// Draw returns the tables as they stand at a local time, given as UTC like those in world.yaml. They are the same at every call.
func Draw(now time.Time) ([]File, error) { return DrawDistrict(now, randomSeed, 0) }

// DrawDistrict returns the tables of one district of a city, for measuring. Each district, counted from 0, is the
// sample's network with traffic of its own, under ids and names that no other has.
func DrawDistrict(now time.Time, seed uint64, district int) ([]File, error) {
	w, err := readWorld()
	if err != nil {
		return nil, err
	}
	w.renumber(district)
	s := simulate(w, seed+uint64(district), now)
	readings := s.detect()
	var files []File
	for _, t := range []struct {
		table
		rows [][]string
	}{
		{w.Tables.Segments, w.segmentRows()},
		{w.Tables.Readings, s.readingRows(readings)},
		{w.Tables.Events, w.eventRows()},
		{w.Tables.Forecasts, s.forecastRows(readings)},
		{w.Tables.Plans, w.planRows()},
		{w.Tables.Counts, s.countRows()},
		{w.Tables.Phases, w.phaseRows()},
	} {
		content := bytes.NewBufferString("\ufeff") // without the mark, Excel reads the file as GBK
		if err := csv.NewWriter(content).WriteAll(append([][]string{t.Columns}, t.rows...)); err != nil {
			return nil, err
		}
		files = append(files, File{t.File, content.Bytes()})
	}
	return files, nil
}

func (w *world) segmentRows() (rows [][]string) {
	for _, s := range w.segments {
		var upstream []string
		for _, up := range s.upstream {
			upstream = append(upstream, up.ID)
		}
		downstream, signalized := "", w.Words.Unsignalized
		if s.next != nil {
			downstream = s.next.ID
		}
		if s.junction != nil {
			signalized = w.Words.Signalized
		}
		c := s.corridor
		rows = append(rows, []string{
			s.ID, s.Name, c.Route, s.Region, c.Type, whole(s.Lanes), whole(s.Metres), whole(c.Speed), whole(c.Capacity * s.Lanes),
			list(upstream), downstream, signalized,
		})
	}
	return rows
}

func (w *world) eventRows() (rows [][]string) {
	for i, e := range w.Events {
		ended := ""
		if e.Minutes > 0 {
			ended = stamp(e.end())
		}
		rows = append(rows, []string{
			fmt.Sprintf("E%03d", w.earlierEvents+i+1), stamp(e.At), ended, w.segment(e.Segment).Region, e.Segment,
			e.Type, e.Severity, cmp.Or(e.Status, w.Words.Resolved), e.Text,
		})
	}
	return rows
}

func stamp(at time.Time) string { return at.Format("2006-01-02 15:04") }

func whole[T int | float64](n T) string { return strconv.Itoa(int(math.Round(float64(n)))) }

func fixed(n float64, decimals int) string { return strconv.FormatFloat(n, 'f', decimals, 64) }

func list(items []string) string { return strings.Join(items, "、") }
