package message

import (
	"context"
	"errors"
)

// Error is a failure with a sentence fit for a person. The message's id is its code.
type Error struct {
	Message
	Cause error
}

// Fail returns an Error.
func Fail(id string, args ...any) error { return &Error{Message: New(id, args...)} }

// Wrap returns an Error that keeps its cause for errors.Is and errors.As.
func Wrap(cause error, id string, args ...any) error {
	return &Error{Message: New(id, args...), Cause: cause}
}

// CheckSetting returns an Error that names a setting, unless it is between two bounds.
func CheckSetting[N int | float64](name string, value, least, most N) error {
	if least <= value && value <= most {
		return nil
	}
	return Fail("common.setting", name, least, most)
}

func (e *Error) Error() string { return e.Text(English) }

func (e *Error) Unwrap() error { return e.Cause }

// Explain returns what to tell a person about any error.
func Explain(err error) Message {
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Message
	}
	if errors.Is(err, context.Canceled) {
		return New("common.stopped")
	}
	return New("common.unexpected", err.Error())
}
