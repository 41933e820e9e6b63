package modeltest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/sashabaranov/go-openai"
)

// Reply says how to answer a request.
type Reply struct {
	// Text is streamed three characters at a time. With a Status it is the error's message.
	Text string
	// Thinking comes before the text, between think tags. Reasoning comes before it in a field of its own.
	Thinking, Reasoning string
	// Finish is the reason for finishing, "stop" unless set.
	Finish string
	// Cut ends the stream after the text, with no reason. Hang goes silent after it until the client leaves.
	Cut, Hang bool
	// Pause comes before each piece.
	Pause time.Duration

	// Status fails the request. RetryAfter is sent with it; "0" makes the client's retries immediate.
	Status     int
	RetryAfter string

	// Vectors answer a request for embeddings. Unless set, each text gets its Vector.
	Vectors [][]float32
}

// Vector counts a text's characters, so that texts with many in common lie close.
func Vector(text string) []float32 {
	vector := make([]float32, 128)
	vector[0] = 0.1
	for _, r := range text {
		vector[int(r)%len(vector)]++
	}
	return vector
}

func (reply Reply) write(w http.ResponseWriter, r *http.Request, request Request) {
	switch {
	case reply.Status != 0:
		w.Header().Set("Retry-After", reply.RetryAfter)
		writeJSON(w, reply.Status, openai.ErrorResponse{Error: &openai.APIError{Message: reply.Text}})
	case request.Path == "/chat/completions":
		reply.stream(w, r, request)
	case reply.Hang:
		<-r.Context().Done()
	case request.Path == "/embeddings":
		writeJSON(w, http.StatusOK, reply.embeddings(request.Texts))
	default:
		writeJSON(w, http.StatusOK, openai.ModelsList{Models: []openai.Model{{ID: VisionModel}, {ID: ChatModel}, {ID: EmbeddingModel}}})
	}
}

func (reply Reply) embeddings(texts []string) (response openai.EmbeddingResponse) {
	if reply.Vectors == nil {
		for _, text := range texts {
			reply.Vectors = append(reply.Vectors, Vector(text))
		}
	}
	for i, vector := range reply.Vectors {
		response.Data = append(response.Data, openai.Embedding{Index: i, Embedding: vector})
	}
	return response
}

func (reply Reply) stream(w http.ResponseWriter, r *http.Request, request Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	send := func(event string) {
		fmt.Fprintf(w, "data: %s\n\n", event)
		_ = http.NewResponseController(w).Flush()
	}
	spell := func(field, text string) {
		for piece := range slices.Chunk([]rune(text), 3) {
			if r.Context().Err() == nil {
				time.Sleep(reply.Pause)
			}
			quoted, _ := json.Marshal(string(piece))
			send(fmt.Sprintf(`{"choices":[{"delta":{%q:%s}}]}`, field, quoted))
		}
	}
	spell("reasoning", reply.Reasoning)
	if reply.Thinking != "" {
		reply.Text = "<think>" + reply.Thinking + "</think>\n\n" + reply.Text
	}
	spell("content", reply.Text)
	if reply.Hang {
		<-r.Context().Done()
	}
	if reply.Hang || reply.Cut {
		return
	}
	send(fmt.Sprintf(`{"choices":[{"delta":{},"finish_reason":%q}]}`, cmp.Or(reply.Finish, "stop")))
	send(fmt.Sprintf(`{"choices":[],"usage":{"prompt_tokens":%d,"completion_tokens":%d}}`, len([]rune(request.System+request.User)), len([]rune(reply.Text))))
	send("[DONE]")
}

func writeJSON(w http.ResponseWriter, status int, value any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(value)
}
