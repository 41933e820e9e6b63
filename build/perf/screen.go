//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const screenWidth, screenHeight = 1366, 768

// screen is a virtual X display whose pixels can be watched.
type screen struct {
	server  process
	display string
	// pixels is the server's own memory, and seen what it held at the last look.
	pixels, seen []byte
}

func newScreen(ctx context.Context, dir string) (s *screen, err error) {
	size := fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	c := exec.CommandContext(ctx, "Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", dir, "-nolisten", "tcp", "-noreset")
	printed, err := c.StdoutPipe()
	if err != nil {
		return nil, err
	}
	s = &screen{}
	if s.server, err = start(c); err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(printed).ReadString('\n')
	if s.display = "DISPLAY=:" + strings.TrimSpace(number); err == nil {
		err = s.share(filepath.Join(dir, "Xvfb_screen0"))
	}
	if err != nil {
		s.server.stop()
		return nil, fmt.Errorf("starting Xvfb: %w", err)
	}
	return s, nil
}

func (s *screen) share(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	s.pixels, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	s.seen = bytes.Clone(s.pixels)
	return err
}

func (s *screen) close() {
	_ = syscall.Munmap(s.pixels) // it was only read
	s.server.stop()
}

// changed looks at every fourth line, which no character slips between.
func (s *screen) changed() (changed bool) {
	const line = 4 * screenWidth
	for end := len(s.pixels); end >= line; end -= 4 * line {
		if now, before := s.pixels[end-line:end], s.seen[end-line:end]; !bytes.Equal(now, before) {
			copy(before, now)
			changed = true
		}
	}
	return changed
}

// An action is over when the screen has been still for two lulls, and the program idle for the second.
const glance, lull, giveUp = 3 * time.Millisecond, 100 * time.Millisecond, 2 * time.Minute

// film is what followed an action: when the screen changed, counted from its start, and the most memory that was held.
type film struct {
	changes []time.Duration
	// acted is when the action's last key or click had been sent.
	acted  time.Duration
	peakKB int
}

// watch films a program from a start until it comes to rest. The program is asked only once the screen is still.
func (s *screen) watch(p process, started time.Time) (f film, err error) {
	var busy time.Duration
	asked, weighed := time.Now(), time.Now()
	for ; time.Since(started) < giveUp; time.Sleep(glance) {
		if s.changed() {
			f.changes, asked = append(f.changes, time.Since(started)), time.Now()
		}
		if time.Since(weighed) > time.Second { // weighing takes some milliseconds
			f.peakKB, weighed = max(f.peakKB, p.proportional()), time.Now()
		}
		if time.Since(asked) < lull {
			continue
		}
		now, active := p.busy()
		if !active && (now-busy).Abs() < lull/10 {
			f.peakKB = max(f.peakKB, p.proportional())
			return f, nil
		}
		busy, asked = now, time.Now()
	}
	return f, errors.New("the window did not come to rest")
}

func (f film) last() time.Duration {
	if f.changes == nil {
		return 0
	}
	return f.changes[len(f.changes)-1]
}

// untilDrawn is the time to the last change.
func (f film) untilDrawn() timing { return timing{f.last(), f.peakKB} }

// longestPause is the longest time between two changes while the action lasted. After a scroll, the row under the mouse lights up late.
func (f film) longestPause() timing {
	t := timing{peakKB: f.peakKB}
	for i := 1; i < len(f.changes) && f.changes[i-1] < f.acted; i++ {
		t.elapsed = max(t.elapsed, f.changes[i]-f.changes[i-1])
	}
	return t
}
