package message

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEveryMessageHasBothLanguages(t *testing.T) {
	files, _ := fs.Glob(catalog, "catalog/*.yaml")
	placeholder := regexp.MustCompile(`\{\d\}`)
	for _, file := range files {
		for key, texts := range load(strings.TrimSuffix(filepath.Base(file), ".yaml")) {
			if _, english := texts[English]; len(texts) != 2 || !english || texts[Chinese] == "" {
				t.Errorf("%s: %s is %q", file, key, texts) // an unquoted comma in a flow mapping shows up here
			}
			if highest := func(lang Lang) string { return slices.Max(append(placeholder.FindAllString(texts[lang], -1), "")) }; highest(Chinese) > "{5}" || highest(English) > "{5}" {
				t.Errorf("%s: %s has too many arguments", file, key)
			}
		}
	}
}

func TestEveryMessageInTheSourceExists(t *testing.T) {
	used := regexp.MustCompile(`(?:message\.(?:New|Fail|Wrap)\((?:\w+, )?|\bsay\(ctx, |\b(?:command|family)\(ctx, "[^"]+", )"(\w+\.\w+)"[,)]`)
	found := 0
	for _, root := range []string{"../../app", ".."} {
		err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || filepath.Ext(path) != ".go" {
				return err
			}
			source, err := os.ReadFile(path)
			for _, match := range used.FindAllSubmatch(source, -1) {
				if id := string(match[1]); lookup(id, Chinese) == id {
					t.Errorf("%s uses %s", path, id)
				}
				found++
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if found < 100 {
		t.Errorf("only %d uses were found", found)
	}
}

func TestArguments(t *testing.T) {
	for _, c := range []struct {
		arg            any
		text, markdown string
	}{
		{1234567, "1,234,567", ""},
		{-1234.505, "-1,234.51", ""},
		{0.125, "0.13", ""},
		{0.00042, "0.00042", ""},
		{"2026", "2026", ""},
		{[]string{"甲", "乙"}, "甲、乙", ""},
		{Quoted("{0}"), "“{0}”", ""},
		{"<b>*x*</b> [a](b)\n# c", "<b>*x*</b> [a](b)\n# c", `\<b\>\*x\*\</b\> \[a\](b) # c`},
	} {
		m := New("common.text", c.arg)
		if c.markdown == "" {
			c.markdown = c.text
		}
		if m.Text(Chinese) != c.text || m.Markdown(Chinese) != c.markdown {
			t.Errorf("%v: %q and %q", c.arg, m.Text(Chinese), m.Markdown(Chinese))
		}
	}
}

func TestExplain(t *testing.T) {
	for want, err := range map[string]error{
		"workspace.busy":    fmt.Errorf("importing: %w", Fail("workspace.busy")),
		"common.stopped":    fmt.Errorf("importing: %w", context.Canceled),
		"common.unexpected": errors.New("disk on fire"),
	} {
		if got := Explain(err).ID; got != want {
			t.Errorf("%v: %s", err, got)
		}
	}
}
