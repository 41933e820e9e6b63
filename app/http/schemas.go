package http

import (
	"cmp"
	"encoding"
	"encoding/json"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/tool"
)

// field is a struct's field as encoding/json sends it.
type field struct {
	reflect.StructField
	name     string
	optional bool
}

// fieldsOf flattens embedded structs. A struct's own field hides an embedded one of the same name.
func fieldsOf(t reflect.Type) (fields []field) {
	var embedded []field
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		inner, pointer := f.Type, f.Type.Kind() == reflect.Pointer
		if pointer {
			inner = inner.Elem()
		}
		if f.Anonymous && name == "" && inner.Kind() == reflect.Struct {
			for _, e := range fieldsOf(inner) {
				e.optional = e.optional || pointer
				embedded = append(embedded, e)
			}
		} else if f.IsExported() && name != "-" {
			fields = append(fields, field{f, cmp.Or(name, f.Name), strings.Contains(options, "omit")})
		}
	}
	return append(slices.DeleteFunc(embedded, func(e field) bool {
		return slices.ContainsFunc(fields, func(own field) bool { return own.name == e.name })
	}), fields...)
}

// schemas gathers the named types, as answer.Table. The schema library would write each out wherever it is used, and
// refuses one that contains itself.
type schemas struct {
	named   map[string]*jsonschema.Schema
	spelled map[reflect.Type]*jsonschema.Schema
}

func newSchemas() schemas { return schemas{map[string]*jsonschema.Schema{}, tool.Spelled()} }

// of returns a type's schema. A nil pointer, slice or map is sent as null.
func (s schemas) of(t reflect.Type) *jsonschema.Schema {
	schema := s.present(t)
	switch kind := t.Kind(); {
	case kind != reflect.Pointer && kind != reflect.Slice && kind != reflect.Map:
	case schema.Ref != "":
		schema = &jsonschema.Schema{AnyOf: []*jsonschema.Schema{schema, {Type: "null"}}}
	case schema.Type != "":
		schema.Type, schema.Types = "", []string{schema.Type, "null"}
	}
	return schema
}

// present returns the schema of a value that is not nil.
func (s schemas) present(t reflect.Type) *jsonschema.Schema {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return s.present(t.Elem())
	case s.spelled[t] != nil:
		return s.refer(t, func() *jsonschema.Schema { return s.spelled[t] })
	case t.Implements(reflect.TypeFor[encoding.TextMarshaler]()), kind == reflect.String:
		return &jsonschema.Schema{Type: "string"}
	case t.Implements(reflect.TypeFor[json.Marshaler]()), kind == reflect.Interface:
		return &jsonschema.Schema{Description: "Any JSON value"}
	case kind == reflect.Slice && t.Elem().Kind() == reflect.Uint8:
		return &jsonschema.Schema{Type: "string", ContentEncoding: "base64"}
	case kind == reflect.Slice, kind == reflect.Array:
		return &jsonschema.Schema{Type: "array", Items: s.of(t.Elem())}
	case kind == reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: s.of(t.Elem())}
	case kind == reflect.Struct && t.Name() == "":
		return s.object(t)
	case kind == reflect.Struct:
		return s.refer(t, func() *jsonschema.Schema { return s.object(t) })
	case kind == reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case kind == reflect.Float32, kind == reflect.Float64:
		return &jsonschema.Schema{Type: "number"}
	}
	return &jsonschema.Schema{Type: "integer"}
}

func (s schemas) refer(t reflect.Type, define func() *jsonschema.Schema) *jsonschema.Schema {
	name := path.Base(t.PkgPath()) + "." + t.Name()
	if strings.Contains(name, "[") { // a generic type's arguments
		name = regexp.MustCompile(`[^\w.]+`).ReplaceAllString(name, "_")
	}
	if _, met := s.named[name]; !met {
		s.named[name] = nil
		s.named[name] = define()
	}
	return &jsonschema.Schema{Ref: "#/components/schemas/" + name}
}

func (s schemas) object(t reflect.Type) *jsonschema.Schema {
	object := &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
	for _, f := range fieldsOf(t) {
		property := s.present(f.Type)
		if !f.optional {
			property, object.Required = s.of(f.Type), append(object.Required, f.name)
		}
		property.Description = cmp.Or(f.Tag.Get("jsonschema"), property.Description)
		object.Properties[f.name], object.PropertyOrder = property, append(object.PropertyOrder, f.name)
	}
	return object
}
