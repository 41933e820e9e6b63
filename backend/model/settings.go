package model

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"luzheng/backend/message"
)

var modelVariables = map[Role]string{Chat: "LUZHENG_MODEL", Vision: "LUZHENG_VISION_MODEL", Embedding: "LUZHENG_EMBEDDING_MODEL"}

// Settings are the endpoints that the user has set, in the environment or on the Settings page.
// The file is read for every call, so that what another process saves holds at once.
type Settings struct {
	path   string
	getenv func(string) string
	saving sync.Mutex
	memory memory
}

// NewSettings returns the settings kept in a workspace folder. It reads nothing until they are needed.
func NewSettings(dir string, getenv func(string) string) *Settings {
	return &Settings{path: filepath.Join(dir, "models.json"), getenv: func(name string) string { return strings.TrimSpace(getenv(name)) }}
}

// Endpoint returns a role's endpoint, whose Model is "" if it has none. A role whose model the environment
// names takes the environment's address too, if there is one.
func (s *Settings) Endpoint(role Role) (Endpoint, error) {
	name, address := s.getenv(modelVariables[role]), s.getenv("LUZHENG_BASE_URL")
	if name != "" && address != "" {
		// A malformed address is reported by the first call, which an absent model would never get.
		address, _ = baseURL(address)
		return Endpoint{BaseURL: address, Model: name, HasKey: s.getenv("LUZHENG_API_KEY") != "", FromEnvironment: true}, nil
	}
	saved, err := s.load()
	e := saved[role]
	if name != "" && e.BaseURL != "" {
		e.Model, e.FromEnvironment = name, true
	}
	return e, err
}

// Save sets a role's endpoint, or clears it if it names no model. An empty key keeps the one stored for the address.
func (s *Settings) Save(ctx context.Context, role Role, e Endpoint, key string) error {
	if !slices.Contains(Roles, role) {
		return message.Fail("model.bad_role", string(role))
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	saved, err := s.load()
	if err != nil {
		return err
	}
	before := saved[role]
	if e.Model = strings.TrimSpace(e.Model); e.Model == "" {
		delete(saved, role)
	} else if err := saved.set(ctx, role, e, key); err != nil {
		return err
	}
	if err := s.store(saved); err != nil {
		return message.Wrap(err, "model.unsaved", s.path, err.Error())
	}
	s.memory.forgetFailures()
	if before.HasKey && !saved.hasKey(before.BaseURL) {
		return deleteKey(ctx, before.BaseURL)
	}
	return nil
}

// endpoints is the settings file.
type endpoints map[Role]Endpoint

func (all endpoints) set(ctx context.Context, role Role, e Endpoint, key string) (err error) {
	if e.BaseURL, err = baseURL(e.BaseURL); err != nil {
		return err
	}
	if key, err = cleanKey(key); err != nil {
		return err
	}
	e.HasKey = key != "" || all.hasKey(e.BaseURL)
	all[role] = e
	if key == "" {
		return nil
	}
	for role, other := range all {
		other.HasKey = other.HasKey || other.BaseURL == e.BaseURL
		all[role] = other
	}
	return keys.Set(ctx, e.BaseURL, key)
}

func (all endpoints) hasKey(address string) bool {
	for _, e := range all {
		if e.BaseURL == address && e.HasKey {
			return true
		}
	}
	return false
}

func (s *Settings) load() (saved endpoints, err error) {
	text, err := os.ReadFile(s.path)
	if err == nil {
		err = json.Unmarshal(text, &saved)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, message.Wrap(err, "model.unreadable", s.path)
	}
	if saved == nil {
		saved = endpoints{}
	}
	return saved, nil
}

// store replaces the file in one step, so that another process never reads half of it.
func (s *Settings) store(saved endpoints) error {
	text, err := json.MarshalIndent(saved, "", "  ")
	if err != nil {
		return err
	}
	dir := filepath.Dir(s.path)
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(dir, "models-*.tmp")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.Write(text)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), s.path)
}
