package knowledge

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"luzheng/backend/document"
	"luzheng/backend/language"
	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/privacy"
	"luzheng/backend/testbed"
)

const invented = "# 桥梁看护条例\n\n第一条 看护员应当佩戴袖标。\n\n第二条 禁止在桥梁上垂钓。\n\n第三条 栏杆每年油漆一次。\n"

func noEnv(string) string { return "" }

// baseOn returns a bed's knowledge as a new process would see it, with no guides.
func baseOn(bed *testbed.Bed, getenv func(string) string) *Base {
	b := NewBase(bed.Workspace, model.NewClient(model.NewSettings(bed.Dir, getenv), privacy.NewVault(bed.Data)), testbed.Now)
	b.guides = fstest.MapFS{}
	return b
}

func TestGuidesFollowTheProgram(t *testing.T) {
	bed := testbed.New(t)
	list := func(guides ...string) (listed string) {
		b, files := baseOn(bed, noEnv), fstest.MapFS{}
		for i, title := range guides {
			files[fmt.Sprint(i, ".md")] = &fstest.MapFile{Data: []byte("---\ntitle: " + title + "\ntype: guide\n---\n\n## 要点\n\n内容。\n")}
		}
		b.guides = files
		infos, err := b.Documents(t.Context())
		testbed.Must(t, err)
		for _, d := range infos {
			listed += fmt.Sprint(d.ID, d.Title)
		}
		return listed
	}
	if got := []string{list("甲", "乙"), list("甲", "乙"), list("甲", "丙")}; !slices.Equal(got, []string{"1甲2乙", "1甲2乙", "1甲3丙"}) {
		t.Errorf("the guides were %v", got)
	}
}

func TestVectors(t *testing.T) {
	var size, status atomic.Int64
	size.Store(3)
	server := modeltest.Server(t, func(r modeltest.Request) modeltest.Reply {
		reply := modeltest.Reply{Status: int(status.Load()), RetryAfter: "0"}
		for _, text := range r.Texts {
			vector := make([]float32, size.Load())
			if vector[0] = 1; strings.Contains(text, "垂钓") || strings.Contains(text, "angling") {
				vector[0], vector[1] = 0, 1
			}
			reply.Vectors = append(reply.Vectors, vector)
		}
		return reply
	}).WithEmbedding()
	b := baseOn(testbed.New(t), server.Env())
	search := func(when, query, locator, note string) {
		t.Helper()
		hits, notes, err := b.Search(t.Context(), query, 1, nil)
		testbed.Must(t, err)
		if len(hits) == 0 || hits[0].Locator != locator || (note == "") != (len(notes) == 0) || !strings.Contains(strings.Join(notes, ""), note) {
			t.Errorf("%s: %v, %q", when, hits, notes)
		}
	}

	status.Store(401)
	report, err := b.Add(t.Context(), []string{testbed.File(t, "a.md", invented)})
	if err != nil || report.Files[0].Outcome != New || len(report.Notes) != 1 {
		t.Fatalf("adding with a failing embedder: %v, %v", report, err)
	}
	search("with no vectors", "袖标", "第一条", "只有 0 段")

	status.Store(0)
	testbed.Must(t, b.IndexVectors(t.Context()))
	if b.vectors.bySize[3] != nil {
		t.Error("chromem was loaded before a search needed it")
	}
	search("by meaning alone", "angling", "第二条", "")

	status.Store(401)
	search("with a failing embedder", "袖标", "第一条", "只按词检索")

	status.Store(0)
	size.Store(5)
	search("with vectors of another size", "袖标", "第一条", "只有 0 段")
	testbed.Must(t, b.IndexVectors(t.Context()))
	search("after rebuilding", "angling", "第二条", "")
	if len(b.vectors.bySize) != 1 {
		t.Error("the old vectors were kept")
	}
}

func TestAScanIsReportedOrReadByTheVisionModel(t *testing.T) {
	scan, bed := []string{testbed.Public(t, "documents/增补公路路产赔偿项目标准.pdf")}, testbed.New(t)
	if _, err := baseOn(bed, noEnv).Add(t.Context(), scan); err == nil || !strings.Contains(err.Error(), "扫描") {
		t.Errorf("with no model: %v", err)
	}
	server := modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return modeltest.Reply{Text: "护栏每米赔偿若干。"} }).WithVision()
	report, err := baseOn(bed, server.Env()).Add(t.Context(), scan)
	if err != nil || report.Files[0].Passages == 0 || !strings.Contains(report.Files[0].Text, "视觉模型") {
		t.Errorf("with a model: %v, %v", report, err)
	}
}

func TestReferences(t *testing.T) {
	for text, want := range map[string]string{
		"违反本法第四十四条第二款、第四十五条的规定":     "[{ 第四十四条} { 第四十五条}]",
		"依照《道路交通安全法》第九十九条和本条例第十条之一": "[{《道路交通安全法》 第九十九条} { 第十条之一}]",
		"公路法第109条至第111条":            "[{公路法 第一百零九条} {公路法 第一百一十条} {公路法 第一百一十一条}]",
		"《实施《公路法》办法》第3、4条":          "[{《实施《公路法》办法》 第三条} {《实施《公路法》办法》 第四条}]",
		"同方向有3条车道，规定两条车道":           "[]",
	} {
		if got := fmt.Sprint(mentionsIn(text)); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestSpelledNumbersReadBack(t *testing.T) {
	for n := 1; n < 10000; n++ {
		if got := numberOf(document.Numeral(n)); got != n {
			t.Fatalf("%d is spelled %s, which reads %d", n, document.Numeral(n), got)
		}
	}
}

func TestEveryShippedTermCanBeSearched(t *testing.T) {
	for word, term := range shippedVocabulary() {
		for _, text := range append([]string{word}, term.Means...) {
			if len(term.Means) == 0 || len(language.FoldRunes(text)) > longestTerm || len(gramsOf(unitsOf(text))) == 0 {
				t.Errorf("%s = %v", word, term.Means)
			}
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{"", "《》第0条", "桥梁看护条例第99999999999999条至第1条", "第2至9999条第9款", "在", "市", "2月30日 垂钓\xff", "当事人#417在桥梁上垂钓", "ab 12 垂钓 é"} {
		f.Add(seed)
	}
	b := baseOn(testbed.New(f), noEnv)
	_, err := b.Add(f.Context(), []string{testbed.File(f, "a.md", invented)})
	testbed.Must(f, err)
	f.Fuzz(func(t *testing.T, question string) {
		evidence, err := b.Find(t.Context(), Inquiry{Question: question, Most: 8})
		testbed.Must(t, err)
		for _, s := range evidence.Sources {
			for _, quoted := range slices.Concat(s.Excerpt, s.Citation.Matched) {
				if !strings.Contains(invented, quoted) {
					t.Errorf("%q is not in the document", quoted)
				}
			}
		}
	})
}
