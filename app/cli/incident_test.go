package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnOrderIsWrittenMaskedUnlessSomeoneSigns(t *testing.T) {
	dir := t.TempDir()
	env := map[string]string{"LUZHENG_WORKSPACE": filepath.Join(dir, "workspace"), "LUZHENG_NOW": "2026-07-24T09:00"}
	out := filepath.Join(dir, "指令.md")
	for _, c := range []struct {
		args string
		exit int
		has  string
	}{
		{"incident G15沈海高速K123+400两车追尾，2人受伤，电话13912345678", 0, ""},
		{"incidents order 20260724-01", 2, ""},
		{"incidents order 20260724-09 --out OUT", 1, ""},
		{"incidents order 20260724-01 --out OUT --unmasked", 1, ""},
		{"incidents order 20260724-01 --out OUT", 0, "电话#1"},
		{"incidents order 20260724-01 --out OUT --unmasked --by 王强", 0, "13912345678"},
	} {
		args := strings.Fields(c.args)
		for i := range args {
			args[i] = strings.Replace(args[i], "OUT", out, 1)
		}
		var printed bytes.Buffer
		exit := Run(t.Context(), args, func(name string) string { return env[name] }, &printed, &printed)
		written, _ := os.ReadFile(out)
		if exit != c.exit || !strings.Contains(string(written), c.has) || c.has == "" && written != nil {
			t.Errorf("%s: exit %d, %s\n%s", c.args, exit, &printed, written)
		}
	}
}
