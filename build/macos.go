package main

import (
	"context"
	"fmt"
	"path/filepath"

	"luzheng/app/release"
)

// oldestMacOS is the oldest that this version of Go runs on.
const oldestMacOS = "12.0"

func packMacOS(ctx context.Context, scratch string) error {
	const app, contents = "Luzheng.app", "Luzheng.app/Contents"
	s, window := &stage{dir: scratch}, desktopOn("darwin")
	s.run(ctx, window.release(s.path(contents+"/MacOS/luzheng")))
	s.papers(ctx, contents+"/Resources", window)
	s.render(contents+"/Info.plist", "Info.plist", struct{ Version, Oldest string }{release.Version, oldestMacOS})
	for _, size := range []int{16, 32, 128, 256, 512} {
		name := fmt.Sprintf("luzheng.iconset/icon_%dx%[1]d", size)
		s.icon(name+".png", size)
		s.icon(name+"@2x.png", 2*size)
	}
	s.run(ctx, cmd("iconutil", "--convert", "icns", "--output", s.path(contents+"/Resources/luzheng.icns"), s.path("luzheng.iconset")))
	s.publish(ctx)
	// A signature with no identity, without which Apple's processors run nothing.
	s.run(ctx, cmd("codesign", "--force", "--sign", "-", s.path(app)))
	s.run(ctx, cmd("ditto", "-c", "-k", "--keepParent", s.path(app), filepath.Join(distDir, packageName("macos")+".zip")))
	return s.err
}
