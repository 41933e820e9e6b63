// Package desktop shows the user interface in a window. It alone imports Wails, and only under Wails's
// own build tags, so that a plain go build needs neither cgo nor GTK.
package desktop
