package notices

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
)

func linked(t *testing.T, system, tags string) string {
	t.Helper()
	components, err := Linked(t.Context(), "../..", tags, []string{"GOOS=" + system, "CGO_ENABLED=0"})
	if err != nil {
		t.Fatal(err)
	}
	return string(Text(components))
}

func TestEachBuildListsWhatItLinks(t *testing.T) {
	always := []string{"OpenCC", "The PDFium Authors", "FreeType", "GNU LESSER GENERAL PUBLIC LICENSE", "--- lib/LICENSE.libde265", "To relink", "\nGo go1.", "modernc.org/sqlite v"}
	for _, build := range []struct {
		system, tags string
		has, lacks   []string
	}{
		{"windows", "nodynamic,desktop,production", []string{"wailsapp/go-webview2 v", "winc/LICENSE"}, []string{"ebitengine/purego v", "tc-hib/winres v"}},
		{"linux", "nodynamic", []string{"spf13/cobra v"}, []string{"wailsapp/wails/v2 v", "ebitengine/purego v"}},
	} {
		text := linked(t, build.system, build.tags)
		for _, want := range append(build.has, always...) {
			if !strings.Contains(text, want) {
				t.Errorf("%s with %s lacks %q", build.system, build.tags, want)
			}
		}
		for _, unwanted := range build.lacks {
			if strings.Contains(text, unwanted) {
				t.Errorf("%s with %s lists %q", build.system, build.tags, unwanted)
			}
		}
	}
}

func TestTheLGPLNoticeNamesTheSourceThatIsCompiledIn(t *testing.T) {
	dir, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", "github.com/gen2brain/heic").Output()
	if err != nil {
		t.Fatal(err)
	}
	makefile, _ := os.ReadFile(filepath.Join(strings.TrimSpace(string(dir)), "lib", "Makefile"))
	notice, _ := embedded.ReadFile("embedded/heic/ABOUT.txt")
	libraries := regexp.MustCompile(`(?m)^(LIB\w+)_VERSION = (\S+)`).FindAllStringSubmatch(string(makefile), -1)
	if len(libraries) != 2 {
		t.Fatalf("the module is now built from %q", libraries)
	}
	for _, library := range libraries {
		if source := strings.ToLower(library[1]) + "/tree/" + library[2]; !strings.Contains(string(notice), source) {
			t.Errorf("the notice does not point to %s", source)
		}
	}
}

func TestAModuleWithoutItsPapersStopsTheBuild(t *testing.T) {
	for want, embeds := range map[string][]string{"has no licence file": nil, "carries codec.wasm": {"codec.wasm"}} {
		p := listed{ImportPath: "example.org/codec", EmbedFiles: embeds}
		p.Module.Path, p.Module.Dir = p.ImportPath, t.TempDir()
		if _, err := describe([]listed{p}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBundledPackagesKeepTheirNotices(t *testing.T) {
	frontend := fstest.MapFS{
		"dist/.vite/licences.json":               {Data: []byte(`[{"name":"chart","version":"1.0.0","text":"terms"},{"name":"nested","version":"2.0.0","text":"more terms"}]`)},
		"node_modules/chart/NOTICE":              {Data: []byte("a notice")},
		"node_modules/chart/licenses/LICENSE-d3": {Data: []byte("copied code")},
		"node_modules/linter/LICENSE":            {Data: []byte("not bundled")},
	}
	components, err := Bundled(frontend)
	if err != nil || len(components) != 2 || len(components[0].Papers) != 3 || len(components[1].Papers) != 1 {
		t.Errorf("got %+v, %v", components, err)
	}
	frontend["dist/.vite/licences.json"].Data = []byte(`[{"name":"bare","version":"1.0.0"}]`)
	if _, err := Bundled(frontend); err == nil {
		t.Error("a package with no licence was accepted")
	}
}
