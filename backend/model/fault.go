package model

import (
	"cmp"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/sashabaranov/go-openai"

	"luzheng/backend/message"
)

// fault is a failed request: its sentence, and what decides whether to ask again or differently.
type fault struct {
	error
	status     int
	timedOut   bool
	retryAfter *time.Duration
	// reason is the server's own, without the key.
	reason string
}

func (f *fault) Unwrap() error { return f.error }

func (f *fault) tooLong() bool {
	return f.status == http.StatusRequestEntityTooLarge || (f.status == http.StatusInternalServerError || f.malformed()) && mentions(f.reason, providers().TooLong)
}

// malformed reports whether the server objects to something in the request.
func (f *fault) malformed() bool {
	if f.status == http.StatusInternalServerError {
		return mentions(f.reason, providers().Unsupported)
	}
	return f.status == http.StatusBadRequest || f.status == http.StatusUnprocessableEntity || f.status == http.StatusNotImplemented
}

// outage reports whether the same request may succeed later.
func (f *fault) outage() bool {
	return f.timedOut || f.status == http.StatusTooManyRequests || f.status == http.StatusRequestTimeout ||
		f.status >= http.StatusInternalServerError && !f.malformed() && !f.tooLong()
}

// refusal words an answer whose status is not a success.
func (l *link) refusal(response *http.Response) error {
	f := &fault{status: response.StatusCode, reason: l.quotable(reasonIn(response.Body)), retryAfter: retryAfter(response.Header)}
	id, reason := "model.refused", reasonGiven(f.reason)
	switch {
	case f.status == http.StatusUnauthorized && l.key == "":
		id = "model.needs_key"
	case f.status == http.StatusUnauthorized:
		id = "model.wrong_key"
	case f.status == http.StatusPaymentRequired || f.status == http.StatusForbidden:
		id = "model.forbidden"
	case f.status == http.StatusNotFound:
		id = "model.not_found"
	case f.status == http.StatusTooManyRequests:
		id = "model.busy"
	case f.tooLong():
		id = "model.too_long"
	case f.outage():
		id = "model.failing"
	}
	f.error = message.Fail(id, l.Host(), f.status, reason)
	return f
}

// reasonIn finds the sentence in an error's body. Servers put it in one of three places; a web page has none.
func reasonIn(body io.Reader) string {
	var reply struct {
		Error   json.RawMessage
		Message string
	}
	var inner struct{ Message string }
	_ = json.NewDecoder(body).Decode(&reply)
	if json.Unmarshal(reply.Error, &inner) != nil {
		_ = json.Unmarshal(reply.Error, &inner.Message)
	}
	return cmp.Or(inner.Message, reply.Message)
}

func retryAfter(header http.Header) *time.Duration {
	value := header.Get("Retry-After")
	if seconds, err := strconv.ParseUint(value, 10, 31); err == nil {
		return new(time.Duration(seconds) * time.Second)
	}
	if at, err := http.ParseTime(value); err == nil {
		return new(max(time.Until(at), 0))
	}
	return nil
}

// quotable makes a server's text one line, without the key or any word that shows a part of it.
func (l *link) quotable(text string) string {
	const telltale = 6
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsPrint(r) })
	for i, word := range words {
		size := min(telltale, len(l.key))
		for at := 0; size > 0 && at+size <= len(l.key); at++ {
			if strings.Contains(word, l.key[at:at+size]) {
				words[i] = "***"
			}
		}
	}
	return strings.Join(words, " ")
}

func reasonGiven(reason string) message.Message {
	const longest = 200
	if reason == "" {
		return message.New("common.text", "")
	}
	if runes := []rune(reason); len(runes) > longest {
		reason = string(runes[:longest]) + "…"
	}
	return message.New("model.reason", reason)
}

// explain words any error of a request. It keeps no cause, since go-openai's errors repeat the server's text.
func (l *link) explain(err error) error {
	if f, ok := errors.AsType[*fault](err); ok {
		return f
	}
	if known, ok := errors.AsType[*message.Error](err); ok {
		return known
	}
	if inStream, ok := errors.AsType[*openai.APIError](err); ok {
		return message.Fail("model.cut", l.Host(), reasonGiven(l.quotable(inStream.Message)))
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return message.Fail("model.certificate", l.Host())
	}
	if unsent, ok := errors.AsType[*url.Error](err); ok {
		return &fault{error: message.Fail("model.unreachable", l.Host()), timedOut: unsent.Timeout()}
	}
	if _, ok := errors.AsType[*net.OpError](err); ok || errors.Is(err, io.ErrUnexpectedEOF) {
		return message.Fail("model.cut", l.Host(), "")
	}
	return message.Fail("model.garbled", l.Host())
}
