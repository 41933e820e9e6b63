package main

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"

	"luzheng/backend/traffic/sumo"
)

// need is something that a Linux distribution provides.
type need struct {
	name    string
	present func(context.Context) bool
	// packages names what to install, by package manager.
	packages map[string]string
}

var (
	webKit = need{
		name: "a C compiler, GTK 3 and WebKitGTK 4.1",
		present: func(ctx context.Context) bool {
			_, err := output(ctx, "pkg-config", "--exists", "gtk+-3.0", "webkit2gtk-4.1")
			return err == nil && lookPath("gcc") != ""
		},
		packages: map[string]string{
			"apt-get": "gcc libc6-dev pkg-config libgtk-3-dev libwebkit2gtk-4.1-dev",
			"dnf":     "gcc pkgconf-pkg-config gtk3-devel webkit2gtk4.1-devel",
			"pacman":  "gcc pkgconf gtk3 webkit2gtk-4.1",
		},
	}
	chineseFont = need{
		name: "a Chinese font",
		present: func(ctx context.Context) bool {
			fonts, _ := output(ctx, "fc-list", ":lang=zh-cn")
			return fonts != ""
		},
		packages: map[string]string{
			"apt-get": "fontconfig fonts-noto-cjk",
			"dnf":     "fontconfig google-noto-sans-cjk-fonts",
			"pacman":  "fontconfig noto-fonts-cjk",
		},
	}
	browser = need{
		name:     "Chromium",
		present:  func(context.Context) bool { return chromium() != "" },
		packages: map[string]string{"apt-get": "chromium", "dnf": "chromium", "pacman": "chromium"},
	}
	simulator = need{
		name: "Eclipse SUMO",
		present: func(context.Context) bool {
			_, found := sumo.Find()
			return found
		},
		packages: map[string]string{"apt-get": "sumo"},
	}
	nsis = need{
		name:     "NSIS",
		present:  func(context.Context) bool { return makensis() != "" },
		packages: map[string]string{"apt-get": "nsis", "dnf": "mingw32-nsis", "pacman": "nsis"},
	}
	debianTools = need{
		name:     "Debian's packaging tools",
		present:  func(context.Context) bool { return lookPath("dpkg-shlibdeps") != "" },
		packages: map[string]string{"apt-get": "dpkg-dev"},
	}
	virtualScreen = need{
		name: "Xvfb, xdotool and xclip",
		present: func(context.Context) bool {
			return lookPath("Xvfb") != "" && lookPath("xdotool") != "" && lookPath("xclip") != ""
		},
		packages: map[string]string{
			"apt-get": "xvfb xdotool xclip",
			"dnf":     "xorg-x11-server-Xvfb xdotool xclip",
			"pacman":  "xorg-server-xvfb xdotool xclip",
		},
	}
)

// chromium finds a browser for the browser tests. Windows always has Edge, which is one.
func chromium() string {
	return lookPath(os.Getenv("LUZHENG_CHROMIUM"), "chromium", "chromium-browser", "google-chrome",
		"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
		os.Getenv("ProgramFiles(x86)")+`\Microsoft\Edge\Application\msedge.exe`)
}

func makensis() string {
	return lookPath("makensis", os.Getenv("ProgramFiles(x86)")+`\NSIS\makensis.exe`)
}

func onDebian() bool { return runtime.GOOS == "linux" && lookPath("apt-get") != "" }

var packageManagers = []struct {
	name             string
	refresh, install string
}{
	{"apt-get", "apt-get update", "env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends"},
	{"dnf", "", "dnf install -y"},
	{"pacman", "", "pacman -S --needed --noconfirm"},
}

// provide installs those of the needs that are missing. Windows and macOS come with a web view and fonts.
func provide(ctx context.Context, needs ...need) error {
	if runtime.GOOS != "linux" {
		return nil
	}
	needs = slices.DeleteFunc(needs, func(n need) bool { return n.present(ctx) })
	if len(needs) == 0 {
		return nil
	}
	for _, manager := range packageManagers {
		if lookPath(manager.name) == "" {
			continue
		}
		install := manager.install
		for _, n := range needs {
			install += " " + n.packages[manager.name]
		}
		if manager.refresh != "" {
			_ = asRoot(manager.refresh).run(ctx) // one broken source fails this, and the others may still serve
		}
		if err := asRoot(install).run(ctx); err != nil {
			return fmt.Errorf("could not install %s: %w", names(needs), err)
		}
		return nil
	}
	return fmt.Errorf("install %s with your distribution's package manager, then run this again", names(needs))
}

func names(needs []need) string {
	all := make([]string, len(needs))
	for i, n := range needs {
		all[i] = n.name
	}
	return strings.Join(all, "; ")
}

func asRoot(line string) command {
	if os.Geteuid() != 0 {
		line = "sudo " + line
	}
	return cmd(strings.Fields(line)...)
}
