package service

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"luzheng/backend/message"
	"luzheng/backend/workspace"
)

// Methods is every use case that a user interface can call. It feeds the desktop binding, the HTTP
// routes and the generated TypeScript types.
var Methods = slices.Concat([]Method{
	method("about", (*Service).About).anytime(),
	method("menus", (*Service).Menus).anytime(),

	method("ask", (*Service).Ask),
	method("sql", (*Service).SQL),
	method("suggestions", (*Service).Suggestions),
	method("alternatives", (*Service).Alternatives),
	method("refine", (*Service).Refine),
	method("confirmReading", (*Service).ConfirmReading),
	method("readings", (*Service).Readings),
	method("forgetReading", (*Service).ForgetReading),
	method("rowsBehind", (*Service).RowsBehind),
	method("browse", (*Service).Browse),
	method("export", (*Service).Export),

	method("conversations", (*Service).Conversations),
	method("conversation", (*Service).Conversation),
	method("searchConversations", (*Service).SearchConversations),
	method("renameConversation", (*Service).RenameConversation),
	method("deleteConversation", (*Service).DeleteConversation),

	method("previewImport", (*Service).PreviewImport),
	method("import", (*Service).Import),
	method("datasets", (*Service).Datasets),
	method("imports", (*Service).Imports),
	method("undoImport", (*Service).UndoImport),
	method("setRole", (*Service).SetRole),
	method("settleVariants", (*Service).SettleVariants),
	method("setAsideRepeats", (*Service).SetAsideRepeats),
	method("renameDataset", (*Service).RenameDataset),
	method("removeDataset", (*Service).RemoveDataset),

	method("overview", (*Service).Overview),
	method("backtest", (*Service).Backtest),
	method("templates", (*Service).Templates),
	method("template", (*Service).Template),

	method("reportIncident", (*Service).ReportIncident),
	method("incidents", (*Service).Incidents),
	method("incident", (*Service).Incident),
	method("markIncident", (*Service).MarkIncident),
	method("incidentOrders", (*Service).IncidentOrders),
	method("exportIncident", (*Service).ExportIncident),

	method("words", (*Service).Words),
	method("addWord", (*Service).AddWord),
	method("removeWord", (*Service).RemoveWord),

	method("documents", (*Service).Documents),
	method("document", (*Service).Document),
	method("hasScans", (*Service).HasScans),
	method("addDocuments", (*Service).AddDocuments),
	method("replaceDocument", (*Service).ReplaceDocument),
	method("updateDocument", (*Service).UpdateDocument),
	method("removeDocument", (*Service).RemoveDocument),
	method("searchKnowledge", (*Service).SearchKnowledge),
	method("knowledgeState", (*Service).KnowledgeState),
	method("setJurisdiction", (*Service).SetJurisdiction),
	method("indexVectors", (*Service).IndexVectors),
	method("lawTerms", (*Service).LawTerms),
	method("setLawTerm", (*Service).SetLawTerm),

	method("modelSettings", (*Service).ModelSettings),
	method("saveEndpoint", (*Service).SaveEndpoint),
	method("listModels", (*Service).ListModels),
	method("testEndpoint", (*Service).TestEndpoint),

	method("tools", (*Service).Tools),
	method("offers", (*Service).Offers),
	method("useOffer", (*Service).UseOffer),
}, workspaceMethods, photoMethods, reportMethods, skillMethods, traceMethods, upkeepMethods, warehouseMethods, evalMethods)

// Method is one use case, callable with JSON.
type Method struct {
	Name    string
	In, Out reflect.Type
	call    func(*Service, context.Context, []byte) (any, error)
	// deskless is true if it works with no workspace open.
	deskless bool
}

func (m Method) anytime() Method {
	m.deskless = true
	return m
}

// None is the input or the output of a method that has none.
type None struct{}

func method[In, Out any](name string, run func(*Service, context.Context, In) (Out, error)) Method {
	return Method{
		Name: name, In: reflect.TypeFor[In](), Out: reflect.TypeFor[Out](),
		call: func(s *Service, ctx context.Context, input []byte) (any, error) {
			var in In
			if len(bytes.TrimSpace(input)) > 0 {
				if err := json.Unmarshal(input, &in); err != nil {
					return nil, message.Wrap(err, "service.bad_input", err.Error())
				}
			}
			return run(s, ctx, in)
		},
	}
}

// Call runs the method of this name on JSON input. Its texts are in the language of message.WithLang.
func (s *Service) Call(ctx context.Context, name string, input []byte) (any, error) {
	for _, m := range Methods {
		if m.Name != name {
			continue
		}
		if err := s.ready(); err != nil && !m.deskless {
			return nil, unopened(err)
		}
		return m.call(s, ctx, input)
	}
	return nil, message.Fail("service.no_method", name)
}

// Failure is an error as every front door shows it.
type Failure struct {
	// Status is always "failed".
	Status string `json:"status"`
	Code   string `json:"code"`
	Text   string `json:"text"`
}

// Explain words an error for the context's caller.
func Explain(ctx context.Context, err error) Failure {
	m := message.Explain(workspace.Reword(err))
	return Failure{Status: "failed", Code: m.ID, Text: m.Text(message.LangOf(ctx))}
}
