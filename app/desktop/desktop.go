//go:build production || dev

package desktop

import (
	"context"
	_ "embed"
	"os"
	"path/filepath"

	"github.com/wailsapp/wails/v2"
	"github.com/wailsapp/wails/v2/pkg/options"
	"github.com/wailsapp/wails/v2/pkg/options/assetserver"
	"github.com/wailsapp/wails/v2/pkg/options/linux"
	"github.com/wailsapp/wails/v2/pkg/options/mac"
	"github.com/wailsapp/wails/v2/pkg/options/windows"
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
	window := &Window{calls: bridge.New(svc), started: make(chan struct{})}
	defer window.calls.Close()
	closed := make(chan struct{})
	defer close(closed)

	return wails.Run(&options.App{
		Title: message.New("desktop.title").Text(message.Chinese),
		// With its frame this fits above the taskbar of a 1366 x 768 screen.
		Width: 1280, Height: 690,
		MinWidth: 900, MinHeight: 540,
		BackgroundColour: options.NewRGB(255, 255, 255),
		AssetServer:      &assetserver.Options{Assets: frontend.Files(), Middleware: confine},
		DragAndDrop:      &options.DragAndDrop{EnableFileDrop: true},
		// Many users copy and paste with the mouse alone.
		EnableDefaultContextMenu: true,
		Bind:                     []any{window},
		OnStartup: func(app context.Context) {
			window.app = app
			close(window.started)
			go func() {
				select {
				case <-ctx.Done():
					runtime.Quit(app)
				case <-closed:
				}
			}()
		},
		// With acceleration some Linux graphics drivers leave the window blank.
		Linux:   &linux.Options{Icon: icon, ProgramName: "luzheng", WebviewGpuPolicy: linux.WebviewGpuPolicyNever},
		Mac:     &mac.Options{}, // without it the zoom button is disabled
		Windows: &windows.Options{WebviewBrowserPath: fixedWebView()},
	})
}

// fixedWebView returns the folder webview2 beside the program, or "" if there is none. WebView2's
// installer needs the internet, so a Windows machine with neither gets a copy of the runtime there.
func fixedWebView() string {
	program, err := os.Executable()
	if err != nil {
		return ""
	}
	dir := filepath.Join(filepath.Dir(program), "webview2")
	if _, err := os.Stat(filepath.Join(dir, "msedgewebview2.exe")); err != nil {
		return ""
	}
	return dir
}
