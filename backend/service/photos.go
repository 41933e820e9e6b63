package service

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/journal"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/query"
)

var photoMethods = []Method{
	method("pictureFolders", (*Service).PictureFolders),
	method("addPhotos", (*Service).AddPhotos),
	method("abandonPhotos", (*Service).AbandonPhotos),
	method("photos", (*Service).Photos),
	method("photo", (*Service).Photo),
	method("photoImage", (*Service).PhotoImage),
	method("linkPhoto", (*Service).LinkPhoto),
	method("removePhoto", (*Service).RemovePhoto),
	method("assessPhotos", (*Service).AssessPhotos),
	method("decide", (*Service).Decide),
	method("reviewPhoto", (*Service).ReviewPhoto),
	method("exportAssessment", (*Service).ExportAssessment),
	method("evidencePack", (*Service).EvidencePack),
	method("pictureNotice", (*Service).PictureNotice),
	method("acceptPictureNotice", (*Service).AcceptPictureNotice),
}

const defaultPhotos, mostPhotos = 60, 500

// PhotosRequest asks for a page of the album.
type PhotosRequest struct {
	Filter album.Filter `json:"filter,omitzero"`
	Offset int          `json:"offset,omitempty"`
	Limit  int          `json:"limit,omitempty"`
}

// Photos lists photos with their thumbnails.
func (s *Service) Photos(ctx context.Context, r PhotosRequest) (page album.Page, err error) {
	d := s.current()
	if r.Limit <= 0 {
		r.Limit = defaultPhotos
	}
	if r.Filter.Search, err = d.agent.Mask(ctx, r.Filter.Search); err != nil {
		return page, err
	}
	return album.Of(d.ws).List(ctx, r.Filter, r.Offset, min(r.Limit, mostPhotos))
}

// PhotoName names a photo.
type PhotoName struct {
	ID string `json:"id"`
}

// PhotoFile is all that the album has on a photo.
type PhotoFile struct {
	// Study holds the latest proposed assessment, if there is one, and TraceID is its run.
	Study   photo.Study `json:"study"`
	TraceID string      `json:"trace_id,omitempty"`
	// Reviews come oldest first. The last one stands.
	Reviews []photo.Review `json:"reviews"`
	// Journal has its links to cases and its unmasked exports.
	Journal []journal.Entry `json:"journal"`
}

// Photo returns a photo with its proposed assessment and its reviews.
func (s *Service) Photo(ctx context.Context, r PhotoName) (PhotoFile, error) {
	return s.current().photoFile(ctx, r.ID)
}

func (d *desk) photoFile(ctx context.Context, id string) (file PhotoFile, err error) {
	photos := album.Of(d.ws)
	p, err := photos.Photo(ctx, id)
	if err != nil {
		return file, err
	}
	if file.Study, file.TraceID, err = photos.Study(ctx, p, ""); err != nil {
		return file, err
	}
	if file.Reviews, err = photos.Reviews(ctx, p.ID); err != nil {
		return file, err
	}
	file.Journal, err = journal.Of(d.ws).On(ctx, p.ID)
	return file, err
}

// PhotoImageRequest asks for a photo's picture.
type PhotoImageRequest struct {
	ID string `json:"id"`
	// Size is the longest side in pixels. 320 and the default, 1,800, are ready; a larger one is made from the original.
	Size int `json:"size,omitempty"`
}

// PhotoImage returns a photo as an upright JPEG with no metadata.
func (s *Service) PhotoImage(ctx context.Context, r PhotoImageRequest) (File, error) {
	const largest = 8192
	if r.Size <= 0 {
		r.Size = album.Large
	}
	data, err := album.Of(s.current().ws).Reduced(ctx, r.ID, min(r.Size, largest))
	return File{Name: r.ID + ".jpg", Data: data}, err
}

// LinkPhotoRequest ties a photo to a case of the ledger, or with no case to none.
type LinkPhotoRequest struct {
	ID   string `json:"id"`
	Case string `json:"case"`
	By   string `json:"by,omitempty"`
}

// LinkPhoto links a photo to a case, and notes the change in the journal.
func (s *Service) LinkPhoto(ctx context.Context, r LinkPhotoRequest) (PhotoFile, error) {
	d := s.current()
	p, err := album.Of(d.ws).Photo(ctx, r.ID)
	if err != nil {
		return PhotoFile{}, err
	}
	number, err := d.caseNumber(ctx, r.Case)
	if err == nil {
		err = d.link(ctx, p, number, r.By)
	}
	if err != nil {
		return PhotoFile{}, err
	}
	return d.photoFile(ctx, p.ID)
}

func (d *desk) link(ctx context.Context, p photo.Photo, number, by string) error {
	if number == p.Case {
		return nil
	}
	if err := album.Of(d.ws).Link(ctx, p.ID, number); err != nil {
		return err
	}
	change := message.New("album.linked", number)
	if number == "" {
		change = message.New("album.unlinked", p.Case)
	}
	return d.note(context.WithoutCancel(ctx), p.ID, change.Text(message.LangOf(ctx)), by)
}

// caseNumber returns a case's number as the ledger spells it. An empty one stays empty.
func (d *desk) caseNumber(ctx context.Context, typed string) (string, error) {
	if typed = strings.TrimSpace(typed); typed == "" {
		return "", nil
	}
	catalog, err := d.datasets.Current(ctx)
	if err != nil {
		return "", err
	}
	fault := message.Fail("album.no_ledger")
	for _, ledger := range catalog.Datasets {
		column := ledger.Field(dataset.FieldNumber)
		if ledger.Kind != dataset.Cases || column == nil {
			continue
		}
		table, err := d.records(ctx, BrowseRequest{Query: query.Query{
			Dataset: ledger.Name, Columns: []string{column.Name}, Limit: 1,
			Filters: []query.Filter{{Column: column.Name, Values: slices.Compact([]string{typed, strings.ToUpper(typed)})}},
		}})
		if err != nil {
			return "", err
		}
		if len(table.Rows) > 0 {
			spelt, _ := table.Rows[0][0].(string)
			return cmp.Or(spelt, typed), nil
		}
		fault = message.Fail("album.no_case", typed)
	}
	return "", fault
}

// RemovePhoto deletes a photo that nobody has reviewed.
func (s *Service) RemovePhoto(ctx context.Context, r PhotoName) (None, error) {
	return None{}, album.Of(s.current().ws).Remove(ctx, r.ID)
}
