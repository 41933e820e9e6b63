//go:build !production && !dev

package desktop

import (
	"context"

	"luzheng/backend/message"
	"luzheng/backend/service"
)

// Available reports whether Run can open a window. This build has none.
func Available() bool { return false }

// Run says that this build has no window.
func Run(context.Context, *service.Service) error { return message.Fail("desktop.absent") }
