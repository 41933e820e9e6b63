//go:build bindings

package desktop

import "os"

// The Wails CLI builds the program with this tag and runs it to have JavaScript wrappers written.
// The frontend uses none, so that run ends here, before main can open a workspace.
func init() { os.Exit(0) }
