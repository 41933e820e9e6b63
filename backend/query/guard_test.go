package query

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"luzheng/backend/message"
	"luzheng/backend/testbed"
)

const smallLedger = `案件编号,发现时间,执法单位,违法类型,罚款金额,当事人,联系电话
A1,2026-05-01 08:00,一大队,超限运输,200,欧阳琨,19900000001
A2,2026-05-02 09:00,二大队,超限运输,500,欧阳琨,19900000001
A3,2026-05-03 10:00,一大队,摆摊设点,0,司马翀,19900000002
`

func TestStatementsThatOnlyRead(t *testing.T) {
	bed := testbed.New(t, testbed.File(t, "台账.csv", smallLedger))
	for statement, want := range map[string]string{
		"select count(*) from cases":                                              "[count(*)] [[3]]",
		"SELECT count(*) n FROM CASES; -- how many":                               "[n] [[3]]",
		"select 案件编号 from cases order by 罚款金额 desc":                               "[案件编号] [[A2] [A1] [A3]]",
		"select 1 a, 2 a":                                                         "[a a] [[1 2]]",
		"select count(distinct 当事人) n from cases":                                 "[n] [[2]]",
		"select ';' x, '(' y /* ; ) */":                                           "[x y] [[; (]]",
		"with t as (select * from cases where 罚款金额 > 0) select count(*) n from t": "[n] [[2]]",
		"with recursive n(i) as (select 1 union all select i+1 from n where i < 3) select count(*) c from n": "[c] [[3]]",
		"select count(*) n from cases a join cases b using (执法单位)":                                           "[n] [[5]]",
		"select count(*) n from (select distinct 执法单位 from cases)":                                           "[n] [[2]]",
		"select date(发现时间) d, rank() over (order by 罚款金额) r from cases limit 1":                              "[d r] [[2026-05-03 1]]",
		"values (9007199254740993, x'00ff', 1e999)":                                                          "[column1 column2 column3] [[9007199254740993 00ff <nil>]]",
	} {
		got, err := RunStatement(t.Context(), bed.Data, bed.Store, statement, TimeLimit)
		if text := fmt.Sprint(got.Columns, got.Rows); err != nil || text != want {
			t.Errorf("%s\n got %s, %v\nwant %s", statement, text, err, want)
		}
	}
}

func TestStatementsThatDoMoreAreRefused(t *testing.T) {
	bed := testbed.New(t, testbed.File(t, "台账.csv", smallLedger))
	outside := filepath.Join(t.TempDir(), "copy.db")
	statements := []string{
		"delete from cases", "update cases set 罚款金额 = 0", "drop view cases", "insert into rows_1 default values", "create temp table x (y)",
		"with x as (select 1) delete from cases", "with x as (select 1) delete from rows_1", "select 1; select 2", "select 1; drop table rows_1",
		"vacuum", "vacuum into '" + outside + "'", "attach '" + outside + "' as other", "pragma query_only = 0", "commit", "explain select 1",
		"select * from pragma_table_list", "select * from sqlite_schema", "select * from sqlite_temp_schema", "select load_extension('x')",
		"with cases as (select * from rows_1) select * from cases",
	}
	rows, err := bed.Data.Read.QueryContext(t.Context(), "SELECT name FROM sqlite_schema WHERE type = 'table'")
	testbed.Must(t, err)
	defer rows.Close()
	for rows.Next() {
		var table string
		testbed.Must(t, rows.Scan(&table))
		statements = append(statements, "select * from "+table, "select count(*) from "+table, "with cases as (select * from main."+table+") select * from cases")
	}
	testbed.Must(t, rows.Err())
	for _, statement := range statements {
		if _, err := RunStatement(t.Context(), bed.Data, bed.Store, statement, TimeLimit); !errors.Is(err, ErrRefused) {
			t.Errorf("%s: %v", statement, err)
		}
	}
	if _, err := os.Stat(outside); err == nil {
		t.Error("a file was written")
	}
	all, err := RunStatement(t.Context(), bed.Data, bed.Store, "select * from cases", TimeLimit)
	if shown := fmt.Sprint(all.Rows); err != nil || len(all.Rows) != 3 || strings.Contains(shown, "欧阳") || strings.Contains(shown, "1990000") {
		t.Errorf("afterwards the ledger reads %s, %v", shown, err)
	}
}

func TestFaultyStatementsNameTheCause(t *testing.T) {
	bed := testbed.New(t, testbed.File(t, "台账.csv", smallLedger))
	const endless = "with recursive n(i) as (select 1 union all select i+1 from n) "
	for statement, code := range map[string]string{
		" ; ":                              "sql.empty",
		"selec 1":                          "sql.invalid",
		"select 天气 from cases":             "sql.invalid",
		"select zeroblob(100000000)":       "sql.invalid",
		"select 1) union select (2":        "sql.brackets",
		"select ?":                         "sql.parameter",
		endless + "select count(*) from n": "sql.too_slow",
		endless + "select i from n where i in (1, -1)": "sql.too_slow", // the first row comes at once, the second never
		"select " + strings.Repeat("1+", MaxStatement): "sql.too_long",
	} {
		if _, err := RunStatement(t.Context(), bed.Data, bed.Store, statement, 300*time.Millisecond); err == nil || message.Explain(err).ID != code {
			t.Errorf("%.60s: got %v, want %s", statement, err, code)
		}
	}
	got, err := RunStatement(t.Context(), bed.Data, bed.Store, endless+"select i from n", TimeLimit)
	if err != nil || len(got.Rows) != MaxRecords || !got.Truncated {
		t.Errorf("endless rows: %d rows, truncated %t, %v", len(got.Rows), got.Truncated, err)
	}
	stopped, stop := context.WithCancel(t.Context())
	time.AfterFunc(50*time.Millisecond, stop)
	if _, err := RunStatement(stopped, bed.Data, bed.Store, endless+"select count(*) from n", TimeLimit); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped: %v", err)
	}
}

func TestAWorkspaceWithNoTablesSaysSo(t *testing.T) {
	bed := testbed.New(t)
	_, err := RunStatement(t.Context(), bed.Data, bed.Store, "select * from cases", time.Minute)
	if text := message.Explain(err).Text(message.Chinese); !strings.HasSuffix(text, message.New("sql.no_tables").Text(message.Chinese)) {
		t.Errorf("the fault reads %q", text)
	}
}
