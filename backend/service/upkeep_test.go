package service

import (
	"archive/zip"
	"bytes"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

const (
	mayLedger  = "案件编号,发现时间,执法单位,违法类型,当事人\nA1,2026-05-01,一大队,摆摊设点,曾大胜\nA2,2026-05-02,二大队,超限运输,欧阳小满\n"
	juneLedger = "案件编号,发现时间,执法单位,违法类型,当事人\nA3,2026-06-01,一大队,摆摊设点,司马长风\n"
)

func (r rig) add(ledger string) {
	r.t.Helper()
	_, err := r.Import(r.t.Context(), ImportRequest{Paths: []string{testbed.File(r.t, "台账.csv", ledger)}})
	testbed.Must(r.t, err)
}

func (r rig) backup() string {
	r.t.Helper()
	file, err := r.Backup(r.t.Context(), BackupRequest{Path: r.t.TempDir()})
	testbed.Must(r.t, err)
	return file.Path
}

// reopened closes the service, lets spoil work on its folder, and opens it again if it can.
func (r rig) reopened(spoil func(dir string)) (rig, error) {
	testbed.Must(r.t, r.Close())
	spoil(r.config.Dir)
	s, err := Open(r.t.Context(), r.config)
	if err == nil {
		r.t.Cleanup(func() { testbed.Must(r.t, s.Close()) })
	}
	return rig{s, r.t}, err
}

// scramble overwrites the first page of a table or an index.
func scramble(t *testing.T, path, name string) {
	db, err := sql.Open("sqlite", path)
	testbed.Must(t, err)
	var offset int64
	testbed.Must(t, db.QueryRow("SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = ?", name).Scan(&offset))
	testbed.Must(t, db.Close())
	content, err := os.ReadFile(path)
	testbed.Must(t, err)
	copy(content[offset:], bytes.Repeat([]byte{0xEE}, 4096))
	testbed.Must(t, os.WriteFile(path, content, 0o600))
}

func TestABackupRestoresIntoAWorkspaceInUse(t *testing.T) {
	r := newRig(t)
	r.add(mayLedger)
	backup := r.backup()
	r.add(juneLedger)
	other, err := Open(t.Context(), r.config)
	testbed.Must(t, err)
	defer other.Close()
	rig{other, t}.expect(expectation{question: "一共有多少案件", rows: "3"})

	restored, err := r.Restore(t.Context(), RestoreRequest{Path: backup})
	testbed.Must(t, err)
	for _, each := range []rig{r, {other, t}} {
		each.expect(expectation{question: "一共有多少案件", rows: "2"}, expectation{question: "当事人欧阳小满有多少案件", rows: "1"})
	}
	_, err = r.Restore(t.Context(), RestoreRequest{Path: restored.Kept})
	testbed.Must(t, err)
	r.expect(expectation{question: "一共有多少案件", rows: "3"})

	elsewhere := newRig(t)
	_, err = elsewhere.Restore(t.Context(), RestoreRequest{Path: restored.Kept})
	testbed.Must(t, err)
	testbed.Must(t, elsewhere.current().datasets.Undo(t.Context(), "cases", nil)) // which reads the originals
	elsewhere.expect(expectation{question: "一共有多少案件", rows: "2"})
}

// inBackup returns those of the texts that some file of a new backup holds.
func (r rig) inBackup(texts ...string) []string {
	archive, err := zip.OpenReader(r.backup())
	testbed.Must(r.t, err)
	defer archive.Close()
	var all []byte
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		testbed.Must(r.t, err)
		all = append(all, content...)
	}
	return slices.DeleteFunc(texts, func(text string) bool { return !bytes.Contains(all, []byte(text)) })
}

func TestABackupHasNothingOfWhatWasDeleted(t *testing.T) {
	r := newRig(t)
	r.add(mayLedger)
	asked := r.ask("紫藤萝瀑布是什么")
	r.addLaws("# 鼹鼠看护条例\n\n第一条 鼹鼠由看护员登记于 moleburrowledger。\n")
	secrets := []string{"曾大胜", "欧阳小满", "紫藤萝", "鼹鼠", "burrowledger"} // the search index stores only the ends of words
	if found := r.inBackup(slices.Clone(secrets)...); !slices.Equal(found, secrets) {
		t.Fatalf("before, the backup has only %v", found)
	}
	_, err := r.DeleteTraces(t.Context(), DeleteTracesRequest{Selection: trace.Selection{IDs: []string{asked.TraceID}}})
	testbed.Must(t, err)
	_, err = r.RemoveDataset(t.Context(), DatasetRequest{"cases"})
	testbed.Must(t, err)
	_, err = r.RemoveDocument(t.Context(), DocumentRequest{r.ownDocuments()[0].ID})
	testbed.Must(t, err)
	if found := r.inBackup(secrets...); len(found) > 0 {
		t.Errorf("the backup still has %v", found)
	}
}

func TestRemovingADatasetErasesOnlyThePeopleThatNothingElseNames(t *testing.T) {
	r := newRig(t)
	const ledger = "案件编号,发现时间,当事人,联系电话\nA1,2026-05-01,曾大胜,19900000001\nA2,2026-05-02,欧阳小满,19900000002\nA3,2026-05-03,司马长风,19900000003\n"
	r.add(ledger)
	r.add("物品,备注\n雨伞,司马长风遗落在大厅\n")
	r.expect(expectation{question: "当事人曾大胜有多少案件", rows: "1"})
	_, err := r.ReportIncident(t.Context(), IncidentRequest{Text: "G101 K5+200两车追尾，报警电话19900000002"})
	testbed.Must(t, err)
	mask := func(text string) string {
		masked, err := r.current().agent.Mask(t.Context(), text)
		testbed.Must(t, err)
		return masked
	}
	const kept, erased = "曾大胜、司马长风、19900000002", "欧阳小满、19900000001、19900000003"
	keptAs, erasedAs := mask(kept), mask(erased)
	reveal := func(text string) string {
		revealed, err := privacy.NewVault(r.current().ws.Data).Revealer(t.Context())(text)
		testbed.Must(t, err)
		return revealed
	}

	_, err = r.RemoveDataset(t.Context(), DatasetRequest{"cases"})
	if testbed.Must(t, err); reveal(keptAs) != kept || reveal(erasedAs) != erasedAs {
		t.Errorf("after the removal the tokens mean %s and %s", reveal(keptAs), reveal(erasedAs))
	}
	r.add(ledger + "A4,2026-05-04,上官云,19900000004\n")
	if mask(kept) != keptAs || reveal(erasedAs) != erasedAs || reveal(mask(erased)) != erased {
		t.Errorf("after another import: %s, %s and %s", mask(kept), reveal(erasedAs), mask(erased))
	}
}

func zipOf(t *testing.T, names ...string) string {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range names {
		entry, err := archive.Create(name)
		testbed.Must(t, err)
		_, err = entry.Write([]byte("not what its name says, but long enough to be read as a header"))
		testbed.Must(t, err)
	}
	testbed.Must(t, archive.Close())
	return testbed.File(t, "备份.zip", out.String())
}

func TestABadBackupChangesNothing(t *testing.T) {
	r := newRig(t)
	r.add(mayLedger)
	good := r.backup()
	whole, err := os.ReadFile(good)
	testbed.Must(t, err)
	flipped := slices.Clone(whole)
	flipped[len(flipped)/2] ^= 0xFF
	r.add(juneLedger)
	for path, code := range map[string]string{
		filepath.Join(t.TempDir(), "无.zip"):                    "workspace.no_backup",
		testbed.File(t, "半.zip", string(whole[:len(whole)/2])): "workspace.not_backup",
		testbed.File(t, "坏.zip", string(flipped)):              "workspace.bad_backup",
		zipOf(t, "照片.jpg"):                                     "workspace.not_backup",
		zipOf(t, "data.db", "knowledge.db", "runs.db"):         "workspace.bad_backup",
	} {
		if _, err := r.Restore(t.Context(), RestoreRequest{Path: path}); err == nil || message.Explain(err).ID != code {
			t.Errorf("%s: got %v, want %s", filepath.Base(path), err, code)
		}
	}
	r.expect(expectation{question: "一共有多少案件", rows: "3"})
	if _, err := r.Backup(t.Context(), BackupRequest{Path: good}); err == nil {
		t.Error("a backup overwrote a file")
	}
}

func TestDamagedIndexesAreRebuilt(t *testing.T) {
	r := newRig(t)
	r.add(mayLedger)
	law := r.ask("道路养护行为需要满足哪些条件").Citations[0]
	r, err := r.reopened(func(dir string) {
		for _, name := range []string{"rows_1_by_day", "daily_1"} {
			scramble(t, filepath.Join(dir, "data.db"), name)
		}
		scramble(t, filepath.Join(dir, "knowledge.db"), "passage_index_data")
	})
	testbed.Must(t, err)
	for question, file := range map[string]string{"一共有多少案件": "data.db", "道路养护行为需要满足哪些条件": "knowledge.db"} {
		if a := r.ask(question); a.Status != "failed" || !strings.Contains(a.Text, file+" 已损坏") {
			t.Errorf("%s: %s %s", question, a.Status, a.Text)
		}
	}
	for _, repair := range []bool{false, true} {
		health, err := r.CheckUp(t.Context(), CheckUpRequest{Repair: repair})
		if testbed.Must(t, err); health.Sound != repair || health.Symptoms[1].Repairable == repair {
			t.Fatalf("repair %v: %+v", repair, health)
		}
	}
	r.expect(expectation{question: "一共有多少案件", rows: "2"}, expectation{question: "5月2日二大队超限运输有多少起", rows: "1"})
	if again := r.ask("道路养护行为需要满足哪些条件").Citations[0]; again.Quote != law.Quote {
		t.Errorf("found %q, not %q", again.Quote, law.Quote)
	}
}

func TestADamagedDatabaseIsNamedAndNeverOverwritten(t *testing.T) {
	for name, spoil := range map[string]func(path string){
		"its rows":   func(path string) { scramble(t, path, "rows_1") },
		"its header": func(path string) { testbed.Must(t, os.WriteFile(path, bytes.Repeat([]byte("坏"), 5000), 0o600)) },
		"emptied":    func(path string) { testbed.Must(t, os.Truncate(path, 0)) },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.add(mayLedger)
			backup, path := r.backup(), filepath.Join(r.config.Dir, "data.db")
			testbed.Must(t, r.Close())
			spoil(path)
			damaged, _ := os.ReadFile(path)

			health, err := CheckUp(t.Context(), r.config, CheckUpRequest{Repair: true})
			testbed.Must(t, err)
			named := slices.ContainsFunc(health.Symptoms, func(s Symptom) bool {
				return s.Condition == Faulty && strings.Contains(s.Text, path) && strings.Contains(s.Remedy, "restore")
			})
			if now, _ := os.ReadFile(path); !named || !bytes.Equal(now, damaged) {
				t.Errorf("changed: %v; %+v", !bytes.Equal(now, damaged), health)
			}
			restored, err := Restore(t.Context(), r.config, RestoreRequest{Path: backup})
			if testbed.Must(t, err); restored.Kept == "" {
				t.Error("the damaged workspace was not kept")
			}
			r, err = r.reopened(func(string) {})
			testbed.Must(t, err)
			r.expect(expectation{question: "一共有多少案件", rows: "2"})
		})
	}
}

func TestNoExampleOfATokenKeepsAPerson(t *testing.T) {
	r, ledger := newRig(t), "案件编号,发现时间,当事人\n"
	for i := range 500 {
		ledger += fmt.Sprintf("A%d,2026-05-01,欧阳%c\n", i, '一'+i)
	}
	r.add(ledger)
	r.expect(expectation{question: "一共有多少案件", rows: "500"})
	_, err := r.RemoveDataset(t.Context(), DatasetRequest{"cases"})
	if testbed.Must(t, err); len(r.inBackup("欧阳")) > 0 {
		t.Error("someone is still in the token table")
	}
}
