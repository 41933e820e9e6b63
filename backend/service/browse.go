package service

import (
	"context"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/tool"
)

// FigureRequest points at a figure: its table's query, its whole row and its column.
type FigureRequest struct {
	Query  query.Query `json:"query"`
	Row    []any       `json:"row"`
	Column int         `json:"column"`
}

// RowsBehind returns the query, for Browse, that lists the records behind a figure.
func (s *Service) RowsBehind(ctx context.Context, r FigureRequest) (query.Query, error) {
	w, err := s.current().writer(ctx, r.Query)
	if err != nil {
		return query.Query{}, err
	}
	return w.RowsBehind(r.Query, r.Row, r.Column)
}

// BrowseRequest is a page of records: a query with no measures.
type BrowseRequest struct {
	Query query.Query `json:"query"`
	// Search keeps the rows that have this text in some column.
	Search string `json:"search,omitempty"`
}

// Browse returns a page of records, and how many there are in all. It makes no run and no trace.
func (s *Service) Browse(ctx context.Context, r BrowseRequest) (answer.Table, error) {
	r.Query.Limit = min(r.Query.Limit, query.MaxRecords)
	return s.current().records(ctx, r)
}

func (d *desk) records(ctx context.Context, r BrowseRequest) (answer.Table, error) {
	q := r.Query
	if q.Offset == 0 { // later pages go with the first
		if err := d.catchUp(ctx, func(c *dataset.Catalog) *dataset.Dataset { return c.Dataset(q.Dataset) }); err != nil {
			return answer.Table{}, err
		}
	}
	w, err := d.writer(ctx, q)
	if err != nil {
		return answer.Table{}, err
	}
	if !q.Lists() {
		return answer.Table{}, message.Fail("query.malformed", "measures")
	}
	q.Filters = slices.Clone(q.Filters)
	if search := strings.TrimSpace(r.Search); search != "" {
		for i, c := range slices.DeleteFunc(w.Data.Readable(), func(c *dataset.Column) bool { return c.Role == dataset.Measure }) {
			q.Filters = append(q.Filters, query.Filter{Column: c.Name, Contains: []string{search}, Or: i > 0})
		}
	}
	if err := d.maskFilters(ctx, q.Filters); err != nil {
		return answer.Table{}, err
	}
	var result query.Result
	if result, w.Data, err = tool.Query(ctx, d.ws, d.datasets, tool.QueryInput{Query: q, Today: w.Today}); err != nil {
		return answer.Table{}, err
	}
	table := w.Table(q, result)
	table.Reading = w.Reading(r.Query)
	return table, nil
}

// maskFilters lets a name or a plate that is typed into a filter find the rows that have its token.
func (d *desk) maskFilters(ctx context.Context, filters []query.Filter) error {
	masked := map[string]string{}
	for i, f := range filters {
		filters[i].Contains = slices.Clone(f.Contains)
		for n, text := range f.Contains {
			if _, done := masked[text]; !done {
				token, err := d.agent.Mask(ctx, text)
				if err != nil {
					return err
				}
				masked[text] = token
			}
			filters[i].Contains[n] = masked[text]
		}
	}
	return nil
}
