package skill

import (
	"context"
	"encoding/json"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/incident"
	"luzheng/backend/incident/note"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/trace"
)

type proposals struct {
	Facts []note.Proposal `json:"facts"`
}

// proposeFacts asks the chat model about the unread clauses, once, and keeps what their words bear out.
// It returns what a reader should be told of that.
func proposeFacts(ctx context.Context, task Task, reading *note.Reading) []message.Message {
	unread, wanted := reading.Understanding().Unread, reading.Wanted()
	if len(unread) == 0 || len(wanted) == 0 {
		return nil
	}
	proposed, err := askForFacts(ctx, task, unread, wanted)
	if err != nil {
		return []message.Message{message.New("understanding.model_failed", message.Explain(err))}
	}
	type verdict struct {
		note.Proposal
		Rejected string `json:"rejected,omitempty"`
	}
	verdicts, taken := []verdict{}, []string{}
	for _, p := range proposed {
		v := verdict{Proposal: p}
		if err := reading.Take(p); err != nil {
			v.Rejected = message.Explain(err).Text(message.LangOf(ctx))
		} else {
			taken = append(taken, p.Fact.Label(message.LangOf(ctx)))
		}
		verdicts = append(verdicts, v)
	}
	trace.Note(ctx, "proposed_facts", verdicts)
	if len(taken) == 0 {
		return nil
	}
	return []message.Message{message.New("understanding.by_model", taken)}
}

func askForFacts(ctx context.Context, task Task, unread []incident.Unread, wanted []incident.Fact) ([]note.Proposal, error) {
	type fact struct{ Name, Label string }
	data := struct {
		Wanted         []fact
		Clauses, Peers []string
		Guide          string
	}{Guide: abridged(task.Guide, guideRunes)}
	for _, f := range wanted {
		data.Wanted = append(data.Wanted, fact{string(f), f.Label(message.Chinese)})
	}
	for _, peer := range task.Peers {
		data.Peers = append(data.Peers, abridged(peer.Name+": "+peer.Description, unreadRunes))
	}
	room := evidenceRunes
	for _, grave := range []bool{true, false} {
		for _, u := range unread {
			if length := len([]rune(u.Words)); u.Grave == grave && length <= room {
				data.Clauses, room = append(data.Clauses, u.Words), room-length
			}
		}
	}
	request := model.Request{Job: "facts", MaxTokens: wordingTokens}
	schema, err := jsonschema.For[proposals](nil)
	if err == nil {
		// Every name is allowed, so that a proposal that is not wanted is rejected alone and spoils no other.
		name := schema.Properties["facts"].Items.Properties["fact"]
		for _, f := range incident.AllFacts {
			name.Enum = append(name.Enum, string(f))
		}
		request.Schema, err = json.Marshal(schema)
	}
	if err != nil {
		return nil, err
	}
	reply, err := factsPrompt.Ask(ctx, task.Models, request, data)
	if err != nil {
		return nil, err
	}
	var proposed proposals
	err = json.Unmarshal([]byte(reply.Text), &proposed)
	return proposed.Facts, err
}
