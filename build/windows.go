package main

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/disintegration/imaging"
	"github.com/tc-hib/winres"
	"github.com/tc-hib/winres/version"

	"luzheng/app/release"
	"luzheng/backend/message"
)

// A Windows program has a console or has none, so commands and the window are two programs.
const consoleProgram, windowProgram = "luzheng.exe", "luzheng-window.exe"

func packWindows(ctx context.Context, scratch string) error {
	if makensis() == "" {
		return errors.New("makensis was not found: install NSIS 3")
	}
	icon, err := windowsIcon()
	if err != nil {
		return err
	}
	name, window := packageName("windows"), desktopOn("windows")
	s := &stage{dir: scratch}
	files := "portable/" + name
	s.papers(ctx, files, window) // the console program links nothing that the window does not
	s.render(files+"/README.txt", "README.windows.txt", nil)
	s.add("luzheng.ico", func() ([]byte, error) {
		var file bytes.Buffer
		err := icon.SaveICO(&file)
		return file.Bytes(), err
	})
	if s.err != nil {
		return s.err
	}
	if err := withResources(ctx, icon, consoleProgram, serverOn("windows").release(s.path(files+"/"+consoleProgram))); err != nil {
		return err
	}
	if err := withResources(ctx, icon, windowProgram, window.release(s.path(files+"/"+windowProgram), "-H", "windowsgui")); err != nil {
		return err
	}
	dist, err := filepath.Abs(filepath.Join(distDir, name))
	if err != nil {
		return err
	}
	if err := zipFolder(dist+".zip", s.path("portable")); err != nil {
		return err
	}
	return cmd(makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", "-DVERSION="+release.Version, "-DFILES="+s.path(files),
		"-DICON="+s.path("luzheng.ico"), "-DOUTPUT="+dist+"-setup.exe", filepath.Join(packagingDir, "installer.nsi")).run(ctx)
}

func windowsIcon() (*winres.Icon, error) {
	whole, err := imaging.Open(appIcon)
	if err != nil {
		return nil, err
	}
	return winres.NewIconFromResizedImage(whole, []int{256, 64, 48, 32, 24, 16})
}

// withResources compiles a program with its icon, version and manifest. The linker takes them from a file beside main.go.
func withResources(ctx context.Context, icon *winres.Icon, program string, compile command) error {
	const objectFile = "resources_windows_amd64.syso"
	set, err := resources(icon, program)
	if err != nil {
		return err
	}
	var object bytes.Buffer
	if err := set.WriteObject(&object, winres.ArchAMD64); err != nil {
		return err
	}
	if err := os.WriteFile(objectFile, object.Bytes(), 0o666); err != nil {
		return err
	}
	return errors.Join(compile.run(ctx), os.Remove(objectFile))
}

func resources(icon *winres.Icon, program string) (*winres.ResourceSet, error) {
	const wailsIcon = winres.ID(3) // where Wails looks for the title bar's icon
	var info version.Info
	var err error
	for locale, lang := range map[uint16]message.Lang{0x409: message.English, 0x804: message.Chinese} {
		title := message.New("desktop.title").Text(lang)
		err = errors.Join(err, info.Set(locale, version.ProductName, title), info.Set(locale, version.FileDescription, title),
			info.Set(locale, version.OriginalFilename, program), info.Set(locale, version.LegalCopyright, "The Luzheng authors, MIT licence"))
	}
	info.SetFileVersion(release.Version)
	info.SetProductVersion(release.Version)
	var set winres.ResourceSet
	set.SetVersionInfo(info)
	set.SetManifest(winres.AppManifest{
		Compatibility: winres.Win10AndAbove, ExecutionLevel: winres.AsInvoker, DPIAwareness: winres.DPIPerMonitorV2,
		LongPathAware: true, UseCommonControlsV6: true,
	})
	return &set, errors.Join(err, set.SetIcon(wailsIcon, icon))
}

func zipFolder(path, dir string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	archive := zip.NewWriter(file)
	return errors.Join(archive.AddFS(os.DirFS(dir)), archive.Close(), file.Close())
}
