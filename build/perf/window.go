//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// window is the real window on a virtual screen, worked by keyboard and mouse.
// After a step has failed the later ones do nothing, and attempt returns the error.
type window struct {
	*screen
	process
	ctx context.Context
	env []string
	id  string
	err error
	// opening is the time from the program's start until its first page was drawn.
	opening timing
}

func (b *bench) open(ctx context.Context, workspace string) (*window, error) {
	s, err := newScreen(ctx, b.dir)
	if err != nil {
		return nil, err
	}
	// An overlaid scroll bar fades for seconds, which would pass for drawing.
	w := &window{screen: s, ctx: ctx, env: append(b.environment(workspace), s.display, "GDK_BACKEND=x11", "GTK_OVERLAY_SCROLLING=0")}
	c := exec.CommandContext(ctx, b.program)
	c.Env = w.env
	started := time.Now()
	if w.process, err = start(c); err != nil {
		s.close()
		return nil, err
	}
	first := w.rest(started)
	w.id = w.next()
	later := w.rest(started) // a program may idle before it has shown anything
	w.opening = timing{max(first.last(), later.last()), max(first.peakKB, later.peakKB)}
	w.do("windowfocus", w.id) // there is no window manager to do it
	if w.enter(script.Report); w.err != nil {
		w.close()
		return nil, w.err
	}
	w.do("key", "ctrl+a", "BackSpace")
	return w, nil
}

func (w *window) close() {
	w.stop()
	w.screen.close()
}

// attempt runs some steps. If they fail, it leaves the screen as a file that ImageMagick or GIMP opens.
func (w *window) attempt(steps func(*window) timing) (timing, error) {
	t, err := steps(w), error(nil)
	if w.err != nil {
		path := filepath.Join("build", "bin", fmt.Sprintf("perf-%s.xwd", time.Now().Format("150405")))
		err, w.err = errors.Join(fmt.Errorf("%w (see %s)", w.err, path), os.WriteFile(path, w.pixels, 0o600)), nil
		w.do("key", "Escape", "windowfocus", w.id)
	}
	return t, err
}

func (w *window) expect(err error) { w.err = cmp.Or(w.err, err) }

func (w *window) failf(format string, args ...any) { w.expect(fmt.Errorf(format, args...)) }

func (w *window) tool(name string, args ...string) *exec.Cmd {
	c := exec.CommandContext(w.ctx, name, args...)
	c.Env = w.env
	return c
}

func (w *window) rest(started time.Time) (f film) {
	if w.err == nil {
		f, w.err = w.watch(w.process, started)
	}
	return f
}

// do gives xdotool a command, and films what follows.
func (w *window) do(args ...string) film {
	if w.err != nil {
		return film{}
	}
	w.changed()
	c, started := w.tool("xdotool", args...), time.Now()
	if w.err = c.Start(); w.err != nil {
		return film{}
	}
	done := make(chan error, 1)
	var acted time.Duration
	go func() {
		err := c.Wait()
		acted = time.Since(started)
		done <- err
	}()
	f := w.rest(started)
	if err := <-done; err != nil {
		w.failf("xdotool %s: %w", args, err)
	}
	f.acted = acted
	return f
}

// at is the xdotool command that moves the mouse to a place in the window, and then does more.
func (w *window) at(p place, more ...string) []string {
	return append([]string{"mousemove", "--window", w.id, fmt.Sprint(p.x), fmt.Sprint(p.y)}, more...)
}

func (w *window) click(p place) film { return w.do(w.at(p, "click", "1")...) }

// send gives xdotool a command, and waits only for that.
func (w *window) send(args ...string) {
	if w.err == nil {
		w.err = w.tool("xdotool", args...).Run()
	}
}

func (w *window) copy(text string) {
	c := w.tool("xclip", "-in", "-selection", "clipboard")
	c.Stdin = strings.NewReader(text)
	w.expect(c.Run())
}

// paste replaces the text that has the focus. Typed Chinese loses characters.
func (w *window) paste(text string) {
	w.copy(text)
	w.do("key", "ctrl+a", "ctrl+v")
}

// enter pastes text and reads it back.
func (w *window) enter(text string) {
	w.paste(text)
	w.do("key", "space", "ctrl+a", "ctrl+c")
	if got := w.clipboard(); got != text+" " {
		w.failf("the box holds %.80q", got)
	}
}

func (w *window) clipboard() string {
	text, _ := w.tool("xclip", "-out", "-selection", "clipboard").Output() // an empty one is an error
	return string(text)
}

// shows checks that the page has a text at once, so that work which was taken for finished too soon fails.
func (w *window) shows(want string) {
	w.copy("-")
	w.send(w.at(emptySpace, "click", "1", "key", "ctrl+a", "ctrl+c")...)
	for started := time.Now(); w.err == nil && !strings.Contains(w.clipboard(), want); time.Sleep(30 * time.Millisecond) {
		if time.Since(started) > 5*time.Second {
			w.failf("the window does not show %q", want)
		}
	}
	w.send(w.at(place{emptySpace.x + 20, emptySpace.y}, "click", "1")...) // drops the selection, and is no double click
}

// others are the program's windows but its main one, if that is known yet.
func (w *window) others() []string {
	found, _ := w.tool("xdotool", "search", "--onlyvisible", "--pid", fmt.Sprint(w.Process.Pid)).Output() // none is an error
	return slices.DeleteFunc(strings.Fields(string(found)), func(id string) bool { return id == w.id })
}

// next waits for another window.
func (w *window) next() string {
	for started := time.Now(); w.err == nil; time.Sleep(20 * time.Millisecond) {
		if ids := w.others(); len(ids) > 0 {
			return ids[0]
		}
		if w.expect(w.ctx.Err()); time.Since(started) > 20*time.Second {
			w.failf("no window has opened")
		}
	}
	return ""
}

// choose opens a file dialog with some keys and answers it. It returns how long the dialog took to open, and what followed its closing.
// A spinner may turn behind the dialog, so there is no rest to wait for.
func (w *window) choose(path string, keys ...string) (opening time.Duration, after timing) {
	w.copy(path)
	started := time.Now()
	w.send(append([]string{"key"}, keys...)...)
	dialog := w.next()
	opening = time.Since(started)
	w.send("windowfocus", "--sync", dialog, "sleep", "0.3", "key", "ctrl+l", "ctrl+a", "ctrl+v", "sleep", "0.6")
	w.send("key", "Return")
	for started := time.Now(); w.err == nil && slices.Contains(w.others(), dialog); { // GTK idles for a while before it closes one
		if time.Since(started) > 20*time.Second {
			w.failf("the dialog has not closed")
		}
	}
	closed := time.Now()
	w.send("windowfocus", "--sync", w.id)
	return opening, w.rest(closed).untilDrawn()
}
