package desktop

import (
	"encoding/json"
	"os"
	"path/filepath"

	"luzheng/backend/message"
)

const leastWidth, leastHeight = 900, 540

// state is what the window remembers on this computer. It has no position, which could be on a screen that has gone.
type state struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"`
	// Lang is the page's language, which the menus need before the page has loaded.
	Lang message.Lang `json:"language"`
}

func stateFile() string {
	home, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, "luzheng", "window.json")
}

// loadState falls back on a size that, with its frame, fits above the taskbar of a 1366 x 768 screen.
func loadState(path string) state {
	s := state{Width: 1280, Height: 690}
	if text, err := os.ReadFile(path); err == nil {
		_ = json.Unmarshal(text, &s) // what cannot be read keeps its default
	}
	if s.Lang != message.English {
		s.Lang = message.Chinese
	}
	const largest = 8192
	s.Width, s.Height = min(max(s.Width, leastWidth), largest), min(max(s.Height, leastHeight), largest)
	return s
}

func (s state) store(path string) error {
	text, err := json.Marshal(s)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return os.WriteFile(path, text, 0o600)
}
