package sheet

import (
	"context"
	"encoding/csv"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"luzheng/backend/message"
)

func save(t testing.TB, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "ledger.dat")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// show writes all that is read from a file: a line for each header, row and note, or the error alone.
func show(t *testing.T, path string) string {
	t.Helper()
	explain := func(m message.Message) string {
		for _, lang := range []message.Lang{message.Chinese, message.English} {
			if text := m.Text(lang); text == m.ID || strings.Contains(text, "{") {
				t.Errorf("message %s reads %q", m.ID, text)
			}
		}
		return fmt.Sprintf("%s: %s", m.ID, m.Text(message.English))
	}
	file, err := Open(t.Context(), path)
	if err != nil {
		return explain(message.Explain(err))
	}
	defer file.Close()
	var lines []string
	for _, table := range file.Tables {
		var names []string
		for _, h := range table.Headers {
			names = append(names, strings.TrimSuffix(h.Name+"<"+h.Unit+">", "<>"))
		}
		lines = append(lines, strings.Join(names, "|"))
		for row, err := range table.Rows(t.Context()) {
			line := strings.Join(row.Cells, "|")
			switch {
			case err != nil:
				return explain(message.Explain(err))
			case row.Skip != "":
				line = string(row.Skip)
			case row.Extra != nil:
				line = fmt.Sprint("extra", row.Extra)
			case row.Copied != nil:
				line += fmt.Sprint(" copied", row.Copied)
			}
			lines = append(lines, line)
		}
	}
	for _, note := range file.Notes {
		lines = append(lines, explain(note))
	}
	return strings.Join(lines, "\n")
}

type scenario struct{ name, content, want string }

// run compares what is read with want. Of an error, want is the start.
func run(t *testing.T, scenarios []scenario) {
	t.Helper()
	for _, s := range scenarios {
		t.Run(s.name, func(t *testing.T) {
			got := show(t, save(t, s.content))
			if got != s.want && (!strings.HasPrefix(s.want, "sheet.") || !strings.HasPrefix(got, s.want)) {
				t.Errorf("got\n%.600s\nwant\n%.600s", got, s.want)
			}
		})
	}
}

const (
	head   = "编号,日期,单位,罚款\n"
	body   = "A1,2026-05-03,通州执法队,500\nA2,2026-05-04,密云执法队,2000\n"
	ledger = head + body

	headRead   = "编号|日期|单位|罚款\n"
	bodyRead   = "A1|2026-05-03|通州执法队|500\nA2|2026-05-04|密云执法队|2000"
	ledgerRead = headRead + bodyRead
)

func swap(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }

func TestSeparatorsAndQuotes(t *testing.T) {
	run(t, []scenario{
		{"tabs", swap(ledger, ",", "\t"), ledgerRead},
		{"semicolons", swap(ledger, ",", ";"), ledgerRead},
		{"pipes with spaces", swap(ledger, ",", " | "), ledgerRead},
		{"wide commas", swap(ledger, ",", "，"), ledgerRead},
		{"declared", "sep=;\n" + swap(ledger, ",", ";"), ledgerRead},
		{"declared tab", "sep=\t\n" + swap(ledger, ",", "\t"), ledgerRead},
		{"CR", swap(ledger, "\n", "\r"), ledgerRead},
		{"CR CR LF and an end mark", swap(ledger, "\n", "\r\r\n") + "\x1a", ledgerRead},
		{"trailing separators", swap(ledger, "\n", ",,\n"), ledgerRead},
		{"empty columns", swap(ledger, "编号,", ",编号,,", "A1,", ",A1,,", "A2,", ",A2,,"), ledgerRead},
		{"unseen characters", swap(ledger, "通州", "\u00a0\u200b通州", "队,", "队\u3000,", "500", "\t500 "), ledgerRead},
		{"guarded digits", "a,b\n=\"007\",'110101199003071234\n", "a|b\n007|110101199003071234"},
		{"decimal commas", "Report, May\nid;km\nA;1,5\nB;2,5\n", "id|km\nA|1,5\nB|2,5"},
		{"lists in a column", "id\tlanes\nA\t1,2,3,4\nB\t2,3,4,5\nC\t1,2,3,5\n", "id|lanes\nA|1,2,3,4\nB|2,3,4,5\nC|1,2,3,5"},
		{"one column", "车牌\n京A1\n京A2\n", "车牌\n京A1\n京A2"},
		{"quoted", "a,b\n1, \"x, \"\"y\"\"\r\nz\" \n", "a|b\n1|x, \"y\"\nz"},
		{"quotes as text", "a,b\n1,5\" pipe\n2,\"超限\"车辆\n", "a|b\n1|5\" pipe\n2|\"超限\"车辆"},
		{"unclosed", swap(ledger, "通州", `"通州`), `sheet.unclosed_quote: ledger.dat: a double quote (") on line 2 `},
		{"closed by a later cell", swap(ledger, "通州", `"通州`, "密云执法队", `"密云"`), "sheet.unclosed_quote"},
		{"closed by a later stray", swap(ledger, "通州", `"通州`, "密云执法队", `12"`), "sheet.unclosed_quote"},
		{"short row", ledger + "A3,2026-05-05\n", ledgerRead + "\nA3|2026-05-05||"},
		{"slipped row", ledger + "A3,2026-05-05,怀柔,1,000\n", ledgerRead + "\nextra[000]"},
		{"slipped among trailing separators", swap(ledger+"A3,2026-05-05,怀柔,1,000\n", "\n", ",\n"), ledgerRead + "\nextra[000]"},
		{"all rows slipped", head + swap(body+body, "\n", ",x\n"), "sheet.wider_than_header"},
	})
}

func TestCharacterSets(t *testing.T) {
	in := func(charset encoding.Encoding, text string) string {
		encoded, err := charset.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	gb, many := simplifiedchinese.GB18030, strings.Repeat(body, 500)
	late := "id,place\n" + strings.Repeat("1,abc\n", 20_000) + "2,通州区\n"
	lateRead := strings.TrimSpace(swap(late, ",", "|"))
	run(t, []scenario{
		{"byte-order mark", "\ufeff" + ledger, ledgerRead},
		{"Unicode text", in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), swap(ledger, ",", "\t", "\n", "\r\n")), ledgerRead},
		{"GBK", in(gb, ledger), ledgerRead},
		{"tiny GBK", in(gb, "单位,金额\n一队,5\n"), "单位|金额\n一队|5"},
		{"GB18030", in(gb, swap(ledger, "密云", "𠮷喆")), swap(ledgerRead, "密云", "𠮷喆")},
		{"late GBK", in(gb, late), lateRead},
		{"late UTF-8", late, lateRead},
		{"Big5", in(traditionalchinese.Big5, "國道名稱,死亡\n國道一號,0\n"), "國道名稱|死亡\n國道一號|0"},
		{"Western", in(charmap.Windows1252, "name,n\nJosé,1\n"), "sheet."},
		{"GBK after UTF-8", head + many + in(gb, body), "sheet.undecodable: ledger.dat: line 1,002 "},
		{"GBK cut short", in(gb, head+many) + "A3,\xcd", "sheet.undecodable"},
	})
}

func TestRefusals(t *testing.T) {
	run(t, []scenario{
		{"empty", "", "sheet.empty"},
		{"only separators", "\ufeff,,\n \n", "sheet.empty"},
		{"PDF", "%PDF-1.7\n", "sheet.pdf"},
		{"picture", "\x89PNG\r\n\x1a\n\x00\x00", "sheet.picture"},
		{"HTML as xls", "<html><body><table><tr><td>1</td></tr></table>", "sheet.web_page"},
		{"bare table as xls", "<table border=1><tr><td>1</td></tr></table>", "sheet.web_page"},
		{"XML as xls", `<?xml version="1.0"?><Workbook/>`, "sheet.web_page"},
		{"JSON", `[{"a":1,"b":2},{"a":2,"b":3}]`, "sheet.json"},
		{"old xls", "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 600), "sheet.other_workbook"},
		{"binary", "a\x00\x01\x02b", "sheet.not_text"},
		{"prose", "今天下午开会，讨论台账。\n请准时参加。\n", "sheet.no_header"},
		{"long cell", "a,b\n1," + strings.Repeat("x", MaxCellLength+1), "sheet.long_cell: ledger.dat: cell B2 "},
		{"long line", strings.Repeat("x", MaxLineBytes+1), "sheet.long_line"},
		{"many columns", strings.Repeat("a,", MaxColumns) + "a\n1\n", "sheet.too_many_columns"},
		{"many rows", "a\n" + strings.Repeat("1\n", MaxRows), "sheet.too_many_rows"},
	})
	huge := save(t, ledger)
	if err := os.Truncate(huge, MaxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{huge: "sheet.too_large", huge + "x": "sheet.missing", t.TempDir(): "sheet.not_file"} {
		if got := show(t, path); !strings.HasPrefix(got, want+":") {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestRowsRestartCountAndStop(t *testing.T) {
	file, err := Open(t.Context(), save(t, "台账\n\n"+head+"A0,2026-05-02,\"通州\n执法队\",1\n\n"+body))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for range 2 {
		var rows []Row
		for row, err := range file.Tables[0].Rows(t.Context()) {
			must(t, err)
			rows = append(rows, row)
		}
		if len(rows) != 3 || rows[0].Number != 4 || rows[2].Number != 7 || rows[0].Cells[0] != "A0" || rows[0].Done >= 1 || rows[2].Done != 1 {
			t.Errorf("got %+v", rows)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, err = range file.Tables[0].Rows(ctx) {
		break
	}
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after cancelling", err)
	}
}

func TestWrittenTablesReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"a", "路", ",", ";", "\t", "|", `"`, " x", "\ny", "7"}
	for range 300 {
		rows := [][]string{{"id", "first", "second", "amount"}}
		for i := range 2 + random.IntN(8) {
			row := []string{fmt.Sprint("A", i), "t", "t", fmt.Sprint(random.IntN(999))}
			for range random.IntN(5) {
				row[1+random.IntN(2)] += pieces[random.IntN(len(pieces))] + "z"
			}
			rows = append(rows, row)
		}
		var text strings.Builder
		writer := csv.NewWriter(&text)
		writer.Comma, writer.UseCRLF = []rune(",;\t|")[random.IntN(4)], random.IntN(2) == 0
		if err := writer.WriteAll(rows); err != nil {
			t.Fatal(err)
		}
		var want []string
		for _, row := range rows {
			want = append(want, swap(strings.Join(row, "|"), "\t", " "))
		}
		if got := show(t, save(t, text.String())); got != strings.Join(want, "\n") {
			t.Fatalf("%q\nread as\n%s", text.String(), got)
		}
	}
}

const benchmarkRow = "A2026-%07d,2026-05-03 08:05:00,十支队通州执法队,通州区,G101京沈线,K18+515,堆放物品,群众举报,确认违法,500," +
	"张三丰,19900000000,京Q00000,现场见水果摊，影响约37平方米"

const benchmarkHead = "编号,时间,单位,区,路线,桩号,类型,来源,状态,罚款,当事人,电话,车牌,描述"

func readAll(b *testing.B, path string, want int) {
	for b.Loop() {
		file, err := Open(b.Context(), path)
		if err != nil {
			b.Fatal(err)
		}
		n := 0
		for row, err := range file.Tables[0].Rows(b.Context()) {
			if err == nil && row.Skip == "" {
				n++
			}
		}
		if file.Close(); n != want {
			b.Fatalf("read %d rows, want %d", n, want)
		}
	}
}

func BenchmarkText(b *testing.B) {
	text := []byte(benchmarkHead + "\n")
	for i := range 1_000_000 {
		text = fmt.Appendf(text, benchmarkRow+"\n", i)
	}
	readAll(b, save(b, string(text)), 1_000_000)
}
