package warehouse

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/progress"
)

// Attachment names a table to attach.
type Attachment struct {
	Server dataset.WarehouseServer `json:"server"`
	// Password goes to the keyring. With none, it is the environment's or the one that was stored for the login, if any.
	Password string `json:"password,omitempty"`
	// Table is schema.name. With no schema it is public in PostgreSQL, and default in Trino.
	Table string `json:"table,omitempty"`
	// Zone is where times with a zone are read. It is Asia/Shanghai unless given.
	Zone string `json:"zone,omitempty"`
	// Roles corrects roles, by column name. To give text or personal withholds a column.
	Roles map[string]dataset.Role `json:"roles,omitempty"`
}

// open returns a counter for a survey that knows only where its table is.
func (a Attachment) open(ctx context.Context, store *dataset.Store) (*counter, error) {
	server, err := complete(a.Server)
	if err != nil {
		return nil, err
	}
	if server.Database == "" {
		return nil, message.Fail("warehouse.bad_address")
	}
	catalog, err := store.Current(ctx)
	if err != nil {
		return nil, err
	}
	remote := dataset.Remote{Server: server, Zone: cmp.Or(a.Zone, "Asia/Shanghai"), Keyring: a.Password != "" || inKeyring(catalog, server)}
	var qualified bool
	if remote.Schema, remote.Table, qualified = strings.Cut(strings.TrimSpace(a.Table), "."); !qualified {
		remote.Schema, remote.Table = engines[server.Engine].schema, remote.Schema
	}
	for _, d := range catalog.Datasets {
		if d.Remote.SameTable(remote) {
			remote.Zone = cmp.Or(a.Zone, d.Remote.Zone)
		}
	}
	// PostgreSQL takes an offset such as +08 for one west of Greenwich, so only a place will do.
	if remote.Zone != "UTC" && (!strings.Contains(remote.Zone, "/") || strings.ContainsAny(remote.Zone, "0123456789")) {
		return nil, message.Fail("warehouse.bad_zone", remote.Zone)
	}
	c := counterOf(ctx, &dataset.Survey{Remote: remote, Roles: a.Roles})
	c.password = a.Password
	return c, nil
}

func counterOf(ctx context.Context, survey *dataset.Survey) *counter {
	return &counter{Table: Of(&dataset.Dataset{Remote: &survey.Remote}), survey: survey, done: func(share float64) {
		progress.Of(ctx)(progress.Progress{File: survey.Remote.Table, Done: share})
	}}
}

// readColumns gives the table's columns their roles. It fails if one that the user has just corrected is not there.
func (c *counter) readColumns(ctx context.Context, corrected map[string]dataset.Role) (err error) {
	if c.survey.Columns, err = c.columns(ctx); err != nil {
		return err
	}
	if err := c.describe(); err != nil {
		return err
	}
	for name := range corrected {
		if c.Column(name) == nil {
			return message.Fail("import.no_column", name)
		}
	}
	return nil
}

// save counts all the rows, and makes or renews the dataset.
func (c *counter) save(ctx context.Context, store *dataset.Store) (dataset.Attached, error) {
	if len(c.Readable()) == 0 {
		return dataset.Attached{}, message.Fail("warehouse.nothing_readable", c.Remote.Table)
	}
	c.Table = c.Within(surveyLimit)
	if err := c.countAll(ctx, store); err != nil {
		return dataset.Attached{}, err
	}
	return store.Attach(ctx, *c.survey)
}

// Tables tests a login, and returns the tables that it can read, as schema.name.
func Tables(ctx context.Context, store *dataset.Store, a Attachment) ([]string, error) {
	c, err := a.open(ctx, store)
	if err != nil {
		return nil, err
	}
	return c.tables(ctx)
}

// described returns a counter that knows the table's columns and their roles, and how the table is reached if it is attached already.
func (a Attachment) described(ctx context.Context, store *dataset.Store) (c *counter, before *dataset.Remote, err error) {
	if c, err = a.open(ctx, store); err != nil {
		return nil, nil, err
	}
	if err := c.readColumns(ctx, a.Roles); err != nil {
		return nil, nil, err
	}
	before, err = c.inherit(ctx, store)
	return c, before, err
}

// Preview returns the kind and the roles that a table would have. It reads no row, and stores nothing.
func Preview(ctx context.Context, store *dataset.Store, a Attachment) (*dataset.Dataset, error) {
	c, _, err := a.described(ctx, store)
	if err != nil {
		return nil, err
	}
	return c.Dataset, nil
}

// Attach makes a dataset of a table. To attach one again renews its login, and keeps the roles that were corrected.
func Attach(ctx context.Context, store *dataset.Store, a Attachment) (attached dataset.Attached, err error) {
	c, before, err := a.described(ctx, store)
	if err != nil {
		return attached, err
	}
	if a.Password != "" {
		if err := passwords.Set(ctx, login(c.Remote.Server), a.Password); err != nil {
			return attached, err
		}
	}
	if attached, err = c.save(ctx, store); err != nil {
		before = &c.survey.Remote
	}
	return attached, errors.Join(err, release(context.WithoutCancel(ctx), store, before))
}

// inherit takes over what was withheld and corrected if the table is attached already, and returns how it was reached.
func (c *counter) inherit(ctx context.Context, store *dataset.Store) (*dataset.Remote, error) {
	catalog, err := store.Current(ctx)
	if err != nil {
		return nil, err
	}
	for _, d := range catalog.Datasets {
		if d.Remote.SameTable(c.survey.Remote) {
			earlier, err := store.Survey(ctx, d.Name)
			correct(&earlier, c.survey.Roles)
			c.survey.Roles, c.survey.Counts.Barred = earlier.Roles, earlier.Counts.Barred
			return d.Remote, cmp.Or(err, c.describe())
		}
	}
	return nil, nil
}

// correct adds roles to those that the user has given. A column that had too many values gets another try.
func correct(s *dataset.Survey, roles map[string]dataset.Role) {
	all := map[string]dataset.Role{}
	maps.Copy(all, s.Roles)
	maps.Copy(all, roles)
	s.Roles = all
	maps.DeleteFunc(s.Counts.Barred, func(name string, role dataset.Role) bool { return roles[name] != "" && role == dataset.Text })
}

// Refresh reads an attached table's columns and counts all its rows again, with any further corrections of roles.
func Refresh(ctx context.Context, store *dataset.Store, name string, roles map[string]dataset.Role) (dataset.Attached, error) {
	survey, err := store.Survey(ctx, name)
	if err != nil {
		return dataset.Attached{}, err
	}
	for column := range roles {
		if survey.Counts.Barred[column] == dataset.Personal {
			return dataset.Attached{}, message.Fail("import.stays_personal", column)
		}
	}
	correct(&survey, roles)
	c := counterOf(ctx, &survey)
	if err := c.readColumns(ctx, roles); err != nil {
		return dataset.Attached{}, err
	}
	return c.save(ctx, store)
}

// Detach removes an attached dataset, and its password if no other has the same login. The server is not contacted.
func Detach(ctx context.Context, store *dataset.Store, name string) error {
	survey, err := store.Survey(ctx, name)
	if err != nil {
		return err
	}
	if err := store.Remove(ctx, name); err != nil {
		return err
	}
	return release(ctx, store, &survey.Remote)
}
