//go:build linux

package main

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"runtime/debug"
	"slices"
	"syscall"
	"time"
)

// door is a way into the program, and a column of the table.
type door int

const (
	byWindow door = iota
	byCommand
	byHTTP
	doors
)

func (d door) String() string { return [doors]string{"Window", "Command", "HTTP"}[d] }

// timing is what some work took.
type timing struct {
	elapsed time.Duration
	peakKB  int
}

// work is a row of the table: one thing to do, as each door does it. A door that it does not describe has no such thing.
type work struct {
	name, input string
	target      *target
	// once is set if doing it again would be other work.
	once bool
	// prepare, if set, runs before each try.
	prepare func() error

	args    []string
	method  string
	request any
	// check is given what the command printed, or the method's result.
	check func(reply []byte) error
	// drive does it in the window, and checks the page.
	drive func(*window) timing
}

// The median is taken of as many tries as start within the patience.
const mostTries, patience = 5, 2500 * time.Millisecond

// measure puts a work's time and peak memory into the table, or else that it failed.
func (b *bench) measure(w work, d door, try func() (timing, error)) (result timing, err error) {
	var times []time.Duration
	for started := time.Now(); err == nil && len(times) < mostTries && (times == nil || !w.once && time.Since(started) < patience); {
		if w.prepare != nil {
			err = w.prepare()
		}
		if err == nil {
			var t timing
			t, err = try()
			times, result.peakKB = append(times, t.elapsed), max(result.peakKB, t.peakKB)
		}
	}
	if err != nil {
		err = fmt.Errorf("%s, %s, %s: %w", w.name, w.input, d, err)
		b.failures = append(b.failures, err)
		b.rows.fail(w, d)
		log.Print(err)
		return timing{}, err
	}
	slices.Sort(times)
	result.elapsed = (times[len(times)/2] + times[(len(times)-1)/2]) / 2
	b.rows.record(w, d, result)
	log.Printf("%s, %s, %s: %s", w.name, w.input, d, result)
	return result, nil
}

// command times a new process, from its start to its exit.
func (b *bench) command(ctx context.Context, workspace string, w work) (timing, error) {
	return b.measure(w, byCommand, func() (timing, error) {
		debug.FreeOSMemory() // a command's peak is never less than that of its parent
		if err := resetPeak("/proc/self/clear_refs"); err != nil {
			return timing{}, err
		}
		c := exec.CommandContext(ctx, b.program, append([]string{"--json"}, w.args...)...)
		c.Env = b.environment(workspace)
		started := time.Now()
		printed, err := c.Output()
		if err != nil {
			return timing{}, fmt.Errorf("%w: %.500s", err, printed)
		}
		return timing{time.Since(started), int(c.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)}, w.check(printed)
	})
}

// server is `luzheng serve`.
type server struct {
	process
	URL, Token string
}

func (b *bench) serve(ctx context.Context, workspace string) (s *server, err error) {
	c := exec.CommandContext(ctx, b.program, "--json", "serve", "--addr", "127.0.0.1:0")
	c.Env, c.Stderr = b.environment(workspace), os.Stderr
	printed, err := c.StdoutPipe()
	if err != nil {
		return nil, err
	}
	s = &server{}
	if s.process, err = start(c); err != nil {
		return nil, err
	}
	if err := json.NewDecoder(printed).Decode(s); err != nil || s.URL == "" {
		s.stop()
		return nil, errors.Join(errors.New("the server did not start"), err)
	}
	return s, nil
}

// call returns a method's result, and the time until its last byte.
func (s *server) call(ctx context.Context, method string, input any) ([]byte, time.Duration, error) {
	body, err := json.Marshal(input)
	request, badRequest := http.NewRequestWithContext(ctx, http.MethodPost, s.URL+"/api/"+method, bytes.NewReader(body))
	if err := cmp.Or(err, badRequest); err != nil {
		return nil, 0, err
	}
	request.Header.Set("Authorization", "Bearer "+s.Token)
	started := time.Now()
	reply, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, 0, err
	}
	defer reply.Body.Close()
	result, err := io.ReadAll(reply.Body)
	if err == nil && reply.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s: %s", reply.Status, result)
	}
	return result, time.Since(started), err
}

// request times a call to a server that is running.
func (b *bench) request(ctx context.Context, s *server, w work) {
	_, _ = b.measure(w, byHTTP, func() (timing, error) {
		if err := resetPeak(s.file("clear_refs")); err != nil {
			return timing{}, err
		}
		result, elapsed, err := s.call(ctx, w.method, w.request)
		if err != nil {
			return timing{}, err
		}
		return timing{elapsed, number(field(s.file("status"), "VmHWM"))}, w.check(result)
	})
}

// drive times work in a window that is open.
func (b *bench) drive(win *window, w work) {
	_, _ = b.measure(w, byWindow, func() (timing, error) { return win.attempt(w.drive) })
}
