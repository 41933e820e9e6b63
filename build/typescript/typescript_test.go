package typescript

import (
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/query"
	"luzheng/backend/service"
)

func TestTheFrontendsTypesAreCurrent(t *testing.T) {
	got, err := os.ReadFile("../../frontend/src/api/types.ts")
	if err != nil {
		t.Fatal(err)
	}
	want, err := Generate(service.Methods, string(got))
	if err != nil {
		t.Fatal(err)
	}
	if strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Error("frontend/src/api/types.ts is stale: run go run ./build types")
	}
}

// Chip shares its name with answer.Chip.
type Chip struct {
	query.Order
	Theirs  answer.Chip            `json:"theirs"`
	Next    *Chip                  `json:"next"`
	Maybe   *int                   `json:"maybe,omitempty"`
	Days    []language.Day         `json:"days,omitzero"`
	Bytes   []byte                 `json:"bytes"`
	Raw     json.RawMessage        `json:"raw"`
	Cells   [][]any                `json:"cells"`
	Grains  map[string]query.Grain `json:"grains"`
	Skipped string                 `json:"-"`
}

func TestTypesFollowTheirJSON(t *testing.T) {
	got, err := Generate([]service.Method{{Name: "try", In: reflect.TypeFor[service.None](), Out: reflect.TypeFor[[]*Chip]()}}, "")
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"try: { in: None; out: TypescriptChip[] }",
		"export type None = Record<string, never>",
		"export interface AnswerChip {",
		"export type Grain = 'hour' | 'weekday' | Unit",
		"export type Unit = 'day' | 'week' |",
		`export interface TypescriptChip {
  figure?: number
  column?: string
  descending?: boolean
  theirs: AnswerChip
  next: TypescriptChip | null
  maybe?: number
  days?: string[]
  bytes: string
  raw: unknown
  cells: unknown[][]
  grains: Record<string, Grain>
}`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("missing %s from:\n%s", want, got)
		}
	}
}

func TestATypeKeepsItsNameWhenANamesakeComes(t *testing.T) {
	first := service.Method{Name: "first", In: reflect.TypeFor[service.None](), Out: reflect.TypeFor[answer.Chip]()}
	second := service.Method{Name: "second", In: first.In, Out: reflect.TypeFor[Chip]()}
	earlier, err := Generate([]service.Method{first}, "")
	if err != nil {
		t.Fatal(err)
	}
	got, err := Generate([]service.Method{first, second}, earlier)
	if want := "first: { in: None; out: Chip }\n  second: { in: None; out: TypescriptChip }"; err != nil || !strings.Contains(got, want) {
		t.Errorf("missing %s from:\n%s%v", want, got, err)
	}
}
