package http

import (
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"luzheng/backend/message"
)

func isLoopback(host string) bool {
	ip, err := netip.ParseAddr(host)
	return err == nil && ip.IsLoopback() || strings.EqualFold(host, "localhost")
}

// sameOrigin refuses what another site's page can make a browser send: a request from that page,
// or one to that site's name after it has been pointed at this machine.
func sameOrigin(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch origin := r.Header.Get("Origin"); {
		case !isLoopback((&url.URL{Host: r.Host}).Hostname()):
			fail(w, r, message.Fail("http.host", r.Host))
		case origin != "" && origin != "http://"+r.Host:
			fail(w, r, message.Fail("http.origin", origin))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

func (s *server) withToken(next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
		if !strings.EqualFold(scheme, "Bearer") || subtle.ConstantTimeCompare([]byte(token), []byte(s.token)) != 1 {
			w.Header().Set("WWW-Authenticate", "Bearer")
			fail(w, r, message.Fail("http.token"))
			return
		}
		next(w, r)
	}
}
