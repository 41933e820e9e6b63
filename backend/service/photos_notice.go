package service

import (
	"context"

	"luzheng/backend/message"
	"luzheng/backend/model"
)

// PictureNotice says where pictures go.
type PictureNotice struct {
	// Needed is true if there is a vision endpoint, and the user has not been told of this one.
	Needed bool `json:"needed"`
	// Endpoint is its address, and Local true if that is on this machine.
	Endpoint string `json:"endpoint,omitempty"`
	Local    bool   `json:"local,omitempty"`
	Text     string `json:"text,omitempty"`
}

// PictureNotice returns the notice that faces and plates go to the vision endpoint.
func (s *Service) PictureNotice(ctx context.Context, _ None) (notice PictureNotice, err error) {
	e, err := s.settings.Endpoint(model.Vision)
	if err != nil || e.Model == "" {
		return notice, nil //nolint:nilerr // no picture goes anywhere, and the Settings page reports a damaged file
	}
	notice = PictureNotice{Endpoint: e.BaseURL, Local: e.Local(), Text: message.New("album.notice", e.Host(), e.Model).Text(message.LangOf(ctx))}
	err = s.current().ws.Runs.Read.QueryRowContext(ctx, "SELECT NOT EXISTS (SELECT 1 FROM picture_notices WHERE endpoint = ?)", e.BaseURL).Scan(&notice.Needed)
	return notice, err
}

// AcceptNoticeRequest names the endpoint of the notice that was shown. The default is the one that is set now.
type AcceptNoticeRequest struct {
	Endpoint string `json:"endpoint,omitempty"`
}

// AcceptPictureNotice remembers that the user has been told of an endpoint.
func (s *Service) AcceptPictureNotice(ctx context.Context, r AcceptNoticeRequest) (None, error) {
	notice, err := s.PictureNotice(ctx, None{})
	switch {
	case err != nil || !notice.Needed:
		return None{}, err
	case r.Endpoint != "" && r.Endpoint != notice.Endpoint:
		return None{}, message.Fail("album.notice_outdated")
	}
	return None{}, s.current().ws.Runs.Exec(ctx, "INSERT OR IGNORE INTO picture_notices VALUES (?)", notice.Endpoint)
}
