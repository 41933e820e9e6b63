// Package frontend embeds the built user interface.
package frontend

import (
	"embed"
	"io/fs"
	"net/http"
)

// The pattern takes dist when npm has built it. It always takes dist-missing, so Go alone can compile this.
//
//go:embed dist*
var embedded embed.FS

// Files returns the user interface or, in a program built without it, a page that says how to build it.
func Files() fs.FS {
	dir := "dist"
	if _, err := fs.Stat(embedded, "dist/index.html"); err != nil {
		dir = "dist-missing"
	}
	files, _ := fs.Sub(embedded, dir) // fails only for a malformed path
	return files
}

// policy lets the page load and call nothing but its own origin. Charts style their tooltips in attributes.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; " +
	"img-src 'self' data:; font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// Confine adds the headers that keep a page to its own files, in the window as in a browser.
func Confine(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}
