package model

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/sashabaranov/go-openai"

	"luzheng/backend/message"
)

// link is a model that is ready to be called.
type link struct {
	Endpoint
	key    string
	memory *memory
	// silence is how long the model may take over its first token, or any later one.
	silence time.Duration
}

// connect prepares calls to an endpoint, with the key that belongs to its address unless one is given.
func (s *Settings) connect(ctx context.Context, e Endpoint, key string) (l *link, err error) {
	if e.BaseURL, err = baseURL(e.BaseURL); err != nil {
		return nil, err
	}
	if key, err = cleanKey(key); err == nil && key == "" {
		key, err = s.keyFor(ctx, e.BaseURL)
	}
	if err != nil {
		return nil, err
	}
	l = &link{Endpoint: e, key: key, memory: &s.memory, silence: time.Minute}
	if e.Local() || e.ip().IsPrivate() {
		l.silence = 3 * time.Minute // a processor reads a long prompt slowly
	}
	if limit := s.getenv("LUZHENG_MODEL_TIMEOUT"); limit != "" {
		seconds, err := strconv.ParseFloat(limit, 64)
		if err != nil || !(seconds > 0 && seconds <= 86400) {
			return nil, message.Fail("model.bad_timeout", limit)
		}
		l.silence = time.Duration(seconds * float64(time.Second))
	}
	return l, nil
}

// patience bounds the retries of one call.
type patience struct {
	retries int
	total   time.Duration
}

var (
	// waiting leaves room, within 20 s, for both the chat and the embedding model to fail.
	waiting = patience{retries: 3, total: 8 * time.Second}
	// pacing is for bulk work that has met a rate limit. It outlasts a limit that is counted by the minute.
	pacing = patience{retries: 8, total: 3 * time.Minute}
)

// call is one request, which link.do may send several times.
type call struct {
	// fields are added to the request's body.
	fields  map[string]any
	silence time.Duration
	// whenBusy is the patience with a rate limit.
	whenBusy patience
	// send calls heard whenever the model has produced something.
	send func(ctx context.Context, api *openai.Client, heard func()) error
}

// do sends a call, and again while the server is busy or failing. Its error is a sentence.
func (l *link) do(ctx context.Context, c call) error {
	if err := l.memory.recentFailure(l.Endpoint); err != nil {
		return message.Wrap(err, "model.resting", message.Explain(err), int(rest.Seconds()))
	}
	started := time.Now()
	for retry := 0; ; retry++ {
		sent := time.Now()
		err := l.attempt(ctx, c)
		f, isFault := errors.AsType[*fault](err)
		if !isFault || !f.outage() {
			return err
		}
		allowed := waiting
		if f.status == http.StatusTooManyRequests {
			allowed = c.whenBusy
		}
		pause := 500 * time.Millisecond << retry
		if f.retryAfter != nil {
			pause = *f.retryAfter
		}
		// The next try is likely to take as long as this one did.
		if f.timedOut || retry >= allowed.retries || time.Since(started)+pause+time.Since(sent) > allowed.total {
			l.memory.failed(l.Endpoint, err)
			return err
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// wholeReply is how many times its silence a whole reply may take.
const wholeReply = 4

func (l *link) attempt(caller context.Context, c call) error {
	late := func(id string, limit time.Duration) error {
		return &fault{error: message.Fail(id, l.Host(), limit.Seconds()), timedOut: true}
	}
	ctx, stop := context.WithTimeoutCause(caller, wholeReply*c.silence, late("model.too_slow", wholeReply*c.silence))
	defer stop()
	ctx, interrupt := context.WithCancelCause(ctx)
	defer interrupt(nil)
	watch := time.AfterFunc(c.silence, func() { interrupt(late("model.silent", c.silence)) })
	defer watch.Stop()

	config := openai.DefaultConfig(l.key)
	config.BaseURL, config.HTTPClient = l.BaseURL, &transport{link: l, fields: c.fields}
	err := c.send(ctx, openai.NewClientWithConfig(config), func() { watch.Reset(c.silence) })
	switch {
	case err == nil:
		return nil
	case caller.Err() != nil:
		return caller.Err()
	case ctx.Err() != nil:
		return context.Cause(ctx)
	}
	return l.explain(err)
}
