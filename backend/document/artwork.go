package document

import (
	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"
)

// artwork is what a page has besides text.
type artwork struct {
	// covered is the share of the page under pictures.
	covered          float64
	pictures, shapes int
}

// survey goes through a page's objects. It must come before the page's text is loaded: see reveal.
func (f pdfFile) survey(index int) (art artwork, err error) {
	size, err := f.GetPageSize(&requests.GetPageSize{Page: f.page(index)})
	if err != nil {
		return art, err
	}
	count, err := f.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: f.page(index)})
	if err != nil {
		return art, err
	}
	for i := range count.Count {
		found, err := f.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: f.page(index), Index: i})
		if err != nil {
			return art, err
		}
		before := art.pictures
		if err := f.visit(found.PageObject, &art); err != nil {
			return art, err
		}
		if art.pictures > before {
			box := f.bounds(found.PageObject)
			art.covered += box.width() * box.height() / (size.Width * size.Height)
		}
	}
	return art, nil
}

func (f pdfFile) visit(object references.FPDF_PAGEOBJECT, art *artwork) error {
	kind, err := f.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
	if err != nil {
		return err
	}
	switch kind.Type {
	case enums.FPDF_PAGEOBJ_PATH:
		art.shapes++
	case enums.FPDF_PAGEOBJ_IMAGE:
		art.pictures++
	case enums.FPDF_PAGEOBJ_TEXT:
		return f.reveal(object)
	case enums.FPDF_PAGEOBJ_FORM: // PDFium limits how deep forms nest
		count, err := f.FPDFFormObj_CountObjects(&requests.FPDFFormObj_CountObjects{PageObject: object})
		if err != nil {
			return err
		}
		for i := range count.Count {
			found, err := f.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: object, Index: uint64(i)})
			if err != nil {
				return err
			}
			if err := f.visit(found.PageObject, art); err != nil {
				return err
			}
		}
	}
	return nil
}

// reveal keeps PDFium from leaving out text that has no width, as a lone character has when its font is not
// embedded, since the sandbox has no fonts. Stroking gives it a width, once a transform has it measured again.
func (f pdfFile) reveal(text references.FPDF_PAGEOBJECT) error {
	if f.bounds(text).width() > 0.1 {
		return nil
	}
	_, err := f.FPDFTextObj_SetTextRenderMode(&requests.FPDFTextObj_SetTextRenderMode{PageObject: text, TextRenderMode: enums.FPDF_TEXTRENDERMODE_STROKE})
	if err == nil {
		_, err = f.FPDFPageObj_Transform(&requests.FPDFPageObj_Transform{PageObject: text, Transform: structs.FPDF_FS_MATRIX{A: 1, D: 1}})
	}
	return err
}

// bounds is empty for an object that has none.
func (f pdfFile) bounds(object references.FPDF_PAGEOBJECT) rectangle {
	b, err := f.FPDFPageObj_GetBounds(&requests.FPDFPageObj_GetBounds{PageObject: object})
	if err != nil {
		return rectangle{}
	}
	return rectangle{float64(b.Left), float64(b.Right), float64(b.Bottom), float64(b.Top)}
}
