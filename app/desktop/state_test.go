package desktop

import (
	"os"
	"path/filepath"
	"testing"

	"luzheng/backend/message"
)

func TestState(t *testing.T) {
	path, first := filepath.Join(t.TempDir(), "luzheng", "window.json"), state{1280, 690, false, message.Chinese}
	if got := loadState(path); got != first {
		t.Errorf("the first launch has %+v", got)
	}
	left := state{1000, 600, true, message.English}
	if err := left.store(path); err != nil || loadState(path) != left {
		t.Errorf("%+v came back as %+v, %v", left, loadState(path), err)
	}
	for text, want := range map[string]state{
		`{"width": 10`: first,
		`{"width": 0, "height": 99999, "language": "fr"}`: {leastWidth, 8192, false, message.Chinese},
	} {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil || loadState(path) != want {
			t.Errorf("%s gave %+v, %v", text, loadState(path), err)
		}
	}
}
