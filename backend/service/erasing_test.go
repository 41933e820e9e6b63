package service

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/dataset"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

// expectErased checks that the open databases and their logs hold each text before a deletion, and none after it.
func (r rig) expectErased(deletion func() error, texts ...string) {
	r.t.Helper()
	stored := func() []string {
		files, _ := filepath.Glob(filepath.Join(r.current().ws.Dir, "*.db*"))
		var all []byte
		for _, file := range files {
			if !strings.HasSuffix(file, "-shm") { // it has no rows, and Windows keeps it locked
				content, err := os.ReadFile(file)
				testbed.Must(r.t, err)
				all = append(all, content...)
			}
		}
		return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return !bytes.Contains(all, []byte(text)) })
	}
	if found := stored(); !slices.Equal(found, texts) {
		r.t.Fatalf("before, the files have only %v", found)
	}
	testbed.Must(r.t, deletion())
	if found := stored(); len(found) > 0 {
		r.t.Errorf("the files still have %v", found)
	}
}

func TestARemovedDatasetLeavesNoPeopleInTheFiles(t *testing.T) {
	r := newRig(t)
	r.add(juneLedger)
	// Enough people, out of order, that their rows move between pages.
	var csv strings.Builder
	csv.WriteString("班次,联系电话\n")
	for i := range 5000 {
		fmt.Fprintf(&csv, "%d,199000%05d\n", i, i*7919%100000)
	}
	_, err := r.current().datasets.Import(t.Context(), []string{testbed.File(t, "值班.csv", csv.String())}, dataset.Options{}, nil)
	testbed.Must(t, err)
	roster := r.ask("值班有多少条记录").Tables[0].Query.Dataset
	for name, person := range map[string]string{roster: "199000", "cases": "司马长风"} {
		r.expectErased(func() error {
			_, err := r.RemoveDataset(t.Context(), DatasetRequest{name})
			return err
		}, person)
	}
}

func TestADeletedTraceLeavesNothingInTheFiles(t *testing.T) {
	r := newRig(t)
	asked := r.ask("紫藤萝瀑布是什么")
	r.expectErased(func() error {
		_, err := r.DeleteTraces(t.Context(), DeleteTracesRequest{Selection: trace.Selection{IDs: []string{asked.TraceID}}})
		return err
	}, "紫藤萝")
}

func TestADocumentThatIsGoneLeavesNoWordsInTheFiles(t *testing.T) {
	const law = "# 看护条例\n\n第一条 %s由看护员登记于 %s。\n"
	for name, change := range map[string]func(r rig, path string) error{
		"removed": func(r rig, _ string) error {
			_, err := r.RemoveDocument(t.Context(), DocumentRequest{r.ownDocuments()[0].ID})
			return err
		},
		"replaced": func(r rig, _ string) error {
			_, err := r.ReplaceDocument(t.Context(), ReplaceDocumentRequest{ID: r.ownDocuments()[0].ID, Path: testbed.File(t, "b.md", bridgeLaw)})
			return err
		},
		"edited": func(r rig, path string) error {
			testbed.Must(r.t, os.WriteFile(path, fmt.Appendf(nil, law, "桥梁", "台账"), 0o600))
			_, err := r.AddDocuments(t.Context(), AddDocumentsRequest{Paths: []string{path}})
			return err
		},
	} {
		t.Run(name, func(t *testing.T) {
			r, path := newRig(t), testbed.File(t, "a.md", fmt.Sprintf(law, "鼹鼠", "moleburrowledger"))
			_, err := r.AddDocuments(t.Context(), AddDocumentsRequest{Paths: []string{path}})
			testbed.Must(t, err)
			r.expectErased(func() error { return change(r, path) }, "鼹鼠", "burrowledger") // the index stores only the ends of words
		})
	}
}
