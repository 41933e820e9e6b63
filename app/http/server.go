// Package http serves the user interface and the API to this machine alone.
package http

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"net"
	"net/http"
	"time"

	"luzheng/app/bridge"
	"luzheng/backend/message"
	"luzheng/backend/service"
	"luzheng/backend/workspace"
	"luzheng/frontend"
)

// grace is how long replies have to reach their callers once the server is stopping.
const grace = 3 * time.Second

type server struct {
	token   string
	calls   *bridge.Calls
	uploads uploads
}

// Serve listens on a loopback address, gives ready its URL and the token that the API takes, and
// serves until ctx ends. It then stops the work in progress, and returns once that has ended.
func Serve(ctx context.Context, svc *service.Service, addr string, ready func(url, token string)) error {
	if host, _, err := net.SplitHostPort(addr); err != nil || !isLoopback(host) {
		return message.Fail("http.address", addr)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return message.Wrap(err, "http.listen", addr)
	}
	workspace.SweepScratch() // the uploads of a server that was killed
	s := &server{token: rand.Text(), calls: bridge.New(svc)}
	web := &http.Server{Handler: s.routes(), ReadHeaderTimeout: 10 * time.Second, MaxHeaderBytes: 64 << 10}
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	ready("http://"+listener.Addr().String(), s.token)

	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.calls.Close()
	deadline, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if web.Shutdown(deadline) != nil {
		err = errors.Join(err, web.Close())
	}
	s.uploads.close()
	return err
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	for pattern, handler := range map[string]http.HandlerFunc{
		"GET /health":             health,
		"POST /api/{method}":      s.callMethod,
		"POST /calls/{id}/cancel": s.cancelCall,
		"POST /uploads":           s.upload,
		"/":                       noRoute,
	} {
		mux.Handle(pattern, s.withToken(handler))
	}
	for _, rt := range routes {
		mux.Handle(rt.verb+" "+rt.path, s.withToken(s.forward(rt.method, rt.input)))
	}
	// These hold no data, and have to load before a caller can present the token.
	mux.HandleFunc("GET /openapi.json", openAPI)
	files := frontend.Files()
	page := frontend.Confine(http.FileServerFS(files))
	mux.Handle("GET /{$}", page)
	_ = fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, _ error) error { // embedded files are always readable
		if !entry.IsDir() {
			mux.Handle("GET /"+path, page)
		}
		return nil
	})
	return sameOrigin(mux)
}
