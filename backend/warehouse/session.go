package warehouse

import (
	"context"
	"crypto/tls"
	"errors"
	"math"
	"net"
	"os"
	"strconv"
	"strings"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
)

const (
	// TimeLimit is how long a statement may run while someone waits for an answer.
	TimeLimit = 10 * time.Second
	// surveyLimit is how long one may run while a whole table is counted.
	surveyLimit = 2 * time.Hour
	// reachLimit is how long a server has to accept a connection, or to take in that a statement is cancelled.
	reachLimit = 4 * time.Second
)

// timeLimit is TimeLimit, unless the environment gives a slow warehouse another number of seconds.
func timeLimit() time.Duration {
	if seconds, err := strconv.ParseUint(os.Getenv("LUZHENG_WAREHOUSE_TIMEOUT"), 10, 16); err == nil && seconds > 0 {
		return time.Duration(seconds) * time.Second
	}
	return TimeLimit
}

// engine is all that differs between sorts of server.
type engine struct {
	dialect
	// schema is where a table is looked for if none is named.
	schema string
	// run gives a statement a read-only transaction on a connection of its own, and cancels it there when the context ends.
	run func(ctx context.Context, s session, statement string, visit visitor) error
	// tables lists the tables as schema and name; columns lists one's name, type, whether it is required, and comment.
	tables  func(t Table) string
	columns func(t Table) string
	// explain returns the id of the message for one of the server's own errors, and its words.
	explain func(err error) (id, words string)
}

var engines = map[dataset.WarehouseEngine]*engine{dataset.PostgreSQL: &postgres, dataset.Trino: &trinoEngine}

// A visitor is given each row, and may keep it. A cell is a string, a finite float64 or nil.
type visitor func(row []any) error

// session is what a statement is run with.
type session struct {
	dataset.WarehouseServer
	password string
	limit    time.Duration
}

func (s session) tls() *tls.Config {
	if s.TLS == dataset.TLSOff {
		return nil
	}
	return &tls.Config{ServerName: s.Host, InsecureSkipVerify: s.TLS == dataset.TLSUnverified}
}

var dialer = &net.Dialer{Timeout: reachLimit}

// Each runs a statement that this program wrote, and visits its rows.
func (t Table) Each(ctx context.Context, statement string, visit func(row []any) error) error {
	server, err := complete(t.Remote.Server) // a workspace may come from anywhere
	if err != nil {
		return err
	}
	s := session{WarehouseServer: server, password: t.password, limit: t.limit}
	if s.password == "" {
		if s.password, err = passwordOf(ctx, t.Remote); err != nil {
			return err
		}
	}
	limited, cancel := context.WithTimeout(ctx, s.limit)
	defer cancel()
	err = t.engine.run(limited, s, statement, visit)
	switch _, worded := errors.AsType[*message.Error](err); {
	case err == nil || worded:
		return err
	case ctx.Err() != nil:
		return ctx.Err()
	case limited.Err() != nil:
		return message.Fail("warehouse.too_slow", hostOf(server), s.limit.Seconds())
	}
	return t.explain(s, err)
}

// explain words a failure. It keeps no cause, so that nothing which a driver knows of the login can come out later.
func (t Table) explain(s session, err error) error {
	id, words := t.engine.explain(err)
	if s.password != "" {
		words = strings.ReplaceAll(words, s.password, "***")
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case id == refused && s.password == "":
		return message.Fail("warehouse.no_password", login(s.WarehouseServer))
	case id != "":
	case untrusted:
		id = "warehouse.untrusted"
	case strings.Contains(err.Error(), "server refused TLS"), strings.Contains(err.Error(), "HTTP response to HTTPS"):
		id = "warehouse.no_tls"
	default:
		id = "warehouse.unreachable"
	}
	return message.Fail(id, hostOf(s.WarehouseServer), s.User, words)
}

// The messages for a server's own errors. Each takes the host, the user and the server's words.
const (
	refused   = "warehouse.refused"
	forbidden = "warehouse.forbidden"
	missing   = "warehouse.missing"
	failed    = "warehouse.failed"
)

// Rows runs a statement that this program wrote.
func (t Table) Rows(ctx context.Context, statement string) ([][]any, error) {
	rows := [][]any{}
	err := t.Each(ctx, statement, func(row []any) error {
		rows = append(rows, row)
		return nil
	})
	return rows, err
}

// row runs a statement of aggregates with no groups.
func (t Table) row(ctx context.Context, statement string) (only []any, err error) {
	err = t.Each(ctx, statement, func(row []any) error {
		only = row
		return nil
	})
	if err == nil && only == nil {
		err = message.Fail(failed, hostOf(t.Remote.Server), t.Remote.Server.User, "")
	}
	return only, err
}

func finite(v float64) any {
	if math.IsNaN(v) || math.IsInf(v, 0) {
		return nil
	}
	return v
}

func whole(cell any) int {
	v, _ := cell.(float64)
	return int(math.Floor(v))
}

func text(cell any) string {
	s, _ := cell.(string)
	return s
}
