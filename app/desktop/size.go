//go:build production || dev

package desktop

import (
	"context"
	"log/slog"
	"slices"

	"github.com/wailsapp/wails/v2/pkg/runtime"
)

// remember changes what the next launch starts with.
func (w *Window) remember(change func(*state)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change(&w.state)
	if err := w.state.store(stateFile()); err != nil {
		slog.Warn("the window's state was not kept", "cause", err)
	}
}

// rememberSize keeps the earlier size of a window that has no ordinary one now.
func (w *Window) rememberSize(app context.Context) {
	if !w.shown.Load() {
		return // with no event loop yet, asking for the size would wait for ever
	}
	width, height := runtime.WindowGetSize(app)
	normal, maximised := runtime.WindowIsNormal(app), runtime.WindowIsMaximised(app)
	w.remember(func(s *state) {
		if s.Maximised = maximised; normal {
			s.Width, s.Height = width, height
		}
	})
}

// fitScreen shrinks a window that was last on a larger screen.
func (w *Window) fitScreen(app context.Context) {
	if w.shown.Swap(true) || !runtime.WindowIsNormal(app) {
		return
	}
	screens, _ := runtime.ScreenGetAll(app) // without them the size stays
	at := slices.IndexFunc(screens, func(s runtime.Screen) bool { return s.IsCurrent && s.Size.Width > 0 })
	if at < 0 {
		return
	}
	const frameAndTaskbar = 78
	room := screens[at].Size
	if width, height := runtime.WindowGetSize(app); width > room.Width || height > room.Height {
		runtime.WindowSetSize(app, min(width, room.Width), min(height, room.Height-frameAndTaskbar))
		runtime.WindowCenter(app)
	}
}
