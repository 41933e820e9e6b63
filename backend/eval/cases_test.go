package eval

import (
	"database/sql"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/language"
	"luzheng/backend/testbed"
	"luzheng/backend/timeline"
	sampledata "luzheng/sample-data"
)

func TestTheShippedCasesAreDistinctAndCoverEveryIntent(t *testing.T) {
	suite := Load(t.TempDir())
	if len(suite.Faults) > 0 || len(suite.Cases) < 300 {
		t.Fatalf("%d cases, and faults %q", len(suite.Cases), suite.FaultTexts("en"))
	}
	asked, intents := map[string]string{}, map[string]int{}
	for _, c := range suite.Cases {
		question := language.Fold(c.Question())
		if other := asked[question]; other != "" {
			t.Errorf("%s asks what %s does", c.ID, other)
		}
		asked[question] = c.ID
		for _, intent := range c.Intents {
			intents[intent]++
		}
		if label := GroupLabel(c.Group); label.Text("en") == label.ID {
			t.Errorf("the group %s has no name", c.Group)
		}
	}
	for _, intent := range timeline.Intents() {
		if intents[intent] < 7 {
			t.Errorf("%s has %d cases", intent, intents[intent])
		}
	}
}

// The rows owe nothing to the importer, the grammar or the compiler: they are plain SQL over the sample's CSV files.
func TestExpectedRowsFollowFromTheSampleFiles(t *testing.T) {
	db := sampleAsItIsWritten(t)
	for _, c := range Load(t.TempDir()).Cases {
		for _, table := range c.Tables {
			if got := rowsOf(t, db, table.SQL); len(got) != len(table.Rows) || !table.matches(got) {
				t.Errorf("%s expects %v, and its SQL gives %v", c.ID, table.Rows, got)
			}
		}
	}
}

// sampleAsItIsWritten has a table for each file, with the file's name and its headers less their units.
func sampleAsItIsWritten(t *testing.T) *sql.Tx {
	folder := t.TempDir()
	ledger, err := sampledata.WriteLedger(folder)
	testbed.Must(t, err)
	traffic, err := sampledata.WriteTraffic(folder)
	testbed.Must(t, err)
	db, err := sql.Open("sqlite", ":memory:")
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, db.Close()) })
	tx, err := db.BeginTx(t.Context(), nil)
	testbed.Must(t, err)
	for _, path := range slices.Concat(ledger, traffic) {
		load(t, tx, path)
	}
	return tx
}

func load(t *testing.T, tx *sql.Tx, path string) {
	text, err := os.ReadFile(path)
	testbed.Must(t, err)
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(text), "\ufeff"))).ReadAll()
	testbed.Must(t, err)
	name := strings.TrimSuffix(filepath.Base(path), ".csv")
	var columns []string
	for _, header := range rows[0] {
		header, _, _ = strings.Cut(header, "(")
		columns = append(columns, header+" NUMERIC")
	}
	_, err = tx.Exec("CREATE TABLE " + name + " (" + strings.Join(columns, ", ") + ")")
	testbed.Must(t, err)
	insert, err := tx.Prepare("INSERT INTO " + name + " VALUES (" + strings.Repeat(", nullif(?, '')", len(columns))[1:] + ")")
	testbed.Must(t, err)
	defer insert.Close()
	for _, row := range rows[1:] {
		cells := make([]any, len(row))
		for i, cell := range row {
			cells[i] = cell
		}
		_, err := insert.Exec(cells...)
		testbed.Must(t, err)
	}
}

func rowsOf(t *testing.T, tx *sql.Tx, statement string) (all [][]any) {
	rows, err := tx.Query(statement)
	testbed.Must(t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	testbed.Must(t, err)
	for rows.Next() {
		row, into := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			into[i] = &row[i]
		}
		testbed.Must(t, rows.Scan(into...))
		all = append(all, row)
	}
	testbed.Must(t, rows.Err())
	return all
}
