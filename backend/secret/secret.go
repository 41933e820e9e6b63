// Package secret keeps keys and passwords in the system's keyring, each under the address that it is for.
package secret

import (
	"context"
	"errors"

	"github.com/zalando/go-keyring"

	"luzheng/backend/message"
)

// service is the name under which the system keeps them.
const service = "luzheng"

// ErrNotFound is the cause of an error for an address that has no secret.
var ErrNotFound = keyring.ErrNotFound

// Keyring is the system's keyring.
type Keyring struct {
	// Absent is the id of the message for a keyring that is missing or locked. It says what to do instead.
	Absent string
}

// Get returns an address's secret.
func (k Keyring) Get(ctx context.Context, address string) (string, error) {
	return k.call(ctx, func() (string, error) { return keyring.Get(service, address) })
}

// Set stores an address's secret.
func (k Keyring) Set(ctx context.Context, address, secret string) error {
	_, err := k.call(ctx, func() (string, error) { return "", keyring.Set(service, address, secret) })
	return err
}

// Delete removes an address's secret, if it has one.
func (k Keyring) Delete(ctx context.Context, address string) error {
	_, err := k.call(ctx, func() (string, error) { return "", keyring.Delete(service, address) })
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// call lets the user stop a call that waits for the keyring to be unlocked.
func (k Keyring) call(ctx context.Context, call func() (string, error)) (string, error) {
	var secret string
	done := make(chan error, 1)
	go func() {
		var err error
		secret, err = call()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if err != nil {
			return "", message.Wrap(err, k.Absent)
		}
		return secret, nil
	}
}
