package service

import (
	"context"

	"luzheng/backend/message"
)

// MenuCommand is what a menu item does. The window carries out Quit and FullScreen, and the page the rest.
type MenuCommand string

// The commands. Those from ShowChat to ShowSettings have the names of their pages.
const (
	NewConversation MenuCommand = "new_conversation"
	ImportFiles     MenuCommand = "import_files"
	ImportFolder    MenuCommand = "import_folder"
	ShowWorkspaces  MenuCommand = "workspaces"
	StartBackup     MenuCommand = "backup"
	StartRestore    MenuCommand = "restore"
	Quit            MenuCommand = "quit"
	StartSearch     MenuCommand = "search"
	ShowChat        MenuCommand = "chat"
	ShowPhotos      MenuCommand = "photos"
	ShowNetwork     MenuCommand = "network"
	ShowIncidents   MenuCommand = "incidents"
	ShowReports     MenuCommand = "reports"
	ShowData        MenuCommand = "data"
	ShowKnowledge   MenuCommand = "knowledge"
	ShowSkills      MenuCommand = "skills"
	ShowTraces      MenuCommand = "traces"
	ShowEvals       MenuCommand = "evals"
	ShowSettings    MenuCommand = "settings"
	SwitchTheme     MenuCommand = "theme"
	SwitchLanguage  MenuCommand = "language"
	FullScreen      MenuCommand = "full_screen"
	ShowGuide       MenuCommand = "guide"
	ShowShortcuts   MenuCommand = "shortcuts"
	StartCheckUp    MenuCommand = "check_up"
	ShowAbout       MenuCommand = "about"
)

// Menu is one of the menu bar's.
type Menu struct {
	Label string     `json:"label"`
	Items []MenuItem `json:"items"`
}

// MenuItem is a command with its shortcut, if it has one.
type MenuItem struct {
	Command MenuCommand `json:"command"`
	Label   string      `json:"label"`
	// Keys is such as Ctrl+Shift+O or F1. On a Mac, Ctrl stands for Command.
	Keys string `json:"keys,omitempty"`
	// Apart is true if a line goes above it.
	Apart bool `json:"apart,omitempty"`
}

// Menus gives the window its menu bar, and the page its shortcuts and their list.
func (s *Service) Menus(ctx context.Context, _ None) ([]Menu, error) {
	label := func(name string) string { return message.New("menu." + name).Text(message.LangOf(ctx)) }
	item := func(c MenuCommand, keys string) MenuItem {
		return MenuItem{Command: c, Label: label(string(c)), Keys: keys}
	}
	apart := func(c MenuCommand, keys string) MenuItem {
		first := item(c, keys)
		first.Apart = true
		return first
	}
	return []Menu{
		{label("file"), []MenuItem{
			item(NewConversation, "Ctrl+N"), item(ImportFiles, "Ctrl+O"), item(ImportFolder, "Ctrl+Shift+O"),
			apart(ShowWorkspaces, ""), item(StartBackup, ""), item(StartRestore, ""),
			apart(Quit, "Ctrl+Q"),
		}},
		{label("view"), []MenuItem{
			item(StartSearch, "Ctrl+K"),
			apart(ShowChat, "Ctrl+1"), item(ShowPhotos, "Ctrl+2"), item(ShowNetwork, "Ctrl+3"), item(ShowIncidents, "Ctrl+4"),
			item(ShowReports, "Ctrl+5"), item(ShowData, "Ctrl+6"), item(ShowKnowledge, "Ctrl+7"), item(ShowSkills, "Ctrl+8"),
			item(ShowTraces, "Ctrl+9"), item(ShowEvals, ""), item(ShowSettings, "Ctrl+0"),
			apart(SwitchTheme, ""), item(SwitchLanguage, ""), item(FullScreen, "F11"),
		}},
		{label("help"), []MenuItem{
			item(ShowGuide, "F1"), item(ShowShortcuts, "F2"),
			apart(StartCheckUp, ""), item(ShowAbout, ""),
		}},
	}, nil
}
