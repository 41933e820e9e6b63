package service

import (
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/warehouse"
)

var warehouseMethods = []Method{
	method("testWarehouse", (*Service).TestWarehouse),
	method("previewWarehouse", (*Service).PreviewWarehouse),
	method("attachWarehouse", (*Service).AttachWarehouse),
	method("warehouses", (*Service).Warehouses),
	method("refreshWarehouse", (*Service).RefreshWarehouse),
	method("detachWarehouse", (*Service).DetachWarehouse),
}

// RefreshRequest names an attached dataset, and any roles to correct in it.
type RefreshRequest struct {
	Dataset string                  `json:"dataset"`
	Roles   map[string]dataset.Role `json:"roles,omitempty"`
}

// TestWarehouse logs in to a server, and returns the tables that can be read there.
func (s *Service) TestWarehouse(ctx context.Context, a warehouse.Attachment) ([]string, error) {
	return warehouse.Tables(ctx, s.current().datasets, a)
}

// PreviewWarehouse says how a table's columns would be read. It reads no row, and changes nothing.
func (s *Service) PreviewWarehouse(ctx context.Context, a warehouse.Attachment) (*dataset.Dataset, error) {
	return warehouse.Preview(ctx, s.current().datasets, a)
}

// AttachWarehouse makes a dataset of a table that stays on its server.
func (s *Service) AttachWarehouse(ctx context.Context, a warehouse.Attachment) (attached dataset.Attached, err error) {
	_, err = s.changeData(func(store *dataset.Store) error {
		attached, err = warehouse.Attach(ctx, store, a)
		return err
	})
	return attached, err
}

// Warehouses returns the attached datasets as they were last counted. It contacts no server.
func (s *Service) Warehouses(ctx context.Context, _ None) ([]*dataset.Dataset, error) {
	all, err := s.Datasets(ctx, None{})
	return slices.DeleteFunc(append([]*dataset.Dataset{}, all...), func(d *dataset.Dataset) bool { return d.Remote == nil }), err
}

// RefreshWarehouse reads an attached table's columns, and counts all its rows, again.
func (s *Service) RefreshWarehouse(ctx context.Context, r RefreshRequest) (attached dataset.Attached, err error) {
	_, err = s.changeData(func(store *dataset.Store) error {
		attached, err = warehouse.Refresh(ctx, store, r.Dataset, r.Roles)
		return err
	})
	return attached, err
}

// DetachWarehouse removes an attached dataset, and its password if no other needs it.
func (s *Service) DetachWarehouse(ctx context.Context, r DatasetRequest) (None, error) {
	return s.changeData(func(store *dataset.Store) error { return warehouse.Detach(ctx, store, r.Dataset) })
}

// attached reports whether a dataset is in a warehouse.
func (d *desk) attached(ctx context.Context, name string) bool {
	catalog, err := d.datasets.Current(ctx)
	return err == nil && catalog.Dataset(name) != nil && catalog.Dataset(name).Remote != nil
}

// catchUp brings the attached dataset that pick returns, if any, up to date for work that is not a run.
func (d *desk) catchUp(ctx context.Context, pick func(*dataset.Catalog) *dataset.Dataset) error {
	catalog, err := d.datasets.Current(ctx)
	if err != nil {
		return err
	}
	return warehouse.CatchUp(ctx, d.datasets, pick(catalog))
}

func readingsIn(c *dataset.Catalog) *dataset.Dataset { return c.OfKind(dataset.TrafficMetrics) }
