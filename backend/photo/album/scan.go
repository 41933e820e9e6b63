package album

import "encoding/json"

// asJSON scans a column of JSON. NULL leaves the destination as it is.
type asJSON struct{ into any }

func (j asJSON) Scan(column any) error {
	if text, ok := column.(string); ok {
		return json.Unmarshal([]byte(text), j.into)
	}
	return nil
}

// first returns a query's first row, or nil.
func first[T any](rows []T, err error) (*T, error) {
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], err
}
