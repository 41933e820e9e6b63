package skill

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/message"
)

// shapeCheck compares YAML with the type that it is for. The library's own strict mode words its
// faults in Go's terms, and takes 0.5 for a whole number.
type shapeCheck struct {
	*Skill
	// seen keeps aliases from multiplying the work.
	seen map[shaped]bool
}

type shaped struct {
	node *yaml.Node
	kind reflect.Type
}

func (c shapeCheck) check(name string, n *yaml.Node, t reflect.Type) *Fault {
	if c.seen[shaped{n, t}] {
		return nil
	}
	c.seen[shaped{n, t}] = true
	_, readsItself := reflect.New(t).Interface().(yaml.Unmarshaler)
	switch kind := t.Kind(); {
	case n.ShortTag() == nullTag && kind != reflect.Pointer:
		return c.fault(n.Line, "no_value", name)
	case n.ShortTag() == nullTag:
		return nil
	case kind == reflect.Pointer:
		return c.check(name, n, t.Elem())
	case !readsItself && n.Kind == yaml.MappingNode && (kind == reflect.Struct || kind == reflect.Map):
		return c.checkMapping(n, t)
	case !readsItself && n.Kind == yaml.SequenceNode && kind == reflect.Slice:
		for _, item := range n.Content {
			if fault := c.check(name, resolved(item), t.Elem()); fault != nil {
				return fault
			}
		}
		return nil
	}
	return c.checkValue(name, n, t)
}

func (c shapeCheck) checkMapping(n *yaml.Node, t reflect.Type) *Fault {
	fault, fields := c.repeatedKey(n), fieldsOf(t)
	for key, value := range pairs(n) {
		switch {
		case fault != nil:
		case slipIn(key.Value) == "tab":
			fault = c.fault(key.Line, "tab")
		case key.ShortTag() == "!!merge":
			fault = c.check(key.Value, value, t)
		case t.Kind() == reflect.Map:
			fault = cmp.Or(c.check(key.Value, key, t.Key()), c.check(key.Value, value, t.Elem()))
		case fields[key.Value] == nil:
			fault = c.unknown(key.Line, "setting", key.Value, slices.Sorted(maps.Keys(fields)))
		default:
			fault = c.check(key.Value, value, fields[key.Value])
		}
	}
	return fault
}

func (c shapeCheck) checkValue(name string, n *yaml.Node, t reflect.Type) *Fault {
	value, want := reflect.New(t), "text"
	err := n.Decode(value.Interface())
	if known, ok := errors.AsType[*message.Error](err); ok {
		return c.fault(n.Line, "invalid", known.Message)
	}
	fits := err == nil
	switch v := value.Elem(); {
	case v.CanInt() || v.CanUint():
		want, fits = "integer", fits && n.ShortTag() != "!!float"
	case v.CanFloat():
		want, fits = "number", fits && !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0)
	case v.Kind() == reflect.Bool:
		want = "switch"
	case v.Kind() == reflect.Slice || v.Kind() == reflect.Array:
		want = "list"
	case v.Kind() == reflect.Struct || v.Kind() == reflect.Map:
		want = "mapping"
	}
	switch slip := slipIn(n.Value); {
	case fits:
		return nil
	case want == "mapping" && slip != "":
		return c.fault(n.Line, slip)
	}
	return c.fault(n.Line, "wrong_type", name, message.New("skill.want_"+want))
}

// fieldsOf returns a struct's fields by their YAML keys.
func fieldsOf(t reflect.Type) map[string]reflect.Type {
	fields := map[string]reflect.Type{}
	if t.Kind() != reflect.Struct {
		return fields
	}
	for field := range t.Fields() {
		switch key, options, _ := strings.Cut(field.Tag.Get("yaml"), ","); {
		case strings.Contains(options, "inline"):
			maps.Copy(fields, fieldsOf(field.Type))
		case field.IsExported() && key != "-":
			fields[cmp.Or(key, strings.ToLower(field.Name))] = field.Type
		}
	}
	return fields
}
