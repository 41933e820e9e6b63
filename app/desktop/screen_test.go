//go:build window && linux

package desktop

import (
	"bufio"
	"encoding/binary"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// screen is a virtual X display of a small laptop's size.
type screen struct {
	t *testing.T
	// dir is where Xvfb keeps the screen's pixels.
	dir string
	env []string
}

func newScreen(t *testing.T, env ...string) *screen {
	s := &screen{t: t, dir: t.TempDir()}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", "-fbdir", s.dir, "-nolisten", "tcp", "-noreset")
	printed, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	s.start(server)
	number, err := bufio.NewReader(printed).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start:", err)
	}
	s.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "GDK_BACKEND=x11", "LC_ALL=C.UTF-8")
	s.env = append(s.env, env...)
	return s
}

// start runs a program until the test ends, when it must stop cleanly on being asked to.
func (s *screen) start(program *exec.Cmd) {
	program.Env = s.env
	if err := program.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() {
		_ = program.Process.Signal(syscall.SIGTERM)
		defer time.AfterFunc(20*time.Second, func() { _ = program.Process.Kill() }).Stop()
		if err := program.Wait(); err != nil {
			s.t.Errorf("%s: %v", program, err)
		}
	})
}

// run returns what a program prints, whether or not it succeeds.
func (s *screen) run(name string, args ...string) string {
	program := exec.Command(name, args...)
	program.Env = s.env
	printed, _ := program.Output()
	return strings.TrimSpace(string(printed))
}

func (s *screen) waitFor(what string, done func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(300 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.t.Fatal("gave up waiting for", what)
		}
	}
}

// picture reads Xvfb's XWD file, which ends with the rows of pixels: blue, green, red and a spare byte.
func (s *screen) picture() *image.RGBA {
	xwd, err := os.ReadFile(filepath.Join(s.dir, "Xvfb_screen0"))
	if err != nil {
		s.t.Fatal(err)
	}
	width, height := int(binary.BigEndian.Uint32(xwd[16:])), int(binary.BigEndian.Uint32(xwd[20:]))
	pixels := xwd[len(xwd)-4*width*height:]
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := 0; i < len(pixels); i += 4 {
		picture.SetRGBA(i/4%width, i/4/width, color.RGBA{pixels[i+2], pixels[i+1], pixels[i], 255})
	}
	return picture
}

// coloured counts the pixels that are far from grey.
func (s *screen) coloured() int {
	count, pixels := 0, s.picture().Pix
	for i := 0; i < len(pixels); i += 4 {
		if r, g, b := pixels[i], pixels[i+1], pixels[i+2]; max(r, g, b)-min(r, g, b) > 60 {
			count++
		}
	}
	return count
}

func (s *screen) save(path string) {
	file, err := os.Create(path)
	if err != nil {
		s.t.Fatal(err)
	}
	defer file.Close()
	if err := png.Encode(file, s.picture()); err != nil {
		s.t.Fatal(err)
	}
}

// selectAll copies the text of whatever has the focus.
func (s *screen) selectAll() string {
	s.run("xdotool", "key", "ctrl+a", "ctrl+c", "sleep", "0.3")
	return s.run("xclip", "-out", "-selection", "clipboard")
}
