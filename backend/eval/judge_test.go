package eval

import (
	"slices"
	"strings"
	"testing"
)

func TestRowsAreMatchedByValue(t *testing.T) {
	got := [][]any{{"S001", "青禾大街", 0.81234567, 9.0}, {"S009", "云栖快速路", 0.75, nil}}
	for _, c := range []struct {
		want    Table
		matches bool
	}{
		{Table{Rows: [][]any{{"S009", 0.75}, {"S001", 0.8123}}}, true},
		{Table{Rows: [][]any{{"S001", 9}, {"S009", nil}}}, true},
		{Table{Top: true, Rows: [][]any{{"S001", 0.8123}}}, true},
		{Table{Top: true, Rows: [][]any{{"S009"}}}, false},
		{Table{Rows: [][]any{{"S001"}}}, false},
		{Table{Rows: [][]any{{"S001"}, {"S001"}}}, false},
		{Table{Top: true, Rows: [][]any{{"S001", 0.812}}}, false},
		{Table{Top: true, Rows: [][]any{{9, 0.8123}}}, false},
		{Table{Rows: [][]any{{"S001"}, {"S009", 0}}}, false},
		{Table{}, false},
	} {
		if c.want.matches(got) != c.matches {
			t.Errorf("%+v: want %v", c.want, c.matches)
		}
	}
}

func TestANumberIsNotFoundWithinAnother(t *testing.T) {
	for text, found := range map[string]bool{"共 **14** 起": true, "共14起": true, "共114起": false, "共140起": false} {
		if (words("says", []string{"14"}, text, true) == nil) != found {
			t.Errorf("%s: want %v", text, found)
		}
	}
}

func TestFiguresAreFoundAndHeldToTheirLastDigit(t *testing.T) {
	known := evidence{1204, 0.1246, 1820, 32840}
	for text, want := range map[string]string{
		"2026年5月3日 17:30，S001 的 K12+300 [1]，依第四十四条，编号 20260724-21": "",
		"共 **1,204** 起，占 12.5%，约 1.8 公里，3.3万元":                     "",
		"一个路口的两侧":                                          "",
		"共 1,205 起，占 12.4%":                                "1,205 12.4%",
		"车速 1.8 km/h":                                      "1.8",
		"罚款九十九万元，或 3.4万元":                                  "九十九万 3.4万",
		"On 3 May 2026, 77 cases under Articles 41 and 46": "77",
	} {
		var got []string
		for _, f := range slices.DeleteFunc(figuresIn(text), known.supports) {
			got = append(got, f.text)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %q are unsupported, want %q", text, got, want)
		}
	}
}
