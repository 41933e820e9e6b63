//go:build production || dev

package desktop

import (
	"context"
	_ "embed"
	"sync/atomic"
	"time"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"luzheng/app/bridge"
	"luzheng/app/desktop/display"
	"luzheng/backend/message"
	"luzheng/backend/service"
	"luzheng/frontend"
)

//go:embed icon.png
var icon []byte

var confine assetserver.Middleware = frontend.Confine

// Available reports whether Run can open a window.
func Available() bool { return display.Present() }

// Run shows the window until the user closes it or ctx ends, and returns once the work that it started
// has ended. It must be called from the main goroutine.
func Run(ctx context.Context, svc *service.Service) error {
	window := &Window{service: svc, calls: bridge.New(svc), started: make(chan struct{}), state: loadState(stateFile())}
	defer window.calls.Close()
	closed := make(chan struct{})
	defer close(closed)

	state, start := window.state, options.Normal
	if state.Maximised {
		start = options.Maximised
	}
	quitting := oneQuitAtATime()

	return wails.Run(&options.App{
		Title: message.New("desktop.title").Text(state.Lang),
		Width: state.Width, Height: state.Height, WindowStartState: start,
		MinWidth: leastWidth, MinHeight: leastHeight,
		Menu:             window.menuBar(state.Lang),
		BackgroundColour: options.NewRGB(255, 255, 255),
		AssetServer:      &assetserver.Options{Assets: frontend.Files(), Middleware: confine},
		DragAndDrop:      &options.DragAndDrop{EnableFileDrop: true},
		// Many users copy and paste with the mouse alone.
		EnableDefaultContextMenu: true,
		Bind:                     []any{window},
		OnStartup: func(app context.Context) {
			window.app = app
			close(window.started)
			go quitWhenDone(ctx, app, closed)
		},
		OnDomReady: window.fitScreen,
		OnBeforeClose: func(app context.Context) (prevent bool) {
			if prevent = quitting(); !prevent {
				window.rememberSize(app)
			}
			return prevent
		},
		// With acceleration some Linux graphics drivers leave the window blank.
		Linux:   &linux.Options{Icon: icon, ProgramName: "luzheng", WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		Mac:     &mac.Options{}, // without it the zoom button is disabled
		Windows: windowsOptions(message.LangOf(ctx)),
	})
}

// quitRetry is how long a request to quit gets. One made before the event loop has started is lost.
const quitRetry = 2 * time.Second

func quitWhenDone(ctx, app context.Context, closed <-chan struct{}) {
	select {
	case <-ctx.Done():
	case <-closed:
		return
	}
	for {
		runtime.Quit(app)
		select {
		case <-time.After(quitRetry):
		case <-closed:
			return
		}
	}
}

// oneQuitAtATime refuses a request to quit while another is under way. A signal ends the context and
// is also caught by Wails, and GTK crashes when two threads end its loop together.
func oneQuitAtATime() func() (prevent bool) {
	var quitting atomic.Bool
	return func() bool {
		if quitting.Swap(true) {
			return true
		}
		time.AfterFunc(quitRetry, func() { quitting.Store(false) })
		return false
	}
}
