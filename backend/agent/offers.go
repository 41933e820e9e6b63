package agent

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/query"
	"luzheng/backend/skill"
	"luzheng/backend/tool"
)

// outsidePrefix keeps other programs' conversations apart from the user's own.
const outsidePrefix = "mcp:"

const askOffer = "ask"

// offer is something that another program may ask for.
type offer struct {
	name    string
	in, out reflect.Type
	// request takes a pointer to an in.
	request func(a *Agent, ctx context.Context, in any) (Request, error)
}

// offers gives a query and a statement as answers, since bare rows would lack their headings and their caveats.
func offers() []offer {
	all := []offer{
		answering(askOffer, (*Agent).questionFrom),
		answering(string(tool.QueryData), (*Agent).queryFrom),
		answering(string(tool.RunSQL), (*Agent).statementFrom),
	}
	for _, d := range skill.Directs {
		all = append(all, offer{d.Name, d.In, calledWith(d.Out), func(a *Agent, ctx context.Context, in any) (Request, error) {
			arguments, err := a.maskValue(ctx, in, false)
			return Request{Call: &ToolCall{Name: d.Name, Arguments: arguments}}, err
		}})
	}
	return all
}

func answering[In any](name string, request func(*Agent, context.Context, In) (Request, error)) offer {
	return offer{name, reflect.TypeFor[In](), reflect.TypeFor[answer.Answer](), func(a *Agent, ctx context.Context, in any) (Request, error) {
		return request(a, ctx, *in.(*In))
	}}
}

// Offers describes what other programs may ask for.
func Offers(lang message.Lang) (specs []tool.Spec, _ error) {
	for _, o := range offers() {
		spec := tool.Spec{Name: o.name, Title: titleOf(o.name).Text(lang), Description: message.New("outside.about_" + o.name).Text(lang)}
		in, inErr := tool.SchemaFor(o.in, true)
		out, outErr := tool.SchemaFor(o.out, false)
		if err := cmp.Or(inErr, outErr); err != nil {
			return nil, err
		}
		// These parts of an answer are most of its schema, and cannot occur.
		delete(out.Properties, "photos")
		if o.name != askOffer {
			delete(out.Properties, "incident")
			delete(out.Properties, "report")
		}
		spec.Input, _ = json.Marshal(in) // a derived schema always encodes
		spec.Output, _ = json.Marshal(out)
		specs = append(specs, spec)
	}
	return specs, nil
}

func titleOf(name string) message.Message { return message.New("outside.title_" + name) }

// read checks arguments against the offer's schema, and returns a pointer to them.
func (o offer) read(arguments []byte) (any, error) {
	schema, err := tool.SchemaFor(o.in, true)
	if err != nil {
		return nil, err
	}
	resolved, err := schema.Resolve(nil)
	if err != nil {
		return nil, err
	}
	if len(arguments) == 0 || bytes.Equal(arguments, []byte("null")) {
		arguments = []byte("{}")
	}
	var plain any
	in := reflect.New(o.in).Interface()
	if err = json.Unmarshal(arguments, &plain); err == nil {
		err = cmp.Or(resolved.Validate(plain), json.Unmarshal(arguments, in))
	}
	if err != nil {
		// The validator would quote a phone that was sent as a number as 1.38e+10, which no mask knows.
		why := regexp.MustCompile(`(?s)type: .* has type`).ReplaceAllString(err.Error(), "has type")
		return nil, message.Wrap(err, "outside.arguments", why[max(strings.LastIndex(why, "validating "), 0):])
	}
	return in, nil
}

type questionAsked struct {
	Question     string `json:"question" jsonschema:"one question, in Chinese or English, or a whole duty note"`
	Conversation string `json:"conversation,omitempty" jsonschema:"any short name; send the same one again for a follow-up such as 那6月呢"`
	Dataset      string `json:"dataset,omitempty" jsonschema:"narrows the question to one dataset of list_datasets"`
}

func (a *Agent) questionFrom(ctx context.Context, in questionAsked) (r Request, err error) {
	r.Question = in.Question
	if r.Dataset, err = a.Mask(ctx, in.Dataset); err == nil && in.Conversation != "" {
		r.Conversation = outsidePrefix + digest(in.Conversation)
	}
	return r, err
}

func (a *Agent) statementFrom(_ context.Context, in tool.StatementInput) (Request, error) {
	if strings.TrimSpace(in.Statement) == "" {
		return Request{}, message.Fail("sql.empty")
	}
	return Request{Statement: in.Statement}, nil
}

func (a *Agent) queryFrom(ctx context.Context, q query.Query) (Request, error) {
	catalog, err := a.datasets.Catalog(ctx, a.ws.Data.Read)
	if err != nil {
		return Request{}, err
	}
	d := catalog.Dataset(q.Dataset)
	if err := q.Check(d); err != nil {
		return Request{}, err
	}
	for _, f := range q.AllFilters() {
		if d.Column(f.Column).Role == dataset.Personal {
			if err := a.tokenise(ctx, f); err != nil {
				return Request{}, err
			}
		}
	}
	encoded, err := a.maskValue(ctx, q, false)
	if err != nil {
		return Request{}, err
	}
	var r Request
	err = json.Unmarshal(encoded, &r.Query)
	return r, err
}

// tokenise changes the values of a filter on a personal column in place. There even 高峰 is a name.
// A part of a value is in no token, and would find nothing however many rows have it.
func (a *Agent) tokenise(ctx context.Context, f query.Filter) error {
	for _, texts := range [][]string{f.Values, f.Contains} {
		for i, text := range texts {
			matches, err := a.vault.Find(ctx, text)
			if err != nil {
				return err
			}
			texts[i] = privacy.Replace(text, matches)
		}
	}
	if slices.ContainsFunc(f.Contains, func(text string) bool { _, token, _ := privacy.ReadToken([]rune(text), 0); return token == "" }) {
		return message.Fail("outside.part_of_value", f.Column)
	}
	return nil
}

// digest stands for a name that the caller chose, which may be a person's.
func digest(name string) string {
	sum := sha256.Sum256([]byte(name))
	return hex.EncodeToString(sum[:8])
}
