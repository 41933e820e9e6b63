package main

import (
	"os"
	"strings"

	"golang.org/x/sys/windows"

	"luzheng/app/desktop"
	"luzheng/backend/message"
)

// The window's program has no console, so a reason why it cannot open would go unseen.
func init() {
	if _, err := os.Stderr.Stat(); err != nil && desktop.Available() {
		stderr = messageBox{}
	}
}

// messageBox shows each write, and waits for the user.
type messageBox struct{}

func (messageBox) Write(written []byte) (int, error) {
	text, err := windows.UTF16PtrFromString(strings.TrimSpace(string(written)))
	if err != nil {
		return 0, err
	}
	title := windows.StringToUTF16Ptr(message.New("desktop.title").Text(message.Chinese))
	if _, err := windows.MessageBox(0, text, title, windows.MB_ICONERROR); err != nil {
		return 0, err
	}
	return len(written), nil
}
