package scene

import (
	"cmp"
	"errors"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/message"
)

// Table is named rows of a skill file. Unlike a map, it keeps the file's order.
type Table[T any] []Row[T]

// Row is one row of a Table.
type Row[T any] struct {
	Name  string
	Value T
	fault error
}

// UnmarshalYAML implements yaml.Unmarshaler. A row keeps its fault for Check, whose faults the loader traces to their lines.
func (t *Table[T]) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return message.Fail("scene.not_table")
	}
	*t = nil
	for pair := range slices.Chunk(node.Content, 2) {
		row := Row[T]{Name: pair[0].Value}
		row.fault = cmp.Or(checkFields(pair[1], reflect.TypeFor[T]()), pair[1].Decode(&row.Value))
		if _, mistyped := errors.AsType[*yaml.TypeError](row.fault); mistyped {
			row.fault = message.Fail("scene.mistyped", row.Name)
		}
		*t = append(*t, row)
	}
	return nil
}

// checkFields refuses a field that a row does not have, which would else be passed over in silence.
func checkFields(row *yaml.Node, of reflect.Type) error {
	if row.Kind != yaml.MappingNode || of.Kind() != reflect.Struct {
		return nil
	}
	var fields []string
	for field := range of.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		fields = append(fields, name)
	}
	for pair := range slices.Chunk(row.Content, 2) {
		if !slices.Contains(fields, pair[0].Value) {
			return message.Fail("scene.no_field", pair[0].Value, fields)
		}
	}
	return nil
}

// Check returns the first fault of a row: one in reading it, a name used twice, or what check finds.
func (t Table[T]) Check(check func(name string, value T) error) error {
	for i, row := range t {
		if slices.ContainsFunc(t[:i], func(earlier Row[T]) bool { return earlier.Name == row.Name }) {
			return message.Fail("scene.repeated", row.Name)
		}
		if err := cmp.Or(row.fault, check(row.Name, row.Value)); err != nil {
			return err
		}
	}
	return nil
}

// Needs is nil if a row has a field that it cannot do without, and else says so.
func Needs(row, field string, has bool) error {
	if has {
		return nil
	}
	return message.Fail("scene.lacks", row, field)
}
