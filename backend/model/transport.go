package model

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"

	"luzheng/backend/message"
)

// largestReply bounds the memory that a server can make this program use.
const largestReply = 32 << 20

// httpClient follows a redirect only within the server that the user set.
var httpClient = &http.Client{CheckRedirect: func(next *http.Request, before []*http.Request) error {
	if first := before[0].URL; next.URL.Scheme != first.Scheme || next.URL.Host != first.Host || len(before) > 3 {
		return message.Fail("model.redirected", first.Host)
	}
	return nil
}}

// transport mends what go-openai leaves out: it sends no temperature of 0 and no field that it does not
// know, loses Retry-After, and takes a reply that is not streamed for an empty one.
type transport struct {
	link   *link
	fields map[string]any
}

func (t *transport) Do(request *http.Request) (*http.Response, error) {
	if len(t.fields) > 0 {
		if err := addFields(request, t.fields); err != nil {
			return nil, err
		}
	}
	response, err := httpClient.Do(request)
	if err != nil {
		return nil, err
	}
	response.Body = http.MaxBytesReader(nil, response.Body, largestReply)
	if response.StatusCode >= http.StatusMultipleChoices {
		defer response.Body.Close()
		return nil, t.link.refusal(response)
	}
	if request.Header.Get("Accept") == "text/event-stream" && strings.HasPrefix(response.Header.Get("Content-Type"), "application/json") {
		return response, asOneEvent(response)
	}
	return response, nil
}

func addFields(request *http.Request, fields map[string]any) (err error) {
	// Raw values keep the order of a schema's properties, which is the order in which a model writes them.
	var body map[string]json.RawMessage
	if err := json.NewDecoder(request.Body).Decode(&body); err != nil {
		return err
	}
	for name, value := range fields {
		if body[name], err = json.Marshal(value); err != nil {
			return err
		}
	}
	text, err := json.Marshal(body)
	request.ContentLength = int64(len(text))
	request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(text)), nil }
	request.Body, _ = request.GetBody()
	return err
}

func asOneEvent(response *http.Response) error {
	defer response.Body.Close()
	whole, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	event := bytes.NewBufferString("data: ")
	err = json.Compact(event, whole)
	event.WriteString("\n\n")
	response.Body = io.NopCloser(event)
	return err
}
