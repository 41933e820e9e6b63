package main

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"luzheng/app/release"
)

const (
	distDir = "build/dist"
	// packagingDir has the scripts and descriptions that the packages are made from.
	packagingDir = "build/packaging"
)

// packager makes one system's packages in distDir. It puts them together in scratch.
type packager struct {
	system string
	needs  []need
	pack   func(ctx context.Context, scratch string) error
}

// packagers gives the packages that this machine makes: its own and, on x86-64 Linux, those for Windows too.
func packagers() ([]packager, error) {
	windows := packager{"windows", []need{nsis}, packWindows}
	linux := packager{"linux", []need{webKit}, packLinux}
	if onDebian() {
		linux.needs = append(linux.needs, debianTools)
	}
	switch runtime.GOOS + "/" + runtime.GOARCH {
	case "linux/amd64":
		return []packager{linux, windows}, nil
	case "linux/arm64":
		return []packager{linux}, nil
	case "windows/amd64":
		return []packager{windows}, nil
	case "darwin/amd64", "darwin/arm64":
		return []packager{{"macos", nil, packMacOS}}, nil
	}
	return nil, fmt.Errorf("there are no packages for %s on %s", runtime.GOOS, runtime.GOARCH)
}

func makePackages(ctx context.Context) error {
	all, err := packagers()
	if err != nil {
		return err
	}
	var needs []need
	for _, p := range all {
		needs = append(needs, p.needs...)
	}
	if err := provide(ctx, needs...); err != nil {
		return err
	}
	if err := buildFrontend(ctx); err != nil {
		return err
	}
	if err := os.RemoveAll(distDir); err != nil {
		return err
	}
	if err := os.MkdirAll(distDir, 0o777); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "luzheng-package-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	for _, p := range all {
		if err := p.pack(ctx, filepath.Join(scratch, p.system)); err != nil {
			return fmt.Errorf("packing for %s: %w", p.system, err)
		}
	}
	sums, err := checksums(distDir)
	if err != nil {
		return err
	}
	fmt.Printf("\nIn %s:\n%s", distDir, sums)
	return os.WriteFile(filepath.Join(distDir, "SHA256SUMS"), []byte(sums), 0o666)
}

// packageName is a package's file name without its ending.
func packageName(system string) string {
	return "luzheng-" + release.Version + "-" + system + "-" + runtime.GOARCH
}

// release compiles a program to hand out: it names its commit, and has no symbols and no path of this machine.
func (v variant) release(path string, linkerFlags ...string) command {
	return v.compile(path, "-trimpath", "-buildvcs=auto", "-ldflags", strings.Join(append(linkerFlags, "-s", "-w"), " "))
}

// checksums lists a folder's files as sha256sum does.
func checksums(dir string) (string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return "", err
	}
	var sums strings.Builder
	for _, entry := range entries {
		content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(content), entry.Name())
	}
	return sums.String(), nil
}
