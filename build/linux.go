package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"luzheng/app/release"
)

const docDir = "usr/share/doc/luzheng"

// packLinux lays the files out as they are under /usr. The tarball is that tree, and the .deb adds Debian's papers to it.
func packLinux(ctx context.Context, scratch string) error {
	s, window := &stage{dir: filepath.Join(scratch, "debian", "luzheng")}, desktopOn("linux")
	s.run(ctx, window.release(s.path("usr/bin/luzheng")))
	s.papers(ctx, docDir, window)
	s.render("usr/share/applications/luzheng.desktop", "luzheng.desktop", nil)
	s.copy("usr/share/icons/hicolor/scalable/apps/luzheng.svg", "build/appicon.svg")
	for _, size := range []int{16, 32, 48, 64, 128, 256} {
		s.icon(fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/luzheng.png", size), size)
	}
	s.render("usr/share/man/man1/luzheng.1", "luzheng.1", release.Version)
	s.run(ctx, cmd("gzip", "-9n", s.path("usr/share/man/man1/luzheng.1")))
	s.publish(ctx)
	name := packageName("linux")
	s.run(ctx, cmd("tar", "--create", "--gzip", "--file", filepath.Join(distDir, name+".tar.gz"), "--sort=name",
		"--owner=0", "--group=0", "--numeric-owner", "--transform", "s,^usr,"+name+",", "--directory", s.dir, "usr"))
	if s.err != nil {
		return s.err
	}
	if !onDebian() {
		fmt.Fprintln(os.Stderr, "No .deb is made: its dependencies are read from a Debian or Ubuntu system.")
		return nil
	}
	return packDebian(ctx, s, scratch)
}

// debian is what the control file and the changelog say.
type debian struct {
	Version, Architecture, Maintainer, Date, Depends, InstalledSize string
}

func packDebian(ctx context.Context, s *stage, scratch string) error {
	depends, err := sharedLibraries(ctx, scratch)
	if err != nil {
		return err
	}
	deb := debian{
		Version: release.Version, Architecture: runtime.GOARCH, Depends: depends, Date: time.Now().UTC().Format(time.RFC1123Z),
		Maintainer: cmp.Or(os.Getenv("DEBFULLNAME"), "The Luzheng authors") + " <" + cmp.Or(os.Getenv("DEBEMAIL"), "luzheng@example.org") + ">",
	}
	if err := os.Remove(s.path(docDir + "/LICENSE.txt")); err != nil { // Debian calls it copyright
		return err
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}
	s.render(docDir+"/copyright", "debian/copyright", string(licence))
	s.render(docDir+"/changelog", "debian/changelog", deb)
	s.run(ctx, cmd("gzip", "-9n", s.path(docDir+"/changelog")))
	s.render("usr/share/lintian/overrides/luzheng", "debian/lintian-overrides", nil)
	usage, err := output(ctx, "du", "-sk", "--apparent-size", s.dir)
	if err != nil {
		return err
	}
	deb.InstalledSize, _, _ = strings.Cut(usage, "\t")
	s.render("DEBIAN/control", "debian/control", deb)
	s.run(ctx, command{dir: s.dir, args: []string{"sh", "-c", "find usr -type f -exec md5sum {} + > DEBIAN/md5sums"}})
	s.publish(ctx)
	// Older systems cannot unpack zstd, which is Ubuntu's default.
	s.run(ctx, cmd("dpkg-deb", "--root-owner-group", "-Zxz", "--build", s.dir, distDir))
	return s.err
}

// sharedLibraries asks dpkg which packages, at which versions, the staged program is linked against.
func sharedLibraries(ctx context.Context, scratch string) (string, error) {
	// The tool works only in the layout of a source package.
	err := errors.Join(os.WriteFile(filepath.Join(scratch, "debian", "control"), []byte("Source: luzheng\n"), 0o644),
		os.Mkdir(filepath.Join(scratch, "debian", "luzheng", "DEBIAN"), 0o755))
	if err != nil {
		return "", err
	}
	tool := exec.CommandContext(ctx, "dpkg-shlibdeps", "-O", "debian/luzheng/usr/bin/luzheng")
	tool.Dir, tool.Stderr = scratch, os.Stderr
	printed, err := tool.Output()
	if err != nil {
		return "", fmt.Errorf("dpkg-shlibdeps: %w", err)
	}
	return strings.TrimPrefix(strings.TrimSpace(string(printed)), "shlibs:Depends="), nil
}
