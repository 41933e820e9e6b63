package service

import (
	"context"

	"luzheng/backend/dataset"
	"luzheng/backend/photo/album"
	"luzheng/backend/workspace"
	sampledata "luzheng/sample-data"
)

// sampleParts are known by a kind of table that each has.
var sampleParts = []struct {
	kind  dataset.Kind
	write func(folder string) ([]string, error)
}{
	{dataset.Cases, sampledata.WriteLedger},
	{dataset.TrafficMetrics, sampledata.WriteTraffic},
}

// fillWithSample gives the workspace what it lacks of the sample.
func (d *desk) fillWithSample(ctx context.Context) error {
	if err := d.importSampleTables(ctx); err != nil {
		return err
	}
	return d.addSamplePictures(ctx)
}

// addSamplePictures adds the drawings unless the last is there, so an opening that was stopped is finished by the next.
func (d *desk) addSamplePictures(ctx context.Context) error {
	photos, last := album.Of(d.ws), sampledata.Pictures[len(sampledata.Pictures)-1]
	if page, err := photos.List(ctx, album.Filter{Search: last.Name}, 0, 1); err != nil || page.Total > 0 {
		return err
	}
	for _, picture := range sampledata.Pictures {
		file, err := picture.Content()
		if err != nil {
			return err
		}
		added, err := photos.AddDrawn(ctx, picture.Name, file)
		if err != nil {
			return err
		}
		if err := photos.Link(ctx, added.ID, picture.Case); err != nil {
			return err
		}
	}
	return nil
}

// importSampleTables imports the tables that the workspace lacks, as a user would: all of them or none.
func (d *desk) importSampleTables(ctx context.Context) error {
	catalog, err := d.datasets.Current(ctx)
	if err != nil {
		return err
	}
	scratch, err := workspace.NewScratch()
	if err != nil {
		return err
	}
	defer scratch.Remove()
	var paths []string
	for _, part := range sampleParts {
		if catalog.Dataset(string(part.kind)) != nil {
			continue
		}
		written, err := part.write(scratch.Dir)
		if err != nil {
			return err
		}
		paths = append(paths, written...)
	}
	if len(paths) > 0 {
		_, err = d.datasets.Import(ctx, paths, dataset.Options{}, nil)
	}
	return err
}
