//go:build production || dev

package desktop

/*
#cgo pkg-config: gtk+-3.0
#include <stdlib.h>
#include <gtk/gtk.h>

// relabel gives each menu item under a widget the next of the labels.
static void relabel(GtkWidget *widget, gpointer next) {
	gchar ***labels = next;
	if (GTK_IS_MENU_ITEM(widget)) {
		if (GTK_IS_SEPARATOR_MENU_ITEM(widget) || **labels == NULL) return;
		gtk_menu_item_set_label(GTK_MENU_ITEM(widget), *(*labels)++);
		widget = gtk_menu_item_get_submenu(GTK_MENU_ITEM(widget));
	}
	if (GTK_IS_MENU_SHELL(widget)) gtk_container_foreach(GTK_CONTAINER(widget), relabel, next);
}

static void find_bar(GtkWidget *widget, gpointer labels) {
	if (GTK_IS_MENU_BAR(widget)) relabel(widget, &labels);
	else if (GTK_IS_WINDOW(widget) || GTK_IS_BOX(widget)) gtk_container_foreach(GTK_CONTAINER(widget), find_bar, labels);
}

static gboolean relabel_now(gpointer labels) {
	GList *windows = gtk_window_list_toplevels();
	g_list_foreach(windows, (GFunc)find_bar, labels);
	g_list_free(windows);
	g_strfreev(labels);
	return G_SOURCE_REMOVE;
}

static void relabel_soon(const char *lines) { g_idle_add(relabel_now, g_strsplit(lines, "\n", -1)); }
*/
import "C"

import (
	"context"
	"strings"
	"unsafe"

	"github.com/wailsapp/wails/v2/pkg/menu"
)

// replaceMenus changes only the labels of the bar that is there. On Linux, Wails never shows a second bar,
// and forgets the items of the first, so that a click on one ends the process.
func replaceMenus(_ context.Context, bar *menu.Menu) {
	lines := C.CString(strings.Join(labelsOf(bar), "\n"))
	defer C.free(unsafe.Pointer(lines))
	C.relabel_soon(lines)
}

func labelsOf(m *menu.Menu) (labels []string) {
	for _, item := range m.Items {
		if !item.IsSeparator() {
			labels = append(labels, item.Label)
		}
		if item.SubMenu != nil {
			labels = append(labels, labelsOf(item.SubMenu)...)
		}
	}
	return labels
}
