//go:build linux

package tests

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// object is a request. The tests know the program only by its JSON, as any other caller does.
type object = map[string]any

// reply is what the program printed or sent, or a part of it.
type reply struct{ value any }

// parse takes what is not JSON for the text of a failure.
func parse(text string) (r reply) {
	if json.Unmarshal([]byte(text), &r.value) != nil {
		r.value = object{"status": "failed", "text": text}
	}
	return r
}

// at follows a path such as tables.0.rows. A * stands for each item of a list.
func (r reply) at(path string) reply {
	if path == "" {
		return r
	}
	step, rest, _ := strings.Cut(path, ".")
	if step == "*" {
		all := []any{}
		for _, item := range r.items() {
			all = append(all, item.at(rest).value)
		}
		return reply{all}
	}
	if n, err := strconv.Atoi(step); err == nil && n < len(r.items()) {
		return r.items()[n].at(rest)
	}
	fields, _ := r.value.(object)
	return reply{fields[step]}.at(rest)
}

func (r reply) items() (items []reply) {
	list, _ := r.value.([]any)
	for _, item := range list {
		items = append(items, reply{item})
	}
	return items
}

// text gives a string as it is, and anything else as JSON.
func (r reply) text(path string) string {
	value := r.at(path).value
	if text, ok := value.(string); ok {
		return text
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // it came from JSON
	return strings.TrimSpace(text.String())
}

func (r reply) String() string { return fmt.Sprintf("%.1500s", r.text("")) }

// file decodes a file that a method returned.
func (r reply) file() string {
	content, _ := base64.StdEncoding.DecodeString(r.text("data")) // whoever reads it finds a fault
	return string(content)
}

func (r reply) ok() bool {
	return slices.Contains([]string{"null", "ok", "answered"}, r.text("status"))
}

func (r reply) must(t testing.TB, asked any) reply {
	t.Helper()
	if !r.ok() {
		t.Fatalf("%.300v: %v", asked, r)
	}
	return r
}

func (r reply) want(t testing.TB, path, want string) {
	t.Helper()
	if got := r.text(path); got != want {
		t.Errorf("%s is %.1000s, want %.1000s", path, got, want)
	}
}

// refused wants a failure whose text has all these words.
func (r reply) refused(t testing.TB, words ...string) {
	t.Helper()
	if r.text("status") != "failed" || slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(r.text(""), word) }) {
		t.Errorf("want a failure with %q, got %v", words, r)
	}
}
