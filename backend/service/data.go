package service

import (
	"context"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/progress"
)

// ImportRequest names the files to read.
type ImportRequest struct {
	Paths   []string        `json:"paths"`
	Options dataset.Options `json:"options,omitzero"`
}

// Imported is the result of an import, with a report for each sheet read.
type Imported struct {
	// Status is always "ok".
	Status string           `json:"status"`
	Files  []dataset.Report `json:"files"`
}

// DatasetRequest names a dataset.
type DatasetRequest struct {
	Dataset string `json:"dataset"`
}

// RoleRequest corrects the role of a column.
type RoleRequest struct {
	Dataset string       `json:"dataset"`
	Column  string       `json:"column"`
	Role    dataset.Role `json:"role"`
}

// VariantsRequest merges Labels into Into. With no Into it keeps them apart, and parts them again if they were merged.
type VariantsRequest struct {
	Dataset string   `json:"dataset"`
	Column  string   `json:"column"`
	Labels  []string `json:"labels"`
	Into    string   `json:"into,omitempty"`
}

// RepeatsRequest sets a dataset's repeated rows aside, or counts them again.
type RepeatsRequest struct {
	Dataset string `json:"dataset"`
	Aside   bool   `json:"aside"`
}

// RenameDatasetRequest gives a dataset another title.
type RenameDatasetRequest struct {
	Dataset string `json:"dataset"`
	Title   string `json:"title"`
}

// PreviewImport says how files would be read, and changes nothing.
func (s *Service) PreviewImport(ctx context.Context, r ImportRequest) ([]dataset.Preview, error) {
	return s.current().datasets.Preview(ctx, r.Paths, r.Options)
}

// Import reads files into the workspace, all or none.
func (s *Service) Import(ctx context.Context, r ImportRequest) (Imported, error) {
	var reports []dataset.Report
	if _, err := s.changeData(func(store *dataset.Store) (err error) {
		reports, err = store.Import(ctx, r.Paths, r.Options, progress.Of(ctx))
		return err
	}); err != nil {
		return Imported{}, err
	}
	return Imported{Status: "ok", Files: reports}, nil
}

// Datasets describes the workspace's data, oldest first.
func (s *Service) Datasets(ctx context.Context, _ None) ([]*dataset.Dataset, error) {
	catalog, err := s.current().datasets.Current(ctx)
	if err != nil {
		return nil, err
	}
	return catalog.Datasets, nil
}

// Imports returns a dataset's history, latest first.
func (s *Service) Imports(ctx context.Context, r DatasetRequest) ([]dataset.Import, error) {
	return s.current().datasets.Imports(ctx, r.Dataset)
}

// UndoImport takes back a dataset's latest import.
func (s *Service) UndoImport(ctx context.Context, r DatasetRequest) (None, error) {
	return s.changeData(func(store *dataset.Store) error { return store.Undo(ctx, r.Dataset, progress.Of(ctx)) })
}

// SetRole corrects the role of a column.
func (s *Service) SetRole(ctx context.Context, r RoleRequest) (None, error) {
	if s.current().attached(ctx, r.Dataset) {
		_, err := s.RefreshWarehouse(ctx, RefreshRequest{Dataset: r.Dataset, Roles: map[string]dataset.Role{r.Column: r.Role}})
		return None{}, err
	}
	return s.changeData(func(store *dataset.Store) error {
		return store.SetRole(ctx, r.Dataset, r.Column, r.Role, progress.Of(ctx))
	})
}

// SettleVariants merges near-identical values, or keeps them apart.
func (s *Service) SettleVariants(ctx context.Context, r VariantsRequest) (None, error) {
	return s.changeData(func(store *dataset.Store) error {
		return store.SettleVariants(ctx, r.Dataset, r.Column, r.Labels, r.Into)
	})
}

// SetAsideRepeats leaves repeated rows out of answers, or counts them again.
func (s *Service) SetAsideRepeats(ctx context.Context, r RepeatsRequest) (None, error) {
	return s.changeData(func(store *dataset.Store) error { return store.SetAsideRepeats(ctx, r.Dataset, r.Aside) })
}

// RenameDataset gives a dataset another title.
func (s *Service) RenameDataset(ctx context.Context, r RenameDatasetRequest) (None, error) {
	return s.changeData(func(store *dataset.Store) error { return store.Rename(ctx, r.Dataset, r.Title) })
}

// RemoveDataset deletes a dataset and its originals.
func (s *Service) RemoveDataset(ctx context.Context, r DatasetRequest) (None, error) {
	if s.current().attached(ctx, r.Dataset) {
		return s.DetachWarehouse(ctx, r)
	}
	return s.changeData(func(store *dataset.Store) error { return store.Remove(ctx, r.Dataset) })
}

// changeData refuses in the sample workspace, so that nobody's real data ends up beside made-up rows and a fixed clock.
func (s *Service) changeData(change func(*dataset.Store) error) (None, error) {
	d := s.current()
	if d.sample {
		return None{}, message.Fail("import.sample")
	}
	return None{}, change(d.datasets)
}
