package warehouse

import (
	"strings"
	"testing"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
)

func TestAddresses(t *testing.T) {
	for address, want := range map[string]string{
		"postgres://reader@DB.example/roads":              "postgresql://reader@db.example:5432/roads",
		"trino://reader@db.example/hive?tls=off":          "trino://reader@db.example:8080/hive?tls=off",
		"trino://reader@[::1]:9/hive?tls=unverified":      "trino://reader@[::1]:9/hive?tls=unverified",
		"postgresql://reader:hunter2@db.example/roads":    "warehouse.password_in_address",
		"postgresql://reader:hunter2%@db.example/roads":   "warehouse.bad_address",
		"postgresql://db.example/roads":                   "warehouse.bad_address",
		"postgresql://reader@a.example,b.example/roads":   "warehouse.bad_address",
		"postgresql://reader@db.example/roads?tls=prefer": "warehouse.bad_address",
		"mysql://reader@db.example/roads":                 "warehouse.bad_address",
	} {
		server, err := ParseAddress(address)
		got := Address(server)
		if err != nil {
			got = message.Explain(err).ID
		}
		if got != want || err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %s, want %s", address, got, want)
		}
	}
}

func TestAPasswordInTheEnvironmentHasOneLogin(t *testing.T) {
	t.Setenv(addressVariable, "postgresql://reader@db.example/roads")
	t.Setenv(passwordVariable, "hunter2")
	for address, want := range map[string]string{
		"postgresql://reader@db.example:5432/other":    "hunter2",
		"postgresql://reader@db.example/roads?tls=off": "",
		"postgresql://reader@db.example:5433/roads":    "",
		"postgresql://writer@db.example/roads":         "",
		"postgresql://reader@db.example.test/roads":    "",
		"trino://reader@db.example:5432/roads":         "",
	} {
		server, _ := ParseAddress(address)
		if got, err := passwordOf(t.Context(), &dataset.Remote{Server: server}); got != want || err != nil {
			t.Errorf("%s: %q, %v", address, got, err)
		}
	}
}

func TestTypeFamilies(t *testing.T) {
	for declared, want := range map[string]dataset.SQLType{
		"numeric(10,2)": dataset.SQLDecimal, "decimal(18, 0)": dataset.SQLLong, "numeric": dataset.SQLLong, "character varying(20)": dataset.SQLText,
		"timestamp(3) with time zone": dataset.SQLZoned, "timestamp(6)": dataset.SQLTimestamp, "time without time zone": dataset.SQLOther,
		"character varying(20)[]": dataset.SQLOther, "array(varchar)": dataset.SQLOther, "jsonb": dataset.SQLOther,
	} {
		if got := familyOf(declared); got != want {
			t.Errorf("%s: %s", declared, got)
		}
	}
}
