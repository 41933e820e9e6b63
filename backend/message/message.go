// Package message holds every sentence that a person reads, in Chinese and English.
//
// A message's id is "file.key": the key in catalog/file.yaml. Its text takes arguments as {0}, {1} and so on.
package message

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Lang is the language that a text is written in. The zero value reads as Chinese.
type Lang string

// The languages of the catalogue.
const (
	Chinese Lang = "zh"
	English Lang = "en"
)

// Message is a sentence that has not been given its language yet.
//
// An argument is a string (shown as it is, so pass a year as a string), an int, int64 or float64 (shown
// with thousands separators), a Message, a []string or []Message (shown as a list), or a fmt.Stringer.
type Message struct {
	ID   string
	Args []any
}

// New returns the message with this id.
func New(id string, args ...any) Message { return Message{ID: id, Args: args} }

// Quoted returns each text in quotation marks.
func Quoted(texts ...string) []Message {
	quoted := make([]Message, len(texts))
	for i, text := range texts {
		quoted[i] = New("common.quoted", text)
	}
	return quoted
}

// Join puts parts one after another with the two-argument message of this id. No parts make an empty text.
func Join(id string, parts ...Message) Message {
	if len(parts) == 0 {
		return New("common.text", "")
	}
	all := parts[0]
	for _, part := range parts[1:] {
		all = New(id, all, part)
	}
	return all
}

// Text renders the message as plain text.
func (m Message) Text(lang Lang) string {
	return m.render(lang, func(s string) string { return s })
}

// Markdown renders the message so that no argument can be read as markup.
func (m Message) Markdown(lang Lang) string { return m.render(lang, markup.Replace) }

var markup = strings.NewReplacer(
	`\`, `\\`, "`", "\\`", `*`, `\*`, `_`, `\_`, `[`, `\[`, `]`, `\]`, `<`, `\<`, `>`, `\>`,
	`&`, `\&`, `~`, `\~`, `|`, `\|`, "\n", " ", "\r", " ",
)

func (m Message) render(lang Lang, escape func(string) string) string {
	var out strings.Builder
	text := lookup(m.ID, lang)
	for i := 0; i < len(text); i++ {
		if text[i] == '{' && i+2 < len(text) && text[i+2] == '}' && int(text[i+1]-'0') < len(m.Args) {
			out.WriteString(renderArg(m.Args[text[i+1]-'0'], lang, escape))
			i += 2
			continue
		}
		out.WriteByte(text[i])
	}
	return out.String()
}

func renderArg(arg any, lang Lang, escape func(string) string) string {
	switch v := arg.(type) {
	case int:
		return Number(float64(v))
	case int64:
		return Number(float64(v))
	case float64:
		return Number(v)
	case Message:
		return v.render(lang, escape)
	case []string:
		return renderList(v, lang, escape)
	case []Message:
		return renderList(v, lang, escape)
	}
	return escape(fmt.Sprint(arg))
}

func renderList[T any](items []T, lang Lang, escape func(string) string) string {
	parts := make([]string, len(items))
	for i, item := range items {
		parts[i] = renderArg(item, lang, escape)
	}
	return strings.Join(parts, lookup("common.separator", lang))
}

//go:embed catalog/*.yaml
var catalog embed.FS

type entries map[string]map[Lang]string

// loaded holds the files read so far, so that a short command parses only those it needs.
var loaded sync.Map

func lookup(id string, lang Lang) string {
	file, key, _ := strings.Cut(id, ".")
	cached, ok := loaded.Load(file)
	if !ok {
		cached, _ = loaded.LoadOrStore(file, load(file))
	}
	if lang != English {
		lang = Chinese
	}
	if text, ok := cached.(entries)[key][lang]; ok {
		return text
	}
	return id
}

// load reads a catalogue, which may come in parts: tool.yaml and tool.photos.yaml.
func load(name string) entries {
	var texts entries
	parts, _ := fs.Glob(catalog, "catalog/"+name+".*.yaml") // the pattern is well formed
	for _, file := range append(parts, "catalog/"+name+".yaml") {
		source, err := catalog.ReadFile(file)
		if err == nil {
			err = yaml.Unmarshal(source, &texts)
		}
		if err != nil {
			panic(fmt.Sprintf("message catalogue %s: %v", file, err))
		}
	}
	return texts
}
