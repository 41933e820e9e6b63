// Package display tells the program and its task runner whether a window can be shown.
package display

import (
	"os"
	"runtime"
)

// Present reports whether there is a screen to draw on.
func Present() bool {
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return true
	}
	return os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}
