//go:build production || dev

package desktop

import (
	"context"
	"os"
	"path/filepath"
	goruntime "runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"luzheng/app/bridge"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/service"
)

// Window is what the page can call. Its other half is frontend/src/api/desktop.ts.
//
// Everything goes through these bindings and events: Wails's asset server buffers replies on Windows,
// and a request to it with a file for a body kills the process on Linux.
type Window struct {
	service *service.Service
	calls   *bridge.Calls
	// app is Wails's context, set before started is closed.
	app     context.Context
	started chan struct{}

	// shown is set once the page has loaded.
	shown atomic.Bool

	mu    sync.Mutex
	state state
}

func (w *Window) context(lang message.Lang) context.Context {
	<-w.started
	return message.WithLang(w.app, lang)
}

// Call runs a service method on JSON input. Its progress is sent as events, numbered since they can arrive out of order.
func (w *Window) Call(id string, lang message.Lang, method, input string) bridge.Outcome {
	ctx := w.context(lang)
	runtime.ResetSignalHandlers() // WebKit replaces them, after which a nil pointer would end the process
	var ordinal atomic.Int64
	reporting := progress.With(ctx, func(step progress.Progress) {
		runtime.EventsEmit(ctx, "progress:"+id, ordinal.Add(1), step)
	})
	result, err := w.calls.Run(reporting, id, method, []byte(input))
	return bridge.OutcomeOf(ctx, result, err)
}

// Cancel asks a call to stop.
func (w *Window) Cancel(id string) { w.calls.Cancel(id) }

// PickFiles gives the paths of the tables, documents and pictures that the user chooses.
func (w *Window) PickFiles(lang message.Lang) bridge.Outcome {
	ctx := w.context(lang)
	paths, err := runtime.OpenMultipleFilesDialog(ctx, openDialog(lang, "desktop.importable", tablePatterns+";"+documentPatterns+";"+picturePatterns))
	return bridge.OutcomeOf(ctx, paths, err)
}

// PickPictures gives the paths of the pictures that the user chooses.
func (w *Window) PickPictures(lang message.Lang) bridge.Outcome {
	ctx := w.context(lang)
	paths, err := runtime.OpenMultipleFilesDialog(ctx, openDialog(lang, "desktop.pictures", picturePatterns))
	return bridge.OutcomeOf(ctx, paths, err)
}

// PickDocument gives the path of one document, or "" if the user cancels.
func (w *Window) PickDocument(lang message.Lang) bridge.Outcome {
	ctx := w.context(lang)
	path, err := runtime.OpenFileDialog(ctx, openDialog(lang, "desktop.documents", documentPatterns))
	return bridge.OutcomeOf(ctx, path, err)
}

// PickBackup gives the path of a backup, or "" if the user cancels.
func (w *Window) PickBackup(lang message.Lang) bridge.Outcome {
	ctx, dialog := w.context(lang), openDialog(lang, "desktop.backups", "*.zip")
	dialog.Title = message.New("desktop.pick_backup").Text(lang)
	path, err := runtime.OpenFileDialog(ctx, dialog)
	return bridge.OutcomeOf(ctx, path, err)
}

// PickFolder gives the path of a folder to import, or "" if the user cancels.
func (w *Window) PickFolder(lang message.Lang) bridge.Outcome {
	return w.PickPlace(lang, message.New("desktop.pick_folder").Text(lang))
}

// PickPlace gives the path of a folder for the purpose in the dialog's title, or "" if the user cancels.
func (w *Window) PickPlace(lang message.Lang, title string) bridge.Outcome {
	ctx := w.context(lang)
	dialog := runtime.OpenDialogOptions{Title: title, CanCreateDirectories: true}
	// GTK starts in its list of recent files, where it accepts no typed path and makes no folder.
	if home, err := os.UserHomeDir(); goruntime.GOOS == "linux" && err == nil {
		if _, err := os.Stat(home); err == nil {
			dialog.DefaultDirectory = home
		}
	}
	path, err := runtime.OpenDirectoryDialog(ctx, dialog)
	return bridge.OutcomeOf(ctx, path, err)
}

const (
	tablePatterns    = "*.xlsx;*.xls;*.csv;*.tsv"
	documentPatterns = "*.docx;*.pdf;*.md;*.txt"
	picturePatterns  = "*.jpg;*.jpeg;*.jfif;*.png;*.webp;*.heic;*.heif;*.gif;*.bmp;*.tif;*.tiff"
)

func openDialog(lang message.Lang, filter, patterns string) runtime.OpenDialogOptions {
	return runtime.OpenDialogOptions{
		Title: message.New("desktop.pick").Text(lang),
		Filters: []runtime.FileFilter{
			// GTK matches patterns by case.
			{DisplayName: message.New(filter).Text(lang), Pattern: patterns + ";" + strings.ToUpper(patterns)},
			{DisplayName: message.New("desktop.all_files").Text(lang), Pattern: "*.*"},
		},
	}
}

// SaveFile writes a file where the user chooses. Its result is the name that the file got, or "" if she cancels.
func (w *Window) SaveFile(lang message.Lang, file service.File) bridge.Outcome {
	ctx := w.context(lang)
	extension := filepath.Ext(file.Name)
	path, err := runtime.SaveFileDialog(ctx, runtime.SaveDialogOptions{
		Title:                message.New("desktop.save").Text(lang),
		DefaultFilename:      file.Name,
		Filters:              []runtime.FileFilter{{DisplayName: "*" + extension, Pattern: "*" + extension}},
		CanCreateDirectories: true,
	})
	var name string
	if err == nil && path != "" {
		name, err = save(path, extension, file.Data)
	}
	return bridge.OutcomeOf(ctx, name, err)
}
