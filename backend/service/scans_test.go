package service

import (
	"path/filepath"
	"testing"

	"luzheng/backend/testbed"
)

func TestHasScans(t *testing.T) {
	scan, r := testbed.Public(t, "documents/增补公路路产赔偿项目标准.pdf"), newRig(t)
	for path, want := range map[string]bool{scan: true, filepath.Dir(scan): true, "../../kb": false, "gone.pdf": false} {
		if got, err := r.HasScans(t.Context(), FoldersRequest{Paths: []string{path}}); err != nil || got != want {
			t.Errorf("%s: %v, %v", path, got, err)
		}
	}
}
