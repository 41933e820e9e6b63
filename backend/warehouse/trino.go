package warehouse

import (
	"context"
	"database/sql"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/trinodb/trino-go-client/trino"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
)

var trinoEngine = engine{
	dialect: dialect{
		seconds:  "date_diff('second', TIMESTAMP '1970-01-01 00:00:00', %s)",
		part:     "extract(%s FROM %s)",
		weekday:  "dow",
		matches:  "regexp_like(%s, '%s')",
		capture:  "regexp_extract(%s, '%s', 1)",
		finite:   "if(is_finite(%[1]s), %[1]s)",
		rounded:  "round(%s, 8)",
		bytewise: "%s",
	},
	schema: "default",
	run:    runOnTrino,
	tables: func(t Table) string {
		return "SELECT table_schema, table_name FROM " + quoted(t.Remote.Server.Database) + ".information_schema.tables WHERE table_schema <> 'information_schema'"
	},
	columns: func(t Table) string { return "DESCRIBE " + t.name() },
	explain: func(err error) (id, words string) {
		if own, is := errors.AsType[*trino.ErrTrino](err); is {
			switch {
			case own.ErrorName == "PERMISSION_DENIED":
				return forbidden, own.Message
			case strings.HasSuffix(own.ErrorName, "NOT_FOUND"):
				return missing, own.Message
			}
			return failed, own.Message
		}
		if reply, is := errors.AsType[*trino.ErrQueryFailed](err); is && (reply.StatusCode == http.StatusUnauthorized || reply.StatusCode == http.StatusForbidden) {
			return refused, http.StatusText(reply.StatusCode)
		}
		return "", ""
	},
}

func runOnTrino(ctx context.Context, s session, statement string, visit visitor) error {
	address := url.URL{Scheme: "https", User: url.User(s.User), Host: hostOf(s.WarehouseServer)}
	switch {
	case s.TLS == dataset.TLSOff && s.password != "":
		return message.Fail("warehouse.password_needs_tls")
	case s.TLS == dataset.TLSOff:
		address.Scheme = "http"
	case s.password != "":
		address.User = url.UserPassword(s.User, s.password)
	}
	transport := &http.Transport{DialContext: dialer.DialContext, TLSClientConfig: s.tls(), TLSHandshakeTimeout: reachLimit, ResponseHeaderTimeout: timeLimit()}
	defer transport.CloseIdleConnections()
	connector, err := trino.NewConnector(&trino.Config{
		ServerURI: address.String(), Source: "luzheng", TimeZone: "UTC", HTTPClient: &http.Client{Transport: transport}, RequestRetryMaxAttempts: new(2),
	})
	if err != nil {
		return err
	}
	db := sql.OpenDB(connector)
	defer db.Close()
	tx, err := db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it has written nothing
	rows, err := tx.QueryContext(ctx, statement)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		row, err := trinoRow(rows)
		if err == nil {
			err = visit(row)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}

func trinoRow(rows *sql.Rows) ([]any, error) {
	columns, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	row, targets := make([]any, len(columns)), make([]any, len(columns))
	for i := range row {
		targets[i] = &row[i]
	}
	err = rows.Scan(targets...)
	for i, value := range row {
		switch v := value.(type) {
		case int64:
			row[i] = float64(v)
		case float64:
			row[i] = finite(v)
		}
	}
	return row, err
}
