package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

var warehouseTasks = []task{
	{"trino", "run the warehouse tests on a Trino coordinator with two workers, from conda-forge, and on PostgreSQL", testOnTrino},
}

var postgres = need{
	name: "PostgreSQL",
	present: func(context.Context) bool {
		found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // the pattern is well formed
		return found != nil || lookPath("initdb") != ""
	},
	packages: map[string]string{"apt-get": "postgresql", "dnf": "postgresql-server", "pacman": "postgresql"},
}

// needsPostgres makes a test fail, rather than skip, if it finds no server to start.
const needsPostgres = "LUZHENG_NEEDS_POSTGRES=1"

const trinoPackage = "trino-server=434"

// testOnTrino takes the conda prefix that LUZHENG_TRINO names, or makes one in the user's cache folder.
// The tests start and stop the servers, one package at a time.
func testOnTrino(ctx context.Context) error {
	if err := provide(ctx, postgres); err != nil {
		return err
	}
	prefix := os.Getenv("LUZHENG_TRINO")
	if prefix == "" {
		cache, err := os.UserCacheDir()
		if err != nil {
			return err
		}
		prefix = filepath.Join(cache, "luzheng", "trino")
	}
	if lookPath(filepath.Join(prefix, "bin", "trino-server")) == "" {
		conda := lookPath("micromamba", "mamba", "conda")
		if conda == "" {
			return errors.New("install micromamba or conda, or set LUZHENG_TRINO to a prefix that has " + trinoPackage)
		}
		if err := cmd(conda, "create", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", trinoPackage).run(ctx); err != nil {
			return err
		}
	}
	tests := cmd("go", "test", "-p", "1", "-count=1", "-v", "-timeout", "1h", "-run", "Warehouse", "./backend/query", "./backend/service")
	return tests.with(needsPostgres, "LUZHENG_TRINO="+prefix).run(ctx)
}
