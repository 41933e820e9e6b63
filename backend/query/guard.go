package query

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/warehouse"
	"luzheng/backend/workspace"
)

// TimeLimit is how long a user's statement may run.
const TimeLimit = warehouse.TimeLimit

const maxValueBytes = 1 << 20

// ErrRefused is the cause of an error for a statement that does more than read the datasets.
var ErrRefused = errors.New("statement refused")

// RunStatement runs one SELECT that a user wrote, on a connection of its own that can read the
// datasets' views and nothing else.
func RunStatement(ctx context.Context, data *workspace.Database, store *dataset.Store, statement string, limit time.Duration) (Result, error) {
	statement, err := single(statement)
	if err != nil {
		return Result{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	pool := data.OpenReadOnly()
	defer pool.Close()
	conn, err := pool.Conn(ctx)
	if err != nil {
		return Result{}, err
	}
	defer conn.Close()

	g := &guard{password: strings.ToLower(rand.Text())}
	if err := g.install(ctx, conn, store); err != nil {
		return Result{}, err
	}
	result, err := g.run(ctx, conn, statement)
	switch {
	case err == nil:
		return result, nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return Result{}, message.Fail("sql.too_slow", limit.Seconds())
	case ctx.Err() != nil:
		return Result{}, ctx.Err()
	case slices.ContainsFunc(g.attached, func(name string) bool { return strings.EqualFold(sqliteReason(err), "no such table: "+name) }):
		return Result{}, message.Fail("warehouse.no_sql", g.attached)
	case g.denied || !beginsAsSelect(statement) && !strings.Contains(err.Error(), "syntax error") || strings.Contains(err.Error(), "because it is a view"):
		return Result{}, message.Wrap(ErrRefused, "sql.read_only", g.readable())
	}
	return Result{}, message.Wrap(err, "sql.invalid", sqliteReason(err), g.readable())
}

// guard is the authorizer of one connection.
//
// SQLite tells an authorizer which view a read comes through, but gives a CTE's name in the same
// way. So each dataset's view reads an inner view whose name ends in a password that the statement's
// author cannot know, and storage opens only to those.
type guard struct {
	password string
	// views are the datasets' names, stored their rows tables, and tables all that the file has.
	views, stored, tables []string
	// attached are the datasets in warehouses, which have no view.
	attached []string
	denied   bool
}

// readable says which tables a statement can read.
func (g *guard) readable() message.Message {
	if len(g.views) == 0 {
		return message.New("sql.no_tables")
	}
	return message.New("sql.tables", g.views)
}

func (g *guard) install(ctx context.Context, conn *sql.Conn, store *dataset.Store) error {
	// The transaction keeps the catalogue and the rows of one moment; closing the connection ends it.
	if _, err := conn.ExecContext(ctx, "BEGIN"); err != nil {
		return err
	}
	catalog, err := store.Catalog(ctx, conn)
	if err != nil {
		return err
	}
	scan := func(rows *sql.Rows, name *string) error { return rows.Scan(name) }
	if g.tables, err = workspace.Collect(ctx, conn, scan, "SELECT lower(name) FROM sqlite_schema"); err != nil {
		return err
	}
	for _, d := range catalog.Datasets {
		if d.Remote != nil {
			g.attached = append(g.attached, d.Name)
			continue
		}
		g.views, g.stored = append(g.views, d.Name), append(g.stored, d.RowsTable())
		inner := name(d.Name + "_" + g.password)
		create := fmt.Sprintf("CREATE TEMP VIEW %s AS %s; CREATE TEMP VIEW %s AS SELECT * FROM %[1]s", inner, viewDefinition(d), name(d.Name))
		if _, err := conn.ExecContext(ctx, create); err != nil {
			return err
		}
	}
	for limit, value := range map[int]int{sqlite3.SQLITE_LIMIT_ATTACHED: 0, sqlite3.SQLITE_LIMIT_LENGTH: maxValueBytes} {
		if _, err := sqlite.Limit(conn, limit, value); err != nil {
			return err
		}
	}
	return conn.Raw(func(driver any) error { return driver.(sqlite.AuthorizerRegisterer).RegisterAuthorizer(g.authorize) })
}

func (g *guard) authorize(action sqlite.AuthorizerActionCode, table, detail, database, through string) sqlite.AuthorizerReturnCode {
	allowed := false
	switch action {
	case sqlite.AuthSelect, sqlite.AuthRecursive:
		allowed = true
	case sqlite.AuthFunction:
		allowed = detail != "load_extension"
	case sqlite.AuthRead:
		allowed = g.mayRead(strings.ToLower(table), detail, database, through)
	}
	if !allowed {
		g.denied = true
		return sqlite.AuthorizerDeny
	}
	return sqlite.AuthorizerOK
}

func (g *guard) mayRead(table, column, database, through string) bool {
	switch {
	case slices.Contains(g.stored, table):
		return strings.HasSuffix(through, g.password) || column == "" && database == "main" // count(*) of a view
	case slices.Contains(g.views, table), strings.HasSuffix(table, g.password), table == "json_each", table == "json_tree":
		return true
	}
	return column == "" && !slices.Contains(g.tables, table) && !strings.HasPrefix(table, "sqlite_") // count(*) of a CTE
}

func (g *guard) run(ctx context.Context, conn *sql.Conn, statement string) (Result, error) {
	// Preparing the statement as it stands gives its own column names, and lets the authorizer judge it.
	var columns []sqlite.ColumnInfo
	err := conn.Raw(func(driver any) (err error) {
		columns, err = driver.(interface {
			ColumnInfo(string) ([]sqlite.ColumnInfo, error)
		}).ColumnInfo(statement)
		return err
	})
	if err != nil {
		return Result{}, err
	}
	if !beginsAsSelect(statement) {
		return Result{}, ErrRefused
	}
	// The driver can interrupt only the first step of a statement, so all the work is done in that step.
	wrapped := fmt.Sprintf("WITH %[1]s AS MATERIALIZED (SELECT * FROM (%[2]s\n) LIMIT %[3]d) SELECT * FROM %[1]s", name(g.password), statement, MaxRecords+1)
	result, err := fetch(ctx, conn, wrapped, MaxRecords)
	result.Executed, result.Columns = statement, mapped(columns, func(c sqlite.ColumnInfo) string { return c.Name })
	return result, err
}

func beginsAsSelect(statement string) bool {
	return slices.ContainsFunc([]string{"select", "with", "values"}, func(word string) bool {
		return strings.HasPrefix(strings.ToLower(statement), word)
	})
}

// sqliteReason is SQLite's own words, without the driver's prefix and code.
func sqliteReason(err error) string {
	reason := strings.TrimPrefix(err.Error(), "SQL logic error: ")
	return strings.TrimSuffix(reason, " (1)")
}
