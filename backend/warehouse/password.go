package warehouse

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/secret"
)

// A password in the environment comes with the address that it is for. Further pairs have a common ending, such as _2.
const (
	addressVariable  = "LUZHENG_WAREHOUSE_ADDRESS"
	passwordVariable = "LUZHENG_WAREHOUSE_PASSWORD"
)

var passwords = secret.Keyring{Absent: "warehouse.no_keyring"}

// passwordOf returns the password of a login, or "" if it has none. The workspace says only which login to look up,
// so one that was restored or edited can get no password but that login's own.
func passwordOf(ctx context.Context, remote *dataset.Remote) (string, error) {
	own := login(remote.Server)
	for _, setting := range os.Environ() {
		name, address, _ := strings.Cut(setting, "=")
		if ending, is := strings.CutPrefix(name, addressVariable); is {
			if server, err := ParseAddress(address); err == nil && login(server) == own {
				return os.Getenv(passwordVariable + ending), nil
			}
		}
	}
	if !remote.Keyring {
		return "", nil
	}
	password, err := passwords.Get(ctx, own)
	if errors.Is(err, secret.ErrNotFound) {
		return "", message.Fail("warehouse.password_lost", own)
	}
	return password, err
}

// inKeyring reports whether some dataset has the login's password in the keyring.
func inKeyring(catalog *dataset.Catalog, server dataset.WarehouseServer) bool {
	return slices.ContainsFunc(catalog.Datasets, func(d *dataset.Dataset) bool {
		return d.Remote != nil && d.Remote.Keyring && login(d.Remote.Server) == login(server)
	})
}

// release takes a password out of the keyring once no dataset needs it.
func release(ctx context.Context, store *dataset.Store, remote *dataset.Remote) error {
	if remote == nil || !remote.Keyring {
		return nil
	}
	catalog, err := store.Current(ctx)
	if err != nil || inKeyring(catalog, remote.Server) {
		return err
	}
	if err := passwords.Delete(ctx, login(remote.Server)); err != nil {
		return message.Wrap(err, "warehouse.password_left", login(remote.Server))
	}
	return nil
}
