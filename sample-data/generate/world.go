package main

import (
	_ "embed"
	"time"

	"go.yaml.in/yaml/v3"
)

//go:embed world.yaml
var worldFile []byte

// world is world.yaml, which explains its fields.
type world struct {
	Columns  []string
	Number   string
	Statuses struct{ Confirmed, Dismissed, Pending string }
	Weekdays [7]int
	Holidays []struct {
		From, To time.Time
		Percent  int
	}
	Hours    map[string][]int
	Units    []unit
	Offences []offence

	Person, Surnames, Given, Company, Phone, Plate string
	Crowd                                          struct{ Person, Phone string }
}

type unit struct {
	Name, District string
	Weight         int
	Roads          []road
}

type road struct {
	Name     string
	Weight   int
	KM       [2]int
	Hot      []int
	Motorway bool
}

type offence struct {
	Name                     string
	Months                   [12]int
	Hours                    string
	Motorway                 bool
	Upheld, Company, Vehicle int
	Trades                   []string
	Fines                    []int
	FinePerTonne             int `yaml:"fine_per_tonne"`
	Sources                  map[string]int
	Descriptions             []string
}

func readWorld() (*world, error) {
	var w world
	return &w, yaml.Unmarshal(worldFile, &w)
}

// pace is a day's work as a percentage of a normal day's.
func (w *world) pace(day time.Time) int {
	for _, h := range w.Holidays {
		if !day.Before(h.From) && !day.After(h.To) {
			return h.Percent
		}
	}
	return w.Weekdays[day.Weekday()]
}
