package document

import (
	"context"
	"errors"
	"strings"

	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"

	"luzheng/backend/message"
)

func readPDF(ctx context.Context, name string, content []byte, options Options) (*source, error) {
	instance, err := newInstance(ctx, options.CacheDir)
	if err != nil {
		return nil, message.Wrap(err, "document.pdf_engine", err.Error())
	}
	defer instance.Close()
	file := pdfFile{Pdfium: instance}
	count, err := file.open(ctx, content)
	switch {
	case errors.Is(err, pdferrors.ErrPassword), errors.Is(err, pdferrors.ErrSecurity):
		return nil, message.Fail("document.encrypted", name)
	case err != nil:
		return nil, message.Wrap(err, "document.damaged", name)
	case count > MaxPages:
		return nil, message.Fail("document.too_many_pages", name, count, MaxPages)
	}
	pages := make([]page, count)
	for i := range pages {
		if pages[i], err = file.read(ctx, i); err != nil {
			return nil, message.Wrap(err, "document.damaged", name)
		}
	}
	dropFurniture(pages)

	src, scans := &source{}, scanReader{file: file, read: options.ReadPicture}
	var lines []line // of the run of pages with text that is in hand
	resumes := 0
	add := func(paragraphs []paragraph) {
		if len(paragraphs) > 0 {
			paragraphs[0].resumes, resumes = resumes, 0
			src.paragraphs = appendPage(src.paragraphs, paragraphs)
		}
	}
	for i, p := range pages {
		if !p.isScan() {
			lines = append(lines, p.lines...)
			continue
		}
		add(flow(lines))
		lines = nil
		if paragraphs := scans.page(ctx, i); len(paragraphs) > 0 {
			add(paragraphs)
			src.stated.ReadByModel = append(src.stated.ReadByModel, i+1)
		} else {
			src.stated.Scanned, resumes = append(src.stated.Scanned, i+1), i+2
		}
	}
	if add(flow(lines)); len(src.paragraphs) == 0 && scans.fault != nil {
		return nil, message.Wrap(scans.fault, "document.scan_unread", name, message.Explain(scans.fault))
	}
	return src, nil
}

// open returns the number of pages.
func (f *pdfFile) open(ctx context.Context, content []byte) (int, error) {
	defer f.watch(ctx)()
	opened, err := f.OpenDocument(&requests.OpenDocument{File: &content})
	if err != nil {
		return 0, err
	}
	f.document = opened.Document
	count, err := f.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: f.document})
	if err != nil {
		return 0, err
	}
	return count.PageCount, nil
}

func (f pdfFile) read(ctx context.Context, index int) (p page, err error) {
	defer f.watch(ctx)()
	if p.artwork, err = f.survey(index); err != nil {
		return p, err
	}
	glyphs, err := f.glyphs(index)
	if err != nil {
		return p, err
	}
	if p.garbled = isGarbled(glyphs); !p.garbled {
		p.lines = setLines(glyphs, index)
	}
	return p, ctx.Err()
}

// scanReader has a model read scanned pages.
type scanReader struct {
	file pdfFile
	read func(context.Context, []byte) (string, error)
	// fault is the last, and failures counts those in a row: a model that is down is not asked for every page.
	fault    error
	failures int
}

// page returns nothing for a page that was not read.
func (s *scanReader) page(ctx context.Context, index int) []paragraph {
	if s.read == nil || s.failures >= 3 || ctx.Err() != nil {
		return nil
	}
	var text string
	picture, err := s.file.picture(ctx, index)
	if err == nil {
		text, err = s.read(ctx, picture)
	}
	if err != nil {
		s.fault, s.failures = err, s.failures+1
		return nil
	}
	s.failures = 0
	// Models fence the whole page, and mark headings differently from one page to the next.
	paragraphs := markdown(strings.ReplaceAll(lineEnds.Replace(text), "```", "```\n```"), withoutMarkup)
	for i := range paragraphs {
		paragraphs[i].level = 0
	}
	if last := len(paragraphs) - 1; last >= 0 && words().PageNumber.MatchString(paragraphs[last].text) {
		paragraphs = paragraphs[:last]
	}
	if len(paragraphs) == 0 {
		s.fault = message.Fail("document.nothing_read")
	}
	return unwrap(paragraphs)
}

// appendPage joins a sentence that runs on from the page before.
func appendPage(before, page []paragraph) []paragraph {
	if last, first := len(before)-1, page[0]; last >= 0 && first.resumes == 0 && !first.literal && !before[last].literal &&
		!isFinished(before[last].text) && (!before[last].couldBeHeading() || strings.Contains(before[last].text, "，")) && !opensParagraph(first.text) {
		before[last].text, page = joinLines(before[last].text, first.text), page[1:]
	}
	return append(before, page...)
}
