package skill

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"luzheng/backend/message"
	"luzheng/backend/testbed"
)

// A key that the catalogue lacks is shown as it is, in place of its arguments. Most keys are given to a package's
// own function, such as assessed, which adds the catalogue's name, so that a search for whole ids does not find them.
func TestEveryShortKeyIsInItsCatalogue(t *testing.T) {
	sources := map[string]string{} // by package
	testbed.Must(t, filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		sources[filepath.Dir(path)] += string(source)
		return err
	}))
	shorthand, found := regexp.MustCompile(`func (\w+)\(key string, args \.\.\.any\) \S+ \{\s*return message\.New\("(\w+\.\w*)"\+key`), 0
	for dir, source := range sources {
		for _, short := range shorthand.FindAllStringSubmatch(source, -1) {
			for _, use := range regexp.MustCompile(`[^\w.]`+short[1]+`\("(\w+)"[,)]`).FindAllStringSubmatch(source, -1) {
				if id := short[2] + use[1]; message.New(id).Text(message.Chinese) == id {
					t.Errorf("%s uses %s", dir, id)
				}
				found++
			}
		}
	}
	if found < 500 {
		t.Errorf("only %d uses were found", found)
	}
}
