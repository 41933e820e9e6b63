package model

import (
	"context"
	"errors"
	"strings"

	"github.com/zalando/go-keyring"

	"luzheng/backend/message"
)

// keyringService is the name under which the system keeps the keys, one for each address.
const keyringService = "luzheng"

// keyFor returns the key that belongs to an address, or "" if none does. No key is ever sent to another address.
func (s *Settings) keyFor(ctx context.Context, address string) (string, error) {
	if own, _ := baseURL(s.getenv("LUZHENG_BASE_URL")); own == address && s.getenv("LUZHENG_API_KEY") != "" {
		return cleanKey(s.getenv("LUZHENG_API_KEY"))
	}
	// A damaged file names no key, and must not stop an endpoint that the environment sets.
	if saved, _ := s.load(); !saved.hasKey(address) {
		return "", nil
	}
	key, err := inKeyring(ctx, func() (string, error) { return keyring.Get(keyringService, address) })
	if errors.Is(err, keyring.ErrNotFound) {
		return "", message.Fail("model.key_lost", parsed(address).Host)
	}
	return key, err
}

func storeKey(ctx context.Context, address, key string) error {
	_, err := inKeyring(ctx, func() (string, error) { return "", keyring.Set(keyringService, address, key) })
	return err
}

func deleteKey(ctx context.Context, address string) error {
	_, err := inKeyring(ctx, func() (string, error) { return "", keyring.Delete(keyringService, address) })
	if err == nil || errors.Is(err, keyring.ErrNotFound) {
		return nil
	}
	return message.Wrap(err, "model.key_left", address)
}

// inKeyring lets the user stop a call that waits for the keyring to be unlocked.
func inKeyring(ctx context.Context, call func() (string, error)) (string, error) {
	var key string
	done := make(chan error, 1)
	go func() {
		var err error
		key, err = call()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if err != nil {
			return "", message.Wrap(err, "model.no_keyring")
		}
		return key, nil
	}
}

func cleanKey(key string) (string, error) {
	key = strings.TrimSpace(key)
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", message.Fail("model.bad_key")
	}
	return key, nil
}
