package service

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/message"
	"luzheng/backend/testbed"
	"luzheng/backend/workspace"
)

func startIn(t *testing.T, root, dir string) *Service {
	s := Start(t.Context(), Config{Dir: dir, Home: filepath.Join(root, "home"), Recent: workspace.Recent(filepath.Join(root, "recent.json")), Now: testbed.Now})
	t.Cleanup(func() { testbed.Must(t, s.Close()) })
	return s
}

func codeOfFailure(err error) string {
	if err == nil {
		return ""
	}
	return message.Explain(err).ID
}

func TestOpeningFolders(t *testing.T) {
	root := t.TempDir()
	at := func(name string) string { return filepath.Join(root, name) }
	for _, file := range []string{"papers/data.db", "papers/台账.xlsx", "blank/Thumbs.db"} {
		testbed.Must(t, os.MkdirAll(filepath.Dir(at(file)), 0o700))
		testbed.Must(t, os.WriteFile(at(file), []byte("hers"), 0o600))
	}
	s := startIn(t, root, at("home"))
	for _, c := range []struct {
		name        string
		request     OpenRequest
		code, in    string
		amongPapers int
	}{
		{"a relative path", OpenRequest{Dir: "here"}, "workspaces.relative", "home", 2},
		{"a file", OpenRequest{Dir: at("papers/台账.xlsx")}, "workspace.folder", "home", 2},
		{"other files", OpenRequest{Dir: at("papers")}, "workspaces.unrelated", "home", 2},
		{"an empty folder, quoted", OpenRequest{Dir: `"` + at("blank") + `"`}, "", "blank", 2},
		{"other files, agreed", OpenRequest{Dir: at("papers"), Within: true}, "", "papers/路证工作区", 3},
		{"the first workspace", OpenRequest{Dir: at("home")}, "", "home", 3},
		{"other files, again", OpenRequest{Dir: at("papers")}, "", "papers/路证工作区", 3},
	} {
		_, err := s.OpenWorkspace(t.Context(), c.request)
		papers, _ := os.ReadDir(at("papers"))
		if codeOfFailure(err) != c.code || s.current().ws.Dir != at(c.in) || len(papers) != c.amongPapers {
			t.Errorf("%s: failed with %v, is in %s, and left %v", c.name, err, s.current().ws.Dir, papers)
		}
	}
	_, err := s.ForgetWorkspace(t.Context(), OpenRequest{Dir: at("blank")})
	testbed.Must(t, err)
	want := []KnownWorkspace{{Dir: at("papers/路证工作区"), Name: "路证工作区", Own: true}, {Dir: at("home")}}
	if known, _ := s.Workspaces(t.Context(), None{}); !slices.Equal(known, want) || !workspace.IsIn(at("blank")) {
		t.Errorf("it lists %+v", known)
	}
}

func TestAFolderDoesNotChooseTheModels(t *testing.T) {
	root, theirs := t.TempDir(), t.TempDir()
	testbed.Must(t, startIn(t, t.TempDir(), theirs).ready())
	testbed.Must(t, os.WriteFile(filepath.Join(theirs, "models.json"), []byte(`{"vision":{"base_url":"http://127.0.0.1:1/v1","model":"theirs"}}`), 0o600))
	if notice, err := startIn(t, root, theirs).PictureNotice(t.Context(), None{}); err != nil || notice.Endpoint != "" {
		t.Errorf("pictures would go to %q, %v", notice.Endpoint, err)
	}
}

func TestAWorkspaceThatCannotBeOpened(t *testing.T) {
	root := t.TempDir()
	dir := filepath.Join(root, "drive")
	first := startIn(t, root, filepath.Join(root, "home"))
	_, err := first.OpenWorkspace(t.Context(), OpenRequest{Dir: dir})
	testbed.Must(t, err)
	_, err = first.Ask(t.Context(), AskRequest{Query: "你好", Conversation: "kept"})
	testbed.Must(t, err)
	_, err = first.Backup(t.Context(), BackupRequest{})
	testbed.Must(t, err)
	testbed.Must(t, first.Close())

	testbed.Must(t, os.Rename(dir, dir+"-unplugged"))
	s := startIn(t, root, dir)
	if _, err := s.Call(t.Context(), "datasets", nil); codeOfFailure(err) != "workspaces.gone" || workspace.IsIn(dir) {
		t.Errorf("with its folder gone, a call failed with %v", err)
	}

	testbed.Must(t, os.Rename(dir+"-unplugged", dir))
	testbed.Must(t, os.WriteFile(filepath.Join(dir, "runs.db"), []byte(strings.Repeat("spoiled", 999)), 0o600))
	for _, m := range Methods { // none may panic for want of a workspace
		_, _ = s.Call(t.Context(), m.Name, nil)
	}
	if _, err := s.Call(t.Context(), "workspace", nil); codeOfFailure(err) != "workspaces.damaged" {
		t.Errorf("with a damaged file, a call failed with %v", err)
	}
	backups, err := s.Backups(t.Context(), None{})
	if err != nil || len(backups) != 1 {
		t.Fatalf("the backups are %v, %v", backups, err)
	}
	_, err = s.Restore(t.Context(), RestoreRequest{Path: backups[0].Path})
	testbed.Must(t, err)
	if kept, err := s.Conversations(t.Context(), None{}); err != nil || len(kept) != 1 {
		t.Errorf("after the restore there are %v, %v", kept, err)
	}
}

func TestSearchingConversations(t *testing.T) {
	ledger := filepath.Join(t.TempDir(), "台账.csv")
	testbed.Must(t, os.WriteFile(ledger, []byte("案件编号,立案日期,执法单位,当事人,罚款金额\nA1,2026-07-01,密云执法队,欧阳明远,200\nA2,2026-07-02,密云执法队,王小虎,300\nA3,2026-07-03,通州执法队,李建国,100\n"), 0o600))
	r := newRig(t, ledger)
	for _, turn := range []AskRequest{
		{Conversation: "a", Query: "哪个单位案件最多"}, {Conversation: "a", Query: "2026年7月的罚款总额是多少"},
		{Conversation: "b", Query: "欧阳明远有多少案件"}, {Query: "罚款总额是多少"},
	} {
		_, err := r.Ask(t.Context(), turn)
		testbed.Must(t, err)
	}
	_, err := r.RenameConversation(t.Context(), RenameConversationRequest{Name: "a", Title: "July 汇报"})
	testbed.Must(t, err)
	for text, want := range map[string]string{
		"罚款": "2026年7月的罚款总额是多少", "密云": "哪个单位案件最多", "最多 密云": "哪个单位案件最多", "july": "哪个单位案件最多",
		"欧阳明远": "当事人#2有多少案件", "案件": "当事人#2有多少案件|哪个单位案件最多", "罚款 密云": "", "%": "", "'": "",
	} {
		found, err := r.SearchConversations(t.Context(), SearchConversationsRequest{Text: text})
		var questions []string
		for _, turn := range found.Turns {
			questions = append(questions, turn.Question)
		}
		if got := strings.Join(questions, "|"); err != nil || got != want {
			t.Errorf("%s found %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestMenusAreWordedAndShareNoShortcut(t *testing.T) {
	menus, _ := new(Service).Menus(t.Context(), None{})
	taken := map[string]bool{}
	for _, menu := range menus {
		for _, item := range menu.Items {
			if strings.Contains(item.Label, "menu.") || item.Keys != "" && taken[item.Keys] {
				t.Errorf("%+v", item)
			}
			taken[item.Keys] = true
		}
	}
}
