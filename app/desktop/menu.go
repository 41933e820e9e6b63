//go:build production || dev

package desktop

import (
	"context"
	goruntime "runtime"
	"strings"

	"github.com/wailsapp/wails/v2/pkg/menu"
	"github.com/wailsapp/wails/v2/pkg/menu/keys"
	"github.com/wailsapp/wails/v2/pkg/runtime"

	"luzheng/backend/message"
	"luzheng/backend/service"
)

// Speak puts the title and the menus in the page's language.
func (w *Window) Speak(lang message.Lang) {
	ctx, changed := w.context(lang), false
	w.remember(func(s *state) { changed, s.Lang = s.Lang != lang, lang })
	if changed {
		runtime.WindowSetTitle(ctx, message.New("desktop.title").Text(lang))
		replaceMenus(ctx, w.menuBar(lang))
	}
}

// menuBar adds the system's own menus on a Mac, where copy and paste work only through the Edit menu.
func (w *Window) menuBar(lang message.Lang) *menu.Menu {
	bar, mac := menu.NewMenu(), goruntime.GOOS == "darwin"
	if mac {
		bar.Append(menu.AppMenu())
	}
	menus, _ := w.service.Menus(message.WithLang(context.Background(), lang), service.None{}) // it cannot fail
	for i, m := range menus {
		items := bar.AddSubmenu(m.Label)
		for _, item := range m.Items {
			if mac && item.Command == service.Quit {
				continue
			}
			if item.Apart {
				items.AddSeparator()
			}
			shortcut, _ := keys.Parse(strings.Replace(item.Keys, "Ctrl", "CmdOrCtrl", 1)) // nil for an item that has none
			items.AddText(item.Label, shortcut, func(*menu.CallbackData) { go w.obey(item.Command) })
		}
		if mac && i == 0 {
			bar.Append(menu.EditMenu())
		}
	}
	return bar
}

func (w *Window) obey(command service.MenuCommand) {
	switch <-w.started; {
	case command == service.Quit:
		runtime.Quit(w.app)
	case command != service.FullScreen:
		runtime.EventsEmit(w.app, "menu", command)
	case runtime.WindowIsFullscreen(w.app):
		runtime.WindowUnfullscreen(w.app)
	default:
		runtime.WindowFullscreen(w.app)
	}
}
