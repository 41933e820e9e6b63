package service

import (
	"cmp"
	"context"

	"luzheng/backend/document"
	"luzheng/backend/knowledge"
)

const defaultHits = 10

// DocumentRequest names a document.
type DocumentRequest struct {
	ID int64 `json:"id"`
}

// DocumentText is a document with its passages in order.
type DocumentText struct {
	Document knowledge.DocumentInfo `json:"document"`
	Passages []knowledge.Passage    `json:"passages"`
}

// AddDocumentsRequest names files and folders.
type AddDocumentsRequest struct {
	Paths []string `json:"paths"`
}

// AddedDocuments says what became of each file. Files that were done before a stop stay.
type AddedDocuments struct {
	// Status is always "ok".
	Status string            `json:"status"`
	Files  []knowledge.Added `json:"files"`
	// Notes are sentences on the import as a whole.
	Notes []string `json:"notes,omitempty"`
}

// ReplaceDocumentRequest puts another file in a document's place.
type ReplaceDocumentRequest struct {
	ID   int64  `json:"id"`
	Path string `json:"path"`
}

// UpdateDocumentRequest corrects what was read from a document.
type UpdateDocumentRequest struct {
	ID           int64         `json:"id"`
	Title        string        `json:"title"`
	Type         document.Type `json:"type"`
	Effective    string        `json:"effective"`
	Jurisdiction string        `json:"jurisdiction"`
}

// SearchRequest is a search of the passages.
type SearchRequest struct {
	Query string          `json:"query"`
	Top   int             `json:"top,omitempty"`
	Types []document.Type `json:"types,omitempty"`
}

// SearchResult is the best passages, with no relevance cut-off.
type SearchResult struct {
	// Status is always "ok".
	Status string          `json:"status"`
	Hits   []knowledge.Hit `json:"hits"`
	// Notes are sentences on how the search was made.
	Notes []string `json:"notes"`
}

// KnowledgeState is what holds for the whole knowledge base.
type KnowledgeState struct {
	// Jurisdiction is where the user works, or "" if not set. Jurisdictions are those that can be chosen.
	Jurisdiction  string   `json:"jurisdiction"`
	Jurisdictions []string `json:"jurisdictions"`
	// EmbeddingModel is "" if there is none. Embedded counts the Passages that have a vector from it.
	EmbeddingModel string `json:"embedding_model"`
	Passages       int    `json:"passages"`
	Embedded       int    `json:"embedded"`
}

// JurisdictionRequest says where the user works.
type JurisdictionRequest struct {
	Jurisdiction string `json:"jurisdiction"`
}

// TermRequest sets the law's words for an everyday word. With none it takes the word out, a shipped one too.
type TermRequest struct {
	Word  string   `json:"word"`
	Means []string `json:"means"`
}

// Documents lists the user's documents and the shipped guides.
func (s *Service) Documents(ctx context.Context, _ None) ([]knowledge.DocumentInfo, error) {
	return s.current().knowledge.Documents(ctx)
}

// Document returns a document's text.
func (s *Service) Document(ctx context.Context, r DocumentRequest) (DocumentText, error) {
	info, passages, err := s.current().knowledge.Document(ctx, r.ID)
	return DocumentText{Document: info, Passages: passages}, err
}

// AddDocuments stores files and folders, with progress. A stopped call resumes when it is made again.
func (s *Service) AddDocuments(ctx context.Context, r AddDocumentsRequest) (AddedDocuments, error) {
	return addedDocuments(s.current().knowledge.Add(ctx, r.Paths))
}

// ReplaceDocument puts another file in a document's place.
func (s *Service) ReplaceDocument(ctx context.Context, r ReplaceDocumentRequest) (AddedDocuments, error) {
	return addedDocuments(s.current().knowledge.Replace(ctx, r.ID, r.Path))
}

func addedDocuments(report knowledge.Report, err error) (AddedDocuments, error) {
	return AddedDocuments{Status: "ok", Files: report.Files, Notes: report.Notes}, err
}

// UpdateDocument corrects what was read from a document.
func (s *Service) UpdateDocument(ctx context.Context, r UpdateDocumentRequest) (None, error) {
	to := knowledge.DocumentInfo{ID: r.ID, Title: r.Title, Type: r.Type, Effective: r.Effective, Jurisdiction: r.Jurisdiction}
	return None{}, s.current().knowledge.Update(ctx, to)
}

// RemoveDocument deletes one of the user's documents.
func (s *Service) RemoveDocument(ctx context.Context, r DocumentRequest) (None, error) {
	return None{}, s.current().knowledge.Remove(ctx, r.ID)
}

// SearchKnowledge returns the best passages, with their scores.
func (s *Service) SearchKnowledge(ctx context.Context, r SearchRequest) (SearchResult, error) {
	hits, notes, err := s.current().knowledge.Search(ctx, r.Query, cmp.Or(r.Top, defaultHits), r.Types)
	return SearchResult{Status: "ok", Hits: hits, Notes: notes}, err
}

// KnowledgeState returns the jurisdiction, and how far the vectors have come.
func (s *Service) KnowledgeState(ctx context.Context, _ None) (KnowledgeState, error) {
	state, err := s.current().knowledge.State(ctx)
	return KnowledgeState(state), err
}

// SetJurisdiction says where the user works.
func (s *Service) SetJurisdiction(ctx context.Context, r JurisdictionRequest) (None, error) {
	return None{}, s.current().knowledge.SetJurisdiction(ctx, r.Jurisdiction)
}

// IndexVectors embeds the passages that have no vector yet, with progress. A stopped run resumes.
func (s *Service) IndexVectors(ctx context.Context, _ None) (KnowledgeState, error) {
	if err := s.current().knowledge.IndexVectors(ctx); err != nil {
		return KnowledgeState{}, err
	}
	return s.KnowledgeState(ctx, None{})
}

// LawTerms lists the vocabulary from everyday words to the law's.
func (s *Service) LawTerms(ctx context.Context, _ None) ([]knowledge.Term, error) {
	return s.current().knowledge.Terms(ctx)
}

// SetLawTerm changes the vocabulary.
func (s *Service) SetLawTerm(ctx context.Context, r TermRequest) (None, error) {
	return None{}, s.current().knowledge.SetTerm(ctx, r.Word, r.Means)
}
