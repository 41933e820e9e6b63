// Package servers starts real warehouses for tests, on loopback, and stops them when the test ends.
package servers

import (
	"encoding/csv"
	"fmt"
	"net"
	"os"
	"strings"
	"testing"

	"github.com/zalando/go-keyring"

	"luzheng/backend/dataset"
	"luzheng/backend/testbed"
	"luzheng/backend/warehouse"
)

// Server is a running warehouse. Its tables are in the schema public.
type Server struct {
	// Login can only read, with Password.
	Login    dataset.WarehouseServer
	Password string
	// Exec runs a statement as the owner, and returns the first column of its rows.
	Exec func(statement string) []string
	// Load makes a table of CSV, whose first line is skipped. The columns are declared as PostgreSQL reads them.
	Load func(table, columns, csv string)
	// Log returns the server's own record of the statements that Login has sent.
	Log func() string
	// Running counts those of them that are at work.
	Running func() int
	Stop    func()
}

// Each runs a test on PostgreSQL and, where LUZHENG_TRINO names an installation, on Trino.
func Each(t *testing.T, test func(*testing.T, *Server)) {
	t.Run("PostgreSQL", func(t *testing.T) { test(t, Postgres(t)) })
	if prefix := os.Getenv("LUZHENG_TRINO"); prefix != "" {
		t.Run("Trino", func(t *testing.T) { test(t, startTrino(t, prefix)) })
	}
}

// Table names a table for attaching. The password goes to a keyring in memory.
func (s *Server) Table(name string) warehouse.Attachment {
	return warehouse.Attachment{Server: s.Login, Password: s.Password, Table: "public." + name}
}

// Declare gives the columns of CSV their types, in order. Any beyond those given is text.
func Declare(t testing.TB, text string, types ...string) string {
	headers, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))).Read()
	testbed.Must(t, err)
	for i, header := range headers {
		if headers[i] = `"` + header + `" text`; i < len(types) && types[i] != "" {
			headers[i] = `"` + header + `" ` + types[i]
		}
	}
	return strings.Join(headers, ", ")
}

func freePort(t testing.TB) int {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testbed.Must(t, err)
	defer listener.Close()
	return listener.Addr().(*net.TCPAddr).Port
}

func counted(t testing.TB, cells []string) (n int) {
	_, err := fmt.Sscan(cells[0], &n)
	testbed.Must(t, err)
	return n
}

func init() { keyring.MockInit() }
