//go:build (production || dev) && !linux

package desktop

import "github.com/wailsapp/wails/v2/pkg/runtime"

var replaceMenus = runtime.MenuSetApplicationMenu
