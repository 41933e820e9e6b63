package album

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/picture"
	"luzheng/backend/progress"
	"luzheng/backend/workspace"
)

// MostArrivals is the most files of one drop. More is a wrong folder, such as a whole disk.
const MostArrivals = 20_000

var extensions = []string{".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".gif", ".bmp", ".tif", ".tiff"}

// Arrival is what became of one file.
type Arrival struct {
	// Name is the file's, with personal values as tokens.
	Name  string
	Photo photo.Photo
	// Fresh is false if the file was in the album already.
	Fresh bool
	Fault error
}

// Receive adds a file that has no path, such as a pasted picture.
func (a Album) Receive(ctx context.Context, name string, file []byte) (arrival Arrival) {
	if arrival.Name, arrival.Fault = a.masked(ctx, name); arrival.Fault == nil {
		arrival.Photo, arrival.Fresh, arrival.Fault = a.add(ctx, name, file)
	}
	return arrival
}

// Fetch adds the file at a path.
func (a Album) Fetch(ctx context.Context, path string) Arrival {
	file, fault := readFile(path)
	if fault == nil {
		return a.Receive(ctx, path, file)
	}
	name, err := a.masked(ctx, path)
	return Arrival{Name: name, Fault: errors.Join(fault, err)}
}

func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, message.Wrap(err, "album.no_file")
	case err != nil || !info.Mode().IsRegular():
		return nil, message.Wrap(err, "album.unreadable")
	case info.Size() > picture.MaxBytes:
		return nil, message.Fail("picture.heavy", picture.MaxBytes>>20)
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, message.Wrap(err, "album.unreadable")
	}
	return file, nil
}

// Gather lists the files that were named and the pictures in the folders that were named, and counts the folders'
// other files. Hidden ones are passed over in silence. A folder that cannot be read is listed, to fail as a file does.
func Gather(ctx context.Context, paths []string) (files []string, others int, err error) {
	for _, root := range paths {
		if root, err = filepath.Abs(root); err != nil {
			return nil, 0, err
		}
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			files = append(files, root)
			continue
		}
		err = fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, fault error) error {
			hidden := name != "." && strings.HasPrefix(d.Name(), ".")
			switch {
			case hidden && d.IsDir():
				return fs.SkipDir
			case hidden, fault == nil && d.IsDir():
			case fault == nil && !slices.Contains(extensions, strings.ToLower(filepath.Ext(name))):
				others++
			case len(files) == MostArrivals:
				return message.Fail("album.too_many", MostArrivals)
			default:
				files = append(files, filepath.Join(root, name))
			}
			return ctx.Err()
		})
		if err != nil {
			return nil, 0, err
		}
	}
	return files, others, nil
}

// Arriving returns the files that an earlier Admit was stopped before.
func (a Album) Arriving(ctx context.Context) ([]string, error) {
	return workspace.Collect(ctx, a.db.Read, func(rows *sql.Rows, path *string) error { return rows.Scan(path) }, "SELECT path FROM photo_arrivals ORDER BY number")
}

// Abandon forgets the files that are still arriving.
func (a Album) Abandon(ctx context.Context) error {
	return a.db.Exec(ctx, "DELETE FROM photo_arrivals")
}

// Admit adds files in order, with progress. It first notes them all, so that after a stop or a crash the rest are
// Arriving. A bad file is an Arrival with a fault; the error is for what would fail every file.
func (a Album) Admit(ctx context.Context, files []string) (arrivals []Arrival, err error) {
	err = a.db.Write(ctx, func(tx *sql.Tx) error {
		for _, path := range files {
			if _, err := tx.ExecContext(ctx, "INSERT OR IGNORE INTO photo_arrivals (path) VALUES (?)", path); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	report, stage := progress.Of(ctx), message.New("album.adding").Text(message.LangOf(ctx))
	for i, path := range files {
		arrival := a.Fetch(ctx, path)
		if ctx.Err() != nil && arrival.Fault != nil {
			return arrivals, ctx.Err()
		} else if arrival.Fault != nil && !isFilesFault(arrival.Fault) {
			return arrivals, arrival.Fault
		}
		arrivals = append(arrivals, arrival)
		if err := a.db.Exec(context.WithoutCancel(ctx), "DELETE FROM photo_arrivals WHERE path = ?", path); err != nil {
			return arrivals, err
		}
		report(progress.Progress{File: arrival.Name, Rows: i + 1, Done: float64(i+1) / float64(len(files)), Stage: stage})
	}
	return arrivals, nil
}

// isFilesFault tells a bad file from a full disk or a busy database.
func isFilesFault(err error) bool {
	id := message.Explain(err).ID
	return strings.HasPrefix(id, "picture.") || id == "album.no_file" || id == "album.unreadable"
}
