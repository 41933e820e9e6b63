package tool

import (
	"maps"
	"reflect"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/answer"
	"luzheng/backend/document"
	"luzheng/backend/incident"
	"luzheng/backend/language"
	"luzheng/backend/photo"
	"luzheng/backend/query"
	"luzheng/backend/traffic"
)

type typeSchemas = map[reflect.Type]*jsonschema.Schema

// texts are the types that are numbers in Go and strings in JSON.
func texts() typeSchemas {
	return typeSchemas{
		reflect.TypeFor[language.Day]():   {Type: "string", Format: "date"},
		reflect.TypeFor[traffic.Moment](): {Type: "string", Description: "local time, as 2026-07-24 09:00"},
	}
}

func schemaOf[T any]() (*jsonschema.Resolved, error) {
	schema, err := jsonschema.For[T](&jsonschema.ForOptions{TypeSchemas: texts()})
	if err != nil {
		return nil, err
	}
	return schema.Resolve(nil)
}

// Spelled returns what reflection cannot see and another program must be told: how times are written, and the codes
// that it sends or branches on.
func Spelled() map[reflect.Type]*jsonschema.Schema {
	all := typeSchemas{}
	units := []language.Unit{language.UnitDay, language.UnitWeek, language.UnitMonth, language.UnitQuarter, language.UnitYear}
	grains := []query.Grain{query.Hour, query.Weekday}
	for _, unit := range units {
		grains = append(grains, query.Grain(unit))
	}
	oneOf(all, units...)
	oneOf(all, grains...)
	oneOf(all, query.Count, query.Sum, query.Average, query.Min, query.Max, query.Distinct)
	oneOf(all, query.Share, query.ShareWithin, query.Rate, query.PerValue, query.PerUnit)
	oneOf(all, query.YearBefore, query.PeriodBefore, query.Named)
	oneOf(all, document.Standard, document.Case, document.Guide, document.Template)
	oneOf(all, answer.Answered, answer.Clarify, answer.NoEvidence, answer.NeedsModel, answer.Refused, answer.Failed)
	oneOf(all, photo.Confirmed, photo.NotConfirmed, photo.Undetermined)
	oneOf(all, incident.LevelI, incident.LevelII, incident.LevelIII, incident.LevelIV, incident.Unknown)
	maps.Copy(all, texts())
	return all
}

func oneOf[T ~string](all typeSchemas, codes ...T) {
	schema := &jsonschema.Schema{Type: "string"}
	for _, code := range codes {
		schema.Enum = append(schema.Enum, string(code))
	}
	all[reflect.TypeFor[T]()] = schema
}

// SchemaFor returns a type's schema as another program is given it. With codes it lists those that are allowed.
func SchemaFor(t reflect.Type, codes bool) (*jsonschema.Schema, error) {
	if codes {
		return jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: Spelled()})
	}
	return jsonschema.ForType(t, &jsonschema.ForOptions{TypeSchemas: texts()})
}
