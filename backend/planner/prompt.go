package planner

import (
	"embed"
	"fmt"
	"strings"
	"sync"
	"text/template"

	"luzheng/backend/dataset"
)

//go:embed *.md probes.yaml
var files embed.FS

var prompts = sync.OnceValue(func() *template.Template { return template.Must(template.ParseFS(files, "*.md")) })

// describedRunes is how much of a prompt describes the data, so that the whole fits a context of 4,000 tokens.
const describedRunes = 1500

func prompt(name string, d *dataset.Dataset, scope string) (string, error) {
	var text strings.Builder
	err := prompts().ExecuteTemplate(&text, name, struct {
		Title, Scope string
		Columns      []string
	}{d.Title, scope, describe(d)})
	return text.String(), err
}

// describe lists the columns, each category with as many of its commonest values as there is room for.
func describe(d *dataset.Dataset) (lines []string) {
	for most := 16; ; most-- {
		lines = lines[:0]
		for _, c := range d.Columns {
			var labels []string
			for _, v := range c.Values[:min(len(c.Values), most)] {
				labels = append(labels, v.Label)
			}
			if len(c.Values) > most {
				labels = append(labels, "…")
			}
			lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s (%s) %s", c.Name, strings.TrimSpace(string(c.Role)+" "+c.Unit), strings.Join(labels, "、"))))
		}
		if most == 0 || len([]rune(strings.Join(lines, ""))) <= describedRunes {
			return lines
		}
	}
}
