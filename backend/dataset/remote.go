package dataset

import "luzheng/backend/language"

// Remote says where the rows of an attached dataset are. The workspace has only their description.
type Remote struct {
	Server WarehouseServer `json:"server"`
	Schema string          `json:"schema"`
	Table  string          `json:"table"`
	// Zone is where the times of a column that has a zone are read, such as Asia/Shanghai.
	Zone string `json:"zone"`
	// Keyring is set if the server's password was put in the keyring.
	Keyring bool `json:"keyring,omitempty"`
	// SurveyedAt is the local time at which all the rows were last counted, as 2026-07-24 09:00.
	SurveyedAt string `json:"surveyed_at,omitempty"`
	// Watched is the first of the days that are checked for changes before an answer. If it is nil, all the rows are.
	Watched *language.Day `json:"watched,omitempty"`
	// Pulse is what that check found last time.
	Pulse string `json:"pulse,omitempty"`
	// Days are the runs of days that have rows.
	Days []language.Span `json:"days,omitempty"`
}

// WarehouseServer is a login to a database. It never holds the password.
type WarehouseServer struct {
	Engine WarehouseEngine `json:"engine"`
	Host   string          `json:"host"`
	Port   int             `json:"port"`
	// Database is the catalog, in Trino.
	Database string       `json:"database"`
	User     string       `json:"user"`
	TLS      WarehouseTLS `json:"tls"`
}

// WarehouseEngine is a sort of server.
type WarehouseEngine string

// The engines.
const (
	PostgreSQL WarehouseEngine = "postgresql"
	Trino      WarehouseEngine = "trino"
)

// WarehouseTLS is how a connection is protected.
type WarehouseTLS string

// The protections.
const (
	TLSVerified WarehouseTLS = "verified"
	// TLSUnverified takes any certificate.
	TLSUnverified WarehouseTLS = "unverified"
	TLSOff        WarehouseTLS = "off"
)

// SQLColumn is a column as its server declares it.
type SQLColumn struct {
	Name    string  `json:"name"`
	Type    SQLType `json:"type"`
	Comment string  `json:"comment,omitempty"`
	// Required is NOT NULL.
	Required bool `json:"required,omitempty"`
	// Shift is the power of ten from a measure's unit there to its unit here: 4 for 万元.
	Shift int `json:"shift,omitempty"`
	// Blanks are the cells of a category that are not NULL, and hold nothing to see.
	Blanks []string `json:"blanks,omitempty"`
}

// SQLType is a family of a server's types.
type SQLType string

// The families.
const (
	SQLText SQLType = "text"
	// SQLCode reads as text once it is cast: an enumeration, a UUID, or text that is padded.
	SQLCode    SQLType = "code"
	SQLBoolean SQLType = "boolean"
	SQLInteger SQLType = "integer"
	// SQLLong is an exact number that may be whole, and long enough for a phone number.
	SQLLong      SQLType = "long"
	SQLDecimal   SQLType = "decimal"
	SQLReal      SQLType = "real"
	SQLDouble    SQLType = "double"
	SQLDate      SQLType = "date"
	SQLTimestamp SQLType = "timestamp"
	SQLZoned     SQLType = "zoned"
	// SQLOther is any type that is not read, such as JSON, an array or a time of day.
	SQLOther SQLType = "other"
)

// IsText reports whether the type holds characters.
func (t SQLType) IsText() bool { return t == SQLText || t == SQLCode }

// IsExact reports whether the type holds numbers with no rounding.
func (t SQLType) IsExact() bool { return t == SQLInteger || t == SQLLong || t == SQLDecimal }

// IsNumber reports whether the type holds numbers.
func (t SQLType) IsNumber() bool { return t.IsExact() || t == SQLReal || t == SQLDouble }

// IsTime reports whether the type holds days or moments.
func (t SQLType) IsTime() bool { return t == SQLDate || t == SQLTimestamp || t == SQLZoned }

// Spellings returns the cells of a warehouse that have the value.
func (v Value) Spellings() []string {
	if v.Cells != nil {
		return v.Cells
	}
	return []string{v.spelling()}
}

// Readable returns the columns that are not withheld.
func (d *Dataset) Readable() (columns []*Column) {
	for _, c := range d.Columns {
		if !c.Withheld {
			columns = append(columns, c)
		}
	}
	return columns
}
