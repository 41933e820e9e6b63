//go:build production || dev

package desktop

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/wailsapp/wails/v2/pkg/options/windows"

	"luzheng/backend/message"
)

// windowsOptions says where WebView2 and its files are, and what to tell a user who lacks it.
func windowsOptions(lang message.Lang) *windows.Options {
	say := func(key string) string { return message.New("webview2." + key).Text(lang) }
	title := message.New("desktop.title").Text(lang)
	chosen := &windows.Options{
		WebviewBrowserPath: fixedWebView(),
		Messages: &windows.Messages{
			MissingRequirements: title, Error: title,
			InstallationRequired: say("missing"), UpdateRequired: say("missing"),
			Webview2NotInstalled: say("offline"), FailedToInstall: say("offline"),
			InvalidFixedWebview2: say("bad_folder"), WebView2ProcessCrash: say("crashed"),
		},
	}
	// By default the cache is in the roaming profile, in a folder named for the program's file.
	if local, err := os.UserCacheDir(); err == nil {
		chosen.WebviewUserDataPath = filepath.Join(local, "luzheng", "webview")
	}
	return chosen
}

// fixedWebView finds the runtime in the folder webview2 beside the program, or gives "". A machine with neither
// WebView2 nor the internet gets a copy there. Microsoft's archive unpacks into a folder of its own.
func fixedWebView() string {
	program, err := os.Executable()
	if err != nil {
		return ""
	}
	dir := filepath.Join(filepath.Dir(program), "webview2")
	for _, pattern := range []string{"msedgewebview2.exe", "*/msedgewebview2.exe"} {
		if found, _ := fs.Glob(os.DirFS(dir), pattern); len(found) > 0 {
			return filepath.Join(dir, filepath.Dir(found[len(found)-1]))
		}
	}
	return ""
}
