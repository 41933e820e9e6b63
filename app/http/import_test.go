package http

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/progress"
	"luzheng/backend/service"
)

// uploadLedger sends a ledger, and returns its path and the request that imports it.
func (c client) uploadLedger(rows int) (path, request string) {
	var ledger strings.Builder
	ledger.WriteString("案件编号,案发时间,执法单位,案件类型\n")
	for i := range rows {
		fmt.Fprintf(&ledger, "A%07d,2026-05-%02d,第%d支队,超限运输\n", i, 1+i%28, 1+i%5)
	}
	path = fetch[struct{ Result string }](c, "POST /uploads?name="+url.QueryEscape("五月 台账.csv"), ledger.String()).Result
	encoded, _ := json.Marshal(service.ImportRequest{Paths: []string{path}})
	return path, string(encoded)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func TestAnUploadStaysUntilItIsImported(t *testing.T) {
	c := start(t)
	path, request := c.uploadLedger(30)
	fetch[[]dataset.Preview](c, "POST /api/previewImport", request)
	if report := fetch[service.Imported](c, "POST /api/import", request).Files[0]; report.File != "五月 台账.csv" || report.Added != 30 {
		t.Errorf("imported %+v", report)
	}
	if exists(filepath.Dir(path)) {
		t.Error("the upload outlived its import")
	}
	got := fetch[answer.Answer](c, "POST /agent/query", `{"query":"一共有多少案件"}`)
	if len(got.Tables) == 0 || fmt.Sprint(got.Tables[0].Rows) != "[[30]]" {
		t.Errorf("answered %+v", got)
	}
}

func TestOnlyUploadsAreRemoved(t *testing.T) {
	c := start(t)
	abandoned, _ := c.uploadLedger(3)
	own := filepath.Join(t.TempDir(), filepath.Base(abandoned))
	if err := os.CopyFS(filepath.Dir(own), os.DirFS(filepath.Dir(abandoned))); err != nil {
		t.Fatal(err)
	}
	request, _ := json.Marshal(service.ImportRequest{Paths: []string{own}})
	fetch[service.Imported](c, "POST /api/import", string(request))
	c.stop()
	if exists(abandoned) || !exists(own) {
		t.Errorf("the abandoned upload exists: %v; the user's own file exists: %v", exists(abandoned), exists(own))
	}
}

func TestAServerClearsTheUploadsOfAKilledOneAlone(t *testing.T) {
	live, _ := start(t).uploadLedger(3)
	left := filepath.Dir(live) + "X" // a killed server's folder is like any other, but that nothing holds its lock
	if err := errors.Join(os.CopyFS(left, os.DirFS(filepath.Dir(live))), os.WriteFile(left+".lock", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	start(t)
	if !exists(live) || exists(left) || exists(left+".lock") {
		t.Errorf("the running server's upload exists: %v; the killed one's: %v", exists(live), exists(left))
	}
}

// However the race between an import and its cancellation ends, the outcome must be the truth.
func TestTheOutcomeSaysWhetherAnImportWasKept(t *testing.T) {
	for _, cancels := range []bool{false, true} {
		t.Run(fmt.Sprint("cancelled ", cancels), func(t *testing.T) {
			c := start(t)
			_, request := c.uploadLedger(40_000)
			reply, err := http.DefaultClient.Do(c.request("POST /api/import?call=one", request))
			if err != nil {
				t.Fatal(err)
			}
			defer reply.Body.Close()
			var line struct {
				Progress *progress.Progress
				Result   *service.Imported
				Failure  *service.Failure
			}
			for lines := json.NewDecoder(reply.Body); line.Result == nil && line.Failure == nil; {
				if err := lines.Decode(&line); err != nil {
					t.Fatal(err)
				}
				if cancels {
					fetch[json.RawMessage](c, "POST /calls/one/cancel", "")
				} else {
					fetch[json.RawMessage](c, "POST /calls/another/cancel", "")
				}
			}
			kept := len(fetch[[]dataset.Dataset](c, "POST /api/datasets", "")) > 0
			if line.Progress == nil || kept != (line.Result != nil) {
				t.Errorf("kept: %v, but the reply was %+v", kept, line)
			}
			if line.Failure != nil && (!cancels || line.Failure.Code != "common.stopped") {
				t.Errorf("failed with %+v", line.Failure)
			}
		})
	}
}

func TestCancelStopsWorkThatWouldNotEnd(t *testing.T) {
	c := start(t)
	const endless = `{"statement":"with recursive n(i) as (select 1 union all select i+1 from n) select count(*) from n"}`
	ended := make(chan response)
	go func() { ended <- c.send(c.request("POST /api/sql?call=one", endless)) }()
	for {
		select {
		case got := <-ended:
			if !strings.Contains(got.body, "已停止") {
				t.Errorf("ended with %s", got.body)
			}
			return
		case <-time.After(20 * time.Millisecond):
			fetch[json.RawMessage](c, "POST /calls/one/cancel", "")
		}
	}
}
