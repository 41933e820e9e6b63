package http

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"testing"

	"luzheng/backend/service"
)

func TestAnUploadedFolderIsAddedAndSearched(t *testing.T) {
	c := start(t)
	var folder string
	for name, text := range map[string]string{
		"法规/桥梁.md":    "# 示范桥梁保护条例\n\n第一条 为了保护桥梁，制定本条例。\n\n第二条 禁止在桥墩上拴系缆绳。\n",
		"法规/隧道/隧道.md": "# 示范隧道管理办法\n\n第一条 为了管理隧道，制定本办法。\n\n第二条 隧道内应当保持照明。\n",
	} {
		query := url.Values{"name": {name}, "into": {folder}}
		folder = fetch[struct{ Result string }](c, "POST /uploads?"+query.Encode(), text).Result
	}
	request, _ := json.Marshal(service.AddDocumentsRequest{Paths: []string{folder}})
	if added := fetch[service.AddedDocuments](c, "POST /api/addDocuments", string(request)); len(added.Files) != 2 {
		t.Errorf("added %+v", added)
	}
	if exists(filepath.Dir(folder)) {
		t.Error("the upload outlived its import")
	}
	hits := fetch[service.SearchResult](c, "POST /rag/query", `{"query":"桥墩拴系缆绳","top":1}`).Hits
	if len(hits) != 1 || hits[0].Document != "示范桥梁保护条例" || hits[0].Locator != "第二条" {
		t.Errorf("found %+v", hits)
	}
}
