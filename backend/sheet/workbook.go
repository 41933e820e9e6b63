package sheet

import (
	"archive/zip"
	"bufio"
	"context"
	"encoding/xml"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"luzheng/backend/language"
	"luzheng/backend/message"
)

// workbook is an open .xlsx file. Its texts and formats are held in memory, and its sheets are streamed.
type workbook struct {
	*File
	// parts are keyed by their path in lower case.
	parts   map[string]*zip.File
	texts   []string
	formats []cellFormat
	epoch   language.Day
}

type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

type sheetEntry struct {
	Name  string `xml:"name,attr"`
	State string `xml:"state,attr"`
	ID    string `xml:"id,attr"`
	// part is empty for a sheet that holds a chart or macros.
	part string
}

func (f *File) findInWorkbook(ctx context.Context) error {
	book, err := f.openWorkbook()
	if err != nil {
		return err
	}
	sheets, err := book.load(ctx)
	if err != nil {
		return err
	}
	var doubtful []*Table
	unfilled := false // a form with no rows yet, whose notes are not the data
	for _, entry := range sheets {
		table, err := book.table(ctx, entry)
		failure, _ := errors.AsType[*message.Error](err)
		switch {
		case failure != nil && slices.Contains([]string{isEmpty, noHeader, noRows, isHidden}, failure.ID):
			f.Notes = append(f.Notes, leftOut(entry.Name, failure.ID))
			unfilled = unfilled || failure.ID == noRows && !isNotes(entry.Name)
		case err != nil:
			return err
		case len(table.Headers) == 1 || isNotes(entry.Name):
			doubtful = append(doubtful, table)
		default:
			f.Tables = append(f.Tables, table)
		}
	}
	onlyNotes := !slices.ContainsFunc(doubtful, func(t *Table) bool { return !isNotes(t.Sheet) })
	if len(f.Tables) == 0 && !(unfilled && onlyNotes) {
		f.Tables, doubtful = doubtful, nil
	}
	for _, table := range doubtful {
		f.Notes = append(f.Notes, message.New("sheet.notes_left_out", table.Sheet))
	}
	if len(f.Tables) == 0 {
		return message.Fail("sheet.no_table", f.name, sentences(f.Notes))
	}
	return nil
}

func isNotes(sheet string) bool { return words().NoteSheets.ends(language.Fold(sheet)) }

// leftOut words the note on a sheet, from the id of the error that it would be by itself.
func leftOut(sheet, id string) message.Message {
	if id == noHeader && isNotes(sheet) {
		return message.New("sheet.notes_left_out", sheet)
	}
	return message.New(id+"_left_out", sheet)
}

// sentences runs messages together, where a list would put commas between them.
func sentences(list []message.Message) message.Message {
	if len(list) == 0 {
		return message.New("common.text", "")
	}
	return message.New("sheet.sentences", list[0], sentences(list[1:]))
}

func (f *File) openWorkbook() (*workbook, error) {
	archive, err := zip.NewReader(f.content(), f.size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, f.damaged(err)
	}
	book := &workbook{File: f, parts: map[string]*zip.File{}, epoch: epoch1900}
	var expanded uint64
	for _, part := range archive.File {
		book.parts[partKey(part.Name)] = part
		if part.Flags&1 != 0 {
			return nil, message.Fail("sheet.encrypted", f.name)
		}
		// archive/zip refuses a part that outgrows the size it declares.
		if expanded += min(part.UncompressedSize64, MaxExpandedBytes+1); expanded > MaxExpandedBytes {
			return nil, message.Fail("sheet.too_large_expanded", f.name, MaxExpandedBytes>>30, MaxHeldBytes>>20)
		}
	}
	return book, nil
}

func partKey(name string) string {
	return strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "/"))
}

func (f *File) damaged(cause error) error {
	if errors.Is(cause, bufio.ErrTooLong) {
		return message.Fail("sheet.long_text", f.name, MaxCellLength)
	}
	return message.Wrap(cause, "sheet.damaged", f.name)
}

// load reads the list of sheets, and what their cells refer to.
func (b *workbook) load(ctx context.Context) ([]sheetEntry, error) {
	if b.parts["_rels/.rels"] == nil {
		return nil, message.Fail("sheet.archive", b.name)
	}
	links, err := b.relationships("")
	if err != nil {
		return nil, err
	}
	main := target(links, "officeDocument")
	switch {
	case strings.HasSuffix(main, ".bin"):
		return nil, message.Fail("sheet.other_workbook", b.name)
	case strings.HasPrefix(main, "word/"), strings.HasPrefix(main, "ppt/"):
		return nil, message.Fail("sheet.document", b.name)
	}
	var index struct {
		Properties struct {
			Date1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []sheetEntry `xml:"sheets>sheet"`
	}
	if err := b.decode(main, &index); err != nil {
		return nil, err
	}
	if index.Properties.Date1904 {
		b.epoch = epoch1904
	}
	if links, err = b.relationships(main); err != nil {
		return nil, err
	}
	for i, entry := range index.Sheets {
		if at := slices.IndexFunc(links, func(l relationship) bool { return l.ID == entry.ID }); at >= 0 {
			index.Sheets[i].part = target(links[at:at+1], "worksheet")
		}
	}
	if err := b.loadFormats(target(links, "styles")); err != nil {
		return nil, err
	}
	return index.Sheets, b.loadTexts(ctx, target(links, "sharedStrings"))
}

// relationships returns what a part links to, with each target as a key of parts.
func (b *workbook) relationships(part string) ([]relationship, error) {
	folder, name := path.Split(part)
	var list struct {
		Links []relationship `xml:"Relationship"`
	}
	err := b.decode(folder+"_rels/"+name+".rels", &list)
	for i, link := range list.Links {
		if !path.IsAbs(link.Target) {
			link.Target = path.Join(folder, link.Target)
		}
		list.Links[i].Target = partKey(link.Target)
	}
	return list.Links, err
}

func target(links []relationship, kind string) string {
	for _, link := range links {
		if path.Base(link.Type) == kind {
			return link.Target
		}
	}
	return ""
}

// held returns a part that is to be read into memory.
func (b *workbook) held(name string) (*zip.File, error) {
	part := b.parts[name]
	if part == nil {
		return nil, b.damaged(fs.ErrNotExist)
	}
	if part.UncompressedSize64 > MaxHeldBytes {
		return nil, message.Fail("sheet.too_large_expanded", b.name, MaxExpandedBytes>>30, MaxHeldBytes>>20)
	}
	return part, nil
}

func (b *workbook) decode(name string, into any) error {
	part, err := b.held(name)
	if err != nil {
		return err
	}
	content, err := part.Open()
	if err == nil {
		defer content.Close()
		err = xml.NewDecoder(content).Decode(into)
	}
	if err != nil {
		return b.damaged(err)
	}
	return nil
}

func (b *workbook) loadTexts(ctx context.Context, name string) error {
	if b.parts[name] == nil {
		return nil
	}
	part, err := b.held(name)
	if err != nil {
		return err
	}
	content, err := part.Open()
	if err != nil {
		return b.damaged(err)
	}
	defer content.Close()
	t := newTags(content)
	for t.next() && ctx.Err() == nil {
		if string(t.name) == "si" {
			b.texts = append(b.texts, t.richText("/si"))
		}
	}
	if t.Err() != nil {
		return b.damaged(t.Err())
	}
	return ctx.Err()
}
