package service

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"luzheng/backend/answer"
	"luzheng/backend/journal"
	"luzheng/backend/message"
)

// issuerSubject heads the journal's entries that name the workspace's unit. The last one stands.
const issuerSubject = "#issuer"

const longestIssuer = 60

// Issuer is the unit whose name closes the workspace's documents. It is empty until someone sets it.
type Issuer struct {
	Name string `json:"name"`
}

// Issuer returns the workspace's unit.
func (s *Service) Issuer(ctx context.Context, _ None) (Issuer, error) { return s.current().issuer(ctx) }

func (d *desk) issuer(ctx context.Context) (Issuer, error) {
	entries, err := journal.Of(d.ws).On(ctx, issuerSubject)
	if len(entries) == 0 {
		return Issuer{}, err
	}
	return Issuer{entries[len(entries)-1].Text}, err
}

// SetIssuer names the workspace's unit. A document that has an issuer of its own keeps it.
func (s *Service) SetIssuer(ctx context.Context, r Issuer) (Issuer, error) {
	if r.Name = strings.Join(strings.Fields(r.Name), " "); utf8.RuneCountInString(r.Name) > longestIssuer {
		return Issuer{}, message.Fail("shelf.long_issuer", longestIssuer)
	}
	return r, s.current().note(ctx, issuerSubject, r.Name, "")
}

func (d *desk) fillIssuer(ctx context.Context, doc *answer.Document) error {
	unit, err := d.issuer(ctx)
	doc.Issuer = cmp.Or(doc.Issuer, unit.Name)
	return err
}
