package warehouse

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
)

var postgres = engine{
	dialect: dialect{
		seconds:  "floor(date_part('epoch', %s))",
		part:     "CAST(date_part('%s', %s) AS integer)",
		weekday:  "isodow",
		matches:  "%s ~ '%s'",
		capture:  "substring(%s FROM '%s')",
		finite:   "nullif(%s, 'NaN')",
		rounded:  "round(CAST(%s AS numeric), 8)",
		bytewise: `(%s) COLLATE "C"`,
		escapes:  true,
	},
	schema: "public",
	run:    runOnPostgres,
	tables: func(Table) string {
		return `SELECT n.nspname, c.relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p', 'v', 'm', 'f') AND n.nspname !~ '^(pg_|gp_|information_schema$)' AND has_any_column_privilege(c.oid, 'SELECT')
  AND NOT EXISTS (SELECT 1 FROM pg_inherits WHERE inhrelid = c.oid)`
	},
	// A column that the login may not read is left out, so that a grant can keep one from the program altogether.
	columns: func(t Table) string {
		return `SELECT a.attname,
  CASE t.typtype WHEN 'e' THEN 'enum' WHEN 'd' THEN format_type(t.typbasetype, t.typtypmod) ELSE format_type(a.atttypid, a.atttypmod) END,
  CASE WHEN a.attnotnull THEN 'required' END, col_description(a.attrelid, a.attnum)
FROM pg_attribute a JOIN pg_type t ON t.oid = a.atttypid
WHERE a.attrelid = CAST(` + t.Literal(t.name()) + ` AS regclass) AND a.attnum > 0 AND NOT a.attisdropped
  AND has_column_privilege(a.attrelid, a.attnum, 'SELECT')
ORDER BY a.attnum`
	},
	explain: func(err error) (id, words string) {
		own, is := errors.AsType[*pgconn.PgError](err)
		switch {
		case !is, strings.HasPrefix(own.Code, "57P"): // it is starting or stopping
			return "", ""
		case strings.HasPrefix(own.Code, "28"):
			return refused, own.Message
		case own.Code == "42501":
			return forbidden, own.Message
		case slices.Contains([]string{"3D000", "3F000", "42P01", "42703"}, own.Code): // no such database, schema, table or column
			return missing, own.Message
		}
		return failed, own.Message
	},
}

// begin makes every setting local to the transaction, so that a connection pooler passes none of them on. The server
// has a time limit of its own, a little later than ours, in case a cancellation cannot reach it.
const begin = `BEGIN READ ONLY; SET LOCAL statement_timeout = %d; SET LOCAL DateStyle = ISO; SET LOCAL extra_float_digits = 3`

func runOnPostgres(ctx context.Context, s session, statement string, visit visitor) error {
	config, err := postgresConfig(s)
	if err != nil {
		return err
	}
	conn, err := pgconn.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), reachLimit)
		defer cancel()
		_ = conn.Exec(ctx, "ROLLBACK").Close() // leaving does the same, but a pooler would drop its own connection
		_ = conn.Close(ctx)
	}()
	if err := conn.Exec(ctx, fmt.Sprintf(begin, (s.limit+time.Second).Milliseconds())).Close(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	result := conn.ExecParams(ctx, statement, nil, nil, nil, nil) // which takes one statement only
	for err == nil && result.NextRow() {
		if err = visit(postgresRow(result)); err != nil {
			stop()
		}
	}
	if _, ended := result.Close(); err == nil {
		return ended
	}
	return err
}

// postgresConfig takes nothing from PGHOST, PGPASSWORD, .pgpass and their like, which know nothing of whose password goes where.
func postgresConfig(s session) (*pgconn.Config, error) {
	config, err := pgconn.ParseConfig("host=localhost sslmode=disable sslnegotiation=postgres target_session_attrs=any")
	if err != nil {
		return nil, err
	}
	config.Host, config.Port, config.Database, config.User, config.Password = s.Host, uint16(s.Port), s.Database, s.User, s.password
	config.TLSConfig, config.Fallbacks, config.ConnectTimeout, config.DialFunc = s.tls(), nil, reachLimit, dialer.DialContext
	config.RuntimeParams = map[string]string{"application_name": "luzheng", "client_encoding": "UTF8"}
	config.BuildContextWatcherHandler = func(conn *pgconn.PgConn) ctxwatch.Handler {
		return &pgconn.CancelRequestContextWatcherHandler{Conn: conn, DeadlineDelay: reachLimit}
	}
	return config, nil
}

func postgresRow(result *pgconn.ResultReader) []any {
	row := make([]any, len(result.Values()))
	for i, value := range result.Values() {
		switch oid := result.FieldDescriptions()[i].DataTypeOID; {
		case value == nil:
		case oid == 20, oid == 21, oid == 23, oid == 700, oid == 701, oid == 1700: // the integers, the floats and numeric
			v, _ := strconv.ParseFloat(string(value), 64) // the server writes nothing else for these
			row[i] = finite(v)
		default:
			row[i] = string(value)
		}
	}
	return row
}
