package dataset

import (
	"context"
	"slices"

	"luzheng/backend/message"
)

// Attached is a dataset that has been attached or refreshed.
type Attached struct {
	Dataset *Dataset `json:"dataset"`
	// Notes are sentences on what else the user should know: columns withheld or unread, variants and gaps.
	Notes []string `json:"notes"`
}

// SameTable reports whether two remotes are one table, whoever logs in to it.
func (r *Remote) SameTable(other Remote) bool {
	if r == nil {
		return false
	}
	other.Server.User, other.Server.TLS = r.Server.User, r.Server.TLS
	return r.Server == other.Server && r.Schema == other.Schema && r.Table == other.Table
}

// Attach makes a dataset of a survey. A table that is attached already keeps its name, its title and its merges.
func (s *Store) Attach(ctx context.Context, survey Survey) (attached Attached, err error) {
	draft, err := survey.Dataset()
	if err != nil {
		return attached, err
	}
	err = s.write(ctx, func(c *change) (err error) {
		r := find(c.records, func(r *record) bool { return r.Remote.SameTable(survey.Remote) })
		if r == nil {
			title := firstFree(survey.Remote.Table, func(title string) bool { return hasTitle(c.records, title) })
			if r, err = c.enrol(ctx, draft.Kind, title); err != nil {
				return err
			}
		}
		r.Survey = &survey
		if err := r.describe(); err != nil {
			return err
		}
		attached = Attached{Dataset: r.public(), Notes: render(append(r.remoteNotes(), r.findings()...), message.LangOf(ctx))}
		return nil
	})
	return attached, err
}

func (r *record) remoteNotes() (notes []message.Message) {
	var withheld []string
	for _, c := range r.Columns {
		if c.Withheld {
			withheld = append(withheld, c.Name)
		} else if c.Unread > 0 {
			notes = append(notes, message.New("warehouse.unread_"+string(c.Role), c.Name, c.Unread))
		}
	}
	if withheld != nil {
		notes = slices.Insert(notes, 0, message.New("warehouse.withheld_columns", withheld))
	}
	return notes
}

// Survey returns what an attached dataset was made from.
func (s *Store) Survey(ctx context.Context, name string) (Survey, error) {
	r, err := loadRecord(ctx, s.db.Read, name)
	if err != nil {
		return Survey{}, err
	}
	if r.Survey == nil {
		return Survey{}, message.Fail("warehouse.not_attached", r.Title)
	}
	return *r.Survey, nil
}

// Recount saves the new counts of a survey, unless the table has been attached or refreshed in another way meanwhile.
func (s *Store) Recount(ctx context.Context, name string, survey Survey) error {
	return s.edit(ctx, name, func(_ *change, r *record) error {
		if r.Survey == nil {
			return nil
		}
		held := *r.Survey
		if held.Counts = survey.Counts; toJSON(held) != toJSON(survey) {
			return nil
		}
		r.Survey = &survey
		return r.describe()
	})
}
