// Package docx writes a Word file laid out as GB/T 9704-2012 lays out an official document.
// The page, the styles and the numbering are the XML files in parts.
package docx

import "luzheng/backend/report/chart"

// Document is a file's content. Every string is plain text, in which a line feed breaks the line.
type Document struct {
	// Title, Subject, Author and Identifier are the file's properties.
	Title, Subject, Author, Identifier string
	English                            bool
	// Header is printed at the top of every page.
	Header string
	// Landscape turns the pages, for wide tables.
	Landscape bool
	Body      []Element
}

// Element is a paragraph, or else the one of the others that is set.
type Element struct {
	Paragraph
	Table   *Table
	Chart   *chart.Plot
	Picture *Picture
	// KeepNext keeps its end on the page of what follows.
	KeepNext bool
}

// Paragraph is text in one of the styles.
type Paragraph struct {
	Style Style
	Runs  []Run
	// Right is the space to its right, in characters.
	Right float64
}

// Run is a stretch of a paragraph, with no style or one for characters.
type Run struct {
	Text  string
	Style Style
}

// Picture is a JPEG or a PNG, with its size in pixels.
type Picture struct {
	Data []byte
	// Format is "jpeg" or "png".
	Format        string
	Width, Height int
	Description   string
}

// Style is a style's id in parts/styles.xml.
type Style string

// The styles of paragraphs.
const (
	Title     Style = "Title"
	Subtitle  Style = "Subtitle"
	Recipient Style = "Salutation"
	Body      Style = "BodyText"
	Caption   Style = "Caption"
	Note      Style = "Note"
	Issuer    Style = "Signature"
	Date      Style = "Date"
	Signers   Style = "Signers"
)

// Headings are numbered 一、, （一）, 1. and （1）.
var Headings = [...]Style{"Heading1", "Heading2", "Heading3", "Heading4"}

// The styles of characters.
const (
	Strong Style = "Strong"
	// Remark is for words about the text, such as who worded it.
	Remark Style = "Remark"
)

// Text returns a paragraph of one run.
func Text(style Style, text string) Element {
	return Element{Paragraph: Paragraph{Style: style, Runs: []Run{{Text: text}}}}
}
