//go:build dev

package desktop

// Vite's live reload needs inline styles and a socket, which the page's policy forbids.
func init() { confine = nil }
