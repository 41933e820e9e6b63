package main

import (
	"bytes"
	"encoding/csv"
	"maps"
	"slices"
	"strings"
	"testing"

	sampledata "luzheng/sample-data"
)

func committed(t *testing.T) (file []byte, cases [][]string) {
	t.Helper()
	file, err := sampledata.Files.ReadFile("案件台账.csv")
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return file, rows[1:]
}

func TestGeneratorReproducesTheFile(t *testing.T) {
	want, _ := committed(t)
	var got bytes.Buffer
	if err := generate(&got, randomSeed, 1); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(got.Bytes(), want) {
		t.Error("the committed ledger is out of date: run go generate ./sample-data")
	}
}

func TestALargerLedgerHasMorePeopleThanTheSampleHasNames(t *testing.T) {
	var file bytes.Buffer
	if err := generate(&file, 1, 5); err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(&file).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	phones := map[string]bool{}
	for _, row := range rows {
		phones[row[11]] = true
	}
	if len(rows) < 29_000 || len(rows) > 32_000 || len(phones) <= 10_000 {
		t.Errorf("%d cases with %d phones", len(rows), len(phones))
	}
}

func TestTwoUnitsLeadOnTheDayBeforeTheLast(t *testing.T) {
	_, cases := committed(t)
	byUnit := map[string]int{}
	for _, c := range cases {
		if strings.HasPrefix(c[1], "2026-07-23") {
			byUnit[c[2]]++
		}
	}
	counts := slices.Sorted(maps.Values(byUnit))
	slices.Reverse(counts)
	if len(counts) < 3 || counts[0] != counts[1] || counts[1] == counts[2] {
		t.Errorf("want exactly two leaders, so choose another random seed: %v", byUnit)
	}
}

func TestEveryCaseIsConsistent(t *testing.T) {
	_, cases := committed(t)
	numbers := map[string]bool{}
	for _, c := range cases {
		number, at, unit, district, offence, status, fine := c[0], c[1], c[2], c[3], c[6], c[8], c[9]
		party, phone, plate, description := c[10], c[11], c[12], c[13]
		for rule, holds := range map[string]bool{
			"its number is new":               !numbers[number],
			"it is not in the future":         strings.Replace(at, " ", "T", 1) < sampledata.Today,
			"its unit is in its district":     strings.Contains(unit, strings.TrimSuffix(district, "区")),
			"it is fined only once confirmed": (fine != "") == (status == "确认违法") && fine != "0",
			"a lorry has a plate":             offence != "超限运输" || plate != "",
			"a heap has none":                 offence != "堆放物品" || plate == "",
			"its party is invented":           strings.Contains(party, "某") || strings.Contains(party, "示例"),
			"its phone cannot be dialled":     phone == "" || strings.HasPrefix(phone, "1400000"),
			"its plate cannot be issued":      plate == "" || []rune(plate)[1] == 'I',
			"its description is filled in":    description != "" && !strings.ContainsAny(description, "{|}"),
		} {
			if !holds {
				t.Fatalf("not true that %s: %v", rule, c)
			}
		}
		numbers[number] = true
	}
}
