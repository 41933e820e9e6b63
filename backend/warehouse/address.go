// Package warehouse reads tables that stay in an agency's PostgreSQL or Trino, and keeps their datasets up to date.
package warehouse

import (
	"cmp"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
)

// ParseAddress reads postgresql://user@host:5432/database?tls=off, or the like for trino. Whatever is wrong with it,
// the error does not repeat it, since it may hold a password.
func ParseAddress(address string) (dataset.WarehouseServer, error) {
	u, err := url.Parse(strings.TrimSpace(address))
	if err != nil {
		return dataset.WarehouseServer{}, message.Fail("warehouse.bad_address")
	}
	if _, has := u.User.Password(); has {
		return dataset.WarehouseServer{}, message.Fail("warehouse.password_in_address")
	}
	server := dataset.WarehouseServer{
		Engine: dataset.WarehouseEngine(u.Scheme), Host: u.Hostname(), Database: strings.Trim(u.Path, "/"), User: u.User.Username(),
		TLS: dataset.WarehouseTLS(u.Query().Get("tls")),
	}
	if u.Scheme == "postgres" {
		server.Engine = dataset.PostgreSQL
	}
	server.Port, _ = strconv.Atoi(u.Port()) // with none, it is the usual one
	return complete(server)
}

// complete fills in the usual port and protection, and refuses what is not one host and one user.
func complete(s dataset.WarehouseServer) (dataset.WarehouseServer, error) {
	s.Host, s.TLS = strings.ToLower(strings.TrimSpace(s.Host)), cmp.Or(s.TLS, dataset.TLSVerified)
	switch {
	case s.Port != 0:
	case s.Engine == dataset.PostgreSQL:
		s.Port = 5432
	case s.TLS == dataset.TLSOff:
		s.Port = 8080
	default:
		s.Port = 8443
	}
	_, known := engines[s.Engine]
	named := s.Host != "" && strings.Trim(s.Host, "abcdefghijklmnopqrstuvwxyz0123456789.-_") == "" || net.ParseIP(s.Host) != nil
	protections := []dataset.WarehouseTLS{dataset.TLSVerified, dataset.TLSUnverified, dataset.TLSOff}
	if !known || !named || s.User == "" || s.Port < 1 || s.Port > 65535 || !slices.Contains(protections, s.TLS) {
		return s, message.Fail("warehouse.bad_address")
	}
	return s, nil
}

func hostOf(s dataset.WarehouseServer) string { return net.JoinHostPort(s.Host, strconv.Itoa(s.Port)) }

// Address writes a server as ParseAddress reads it.
func Address(s dataset.WarehouseServer) string {
	u := url.URL{Scheme: string(s.Engine), User: url.User(s.User), Host: hostOf(s), Path: s.Database}
	if s.TLS != dataset.TLSVerified {
		u.RawQuery = "tls=" + string(s.TLS)
	}
	return u.String()
}

// login is what a password belongs to. It takes in the protection, so that a workspace which names the right host
// cannot have the password sent there in the clear.
func login(s dataset.WarehouseServer) string {
	s.Database = ""
	return Address(s)
}
