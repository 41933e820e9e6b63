//go:build production || dev

package desktop

import (
	"context"
	"path/filepath"
	"sync/atomic"

	"github.com/wailsapp/wails/v2/pkg/runtime"

	"luzheng/app/bridge"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/service"
)

// Window is what the page can call. Its other half is frontend/src/api/transport.ts.
//
// Everything goes through these bindings and events: Wails's asset server buffers replies on Windows,
// and a request to it with a file for a body kills the process on Linux.
type Window struct {
	calls *bridge.Calls
	// app is Wails's context, set before started is closed.
	app     context.Context
	started chan struct{}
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
	reporting := service.WithProgress(ctx, func(progress dataset.Progress) {
		runtime.EventsEmit(ctx, "progress:"+id, ordinal.Add(1), progress)
	})
	result, err := w.calls.Run(reporting, id, method, []byte(input))
	return bridge.OutcomeOf(ctx, result, err)
}

// Cancel asks a call to stop.
func (w *Window) Cancel(id string) { w.calls.Cancel(id) }

// PickFiles gives the paths that the user chooses.
func (w *Window) PickFiles(lang message.Lang) bridge.Outcome {
	ctx := w.context(lang)
	paths, err := runtime.OpenMultipleFilesDialog(ctx, runtime.OpenDialogOptions{
		Title: message.New("desktop.pick").Text(lang),
		Filters: []runtime.FileFilter{
			// GTK matches patterns by case.
			{DisplayName: message.New("desktop.tables").Text(lang), Pattern: "*.xlsx;*.xls;*.csv;*.tsv;*.txt;*.XLSX;*.XLS;*.CSV;*.TSV;*.TXT"},
			{DisplayName: message.New("desktop.all_files").Text(lang), Pattern: "*.*"},
		},
	})
	return bridge.OutcomeOf(ctx, paths, err)
}

// SaveFile writes a file where the user chooses. Its result is false if she cancels.
func (w *Window) SaveFile(lang message.Lang, file service.File) bridge.Outcome {
	ctx := w.context(lang)
	extension := filepath.Ext(file.Name)
	path, err := runtime.SaveFileDialog(ctx, runtime.SaveDialogOptions{
		Title:                message.New("desktop.save").Text(lang),
		DefaultFilename:      file.Name,
		Filters:              []runtime.FileFilter{{DisplayName: "*" + extension, Pattern: "*" + extension}},
		CanCreateDirectories: true,
	})
	if err == nil && path != "" {
		err = save(path, extension, file.Data)
	}
	return bridge.OutcomeOf(ctx, path != "", err)
}
