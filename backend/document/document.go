// Package document reads Markdown, text, DOCX and PDF files, and splits them into passages that can be cited.
package document

import (
	"context"

	"luzheng/backend/language"
)

// Type is what a passage is for. Skills filter on it.
type Type string

// The types. Laws, regulations and technical standards are all Standard.
const (
	Standard Type = "standard"
	Case     Type = "case"
	Guide    Type = "guide"
	Template Type = "template"
)

// Document is one file's text.
type Document struct {
	// Title is the document's own, or else the file's name.
	Title string
	Type  Type
	// Effective is the day from which this version is in force, or nil if the file does not say.
	Effective *language.Day
	// Jurisdiction is the province or city whose rule it is, such as 北京市, or "" for the whole country.
	Jurisdiction string
	Passages     []Passage
	// Scanned are the pages, from 1, that have no text and were not read. ReadByModel are those that a model read.
	Scanned, ReadByModel []int
}

// Passage is an article, a numbered clause, or the text under a heading.
type Passage struct {
	// Locator is 第四十四条, 第十条之一, 5.2.1 or the heading. The pieces of a long section share theirs.
	Locator string
	// Chapter is the headings above it, such as 第四章 路政管理.
	Chapter string
	// Text is word for word, with a line for each paragraph, and without the locator at its start.
	Text string
}

// Options are what Read may use.
type Options struct {
	// ReadPicture returns the text in a PNG of a scanned page. If it is nil such pages are only reported.
	ReadPicture func(ctx context.Context, png []byte) (string, error)
	// CacheDir keeps what is slow to prepare.
	CacheDir string
}
