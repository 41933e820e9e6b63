package model

import (
	"context"
	"errors"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/secret"
)

var keys = secret.Keyring{Absent: "model.no_keyring"}

// keyFor returns the key that belongs to an address, or "" if none does. No key is ever sent to another address.
func (s *Settings) keyFor(ctx context.Context, address string) (string, error) {
	if own, _ := baseURL(s.getenv("LUZHENG_BASE_URL")); own == address && s.getenv("LUZHENG_API_KEY") != "" {
		return cleanKey(s.getenv("LUZHENG_API_KEY"))
	}
	// A damaged file names no key, and must not stop an endpoint that the environment sets.
	if saved, _ := s.load(); !saved.hasKey(address) {
		return "", nil
	}
	key, err := keys.Get(ctx, address)
	if errors.Is(err, secret.ErrNotFound) {
		return "", message.Fail("model.key_lost", parsed(address).Host)
	}
	return key, err
}

func deleteKey(ctx context.Context, address string) error {
	if err := keys.Delete(ctx, address); err != nil {
		return message.Wrap(err, "model.key_left", address)
	}
	return nil
}

func cleanKey(key string) (string, error) {
	key = strings.TrimSpace(key)
	if strings.ContainsFunc(key, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return "", message.Fail("model.bad_key")
	}
	return key, nil
}
