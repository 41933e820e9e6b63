//go:build linux

package tests

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"sync"
	"syscall"
)

// server is a running luzheng serve. Its methods are the window's.
type server struct {
	*process
	url, token string
	client     *http.Client
	// stop ends the server in good order, unless it has ended.
	stop func()
}

func (o *office) serve() *server {
	o.Helper()
	s := &server{process: o.command("serve", "--addr", "127.0.0.1:0"), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 64}}}
	s.Stdout = nil
	printed, err := s.StdoutPipe()
	check(o, err)
	check(o, s.Start())
	s.stop = sync.OnceFunc(func() {
		s.client.CloseIdleConnections()
		s.signal(syscall.SIGTERM)
		s.finish()
	})
	o.Cleanup(s.stop)
	line, _ := bufio.NewReader(printed).ReadString('\n') // a line that is cut short is no JSON
	started := parse(line).must(o, "serve")
	s.url, s.token = started.text("url"), started.text("token")
	return s
}

// try calls a method, which may fail. So may the server.
func (s *server) try(method string, input any) reply {
	body, _ := json.Marshal(input) // inputs are plain
	request, _ := http.NewRequest(http.MethodPost, s.url+"/api/"+method, bytes.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+s.token)
	response, err := s.client.Do(request)
	if err != nil {
		return parse(err.Error())
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body) // a reply that is cut short is no JSON
	return parse(string(text))
}

// call calls a method that must succeed.
func (s *server) call(method string, input any) reply {
	s.o.Helper()
	return s.try(method, input).must(s.o, []any{method, input})
}

func (s *server) ask(question string) reply {
	s.o.Helper()
	return s.call("ask", object{"query": question})
}

func paths(files ...string) object { return object{"paths": files} }
