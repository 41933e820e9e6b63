package main

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"text/template"

	"github.com/disintegration/imaging"

	"luzheng/build/notices"
)

const (
	appIcon     = "build/appicon.png"
	noticesFile = "THIRD-PARTY-LICENCES.txt"
)

// stage is a folder that is being filled with a package's files. After its first error it does nothing.
type stage struct {
	dir string
	err error
}

func (s *stage) path(name string) string { return filepath.Join(s.dir, filepath.FromSlash(name)) }

// add writes the file that content gives.
func (s *stage) add(name string, content func() ([]byte, error)) {
	var data []byte
	if s.err == nil {
		data, s.err = content()
	}
	if s.err == nil {
		s.err = os.MkdirAll(filepath.Dir(s.path(name)), 0o755)
	}
	if s.err == nil {
		s.err = os.WriteFile(s.path(name), data, 0o644)
	}
}

func (s *stage) run(ctx context.Context, c command) {
	if s.err == nil {
		s.err = c.run(ctx)
	}
}

func (s *stage) copy(name, source string) {
	s.add(name, func() ([]byte, error) { return os.ReadFile(source) })
}

// render fills in a template from packagingDir.
func (s *stage) render(name, source string, data any) {
	s.add(name, func() ([]byte, error) {
		form, err := template.ParseFiles(filepath.Join(packagingDir, source))
		if err != nil {
			return nil, err
		}
		var filled bytes.Buffer
		err = form.Execute(&filled, data)
		return filled.Bytes(), err
	})
}

func (s *stage) icon(name string, size int) {
	s.add(name, func() ([]byte, error) {
		icon, err := iconAt(size)
		if err != nil {
			return nil, err
		}
		var encoded bytes.Buffer
		err = png.Encode(&encoded, icon)
		return encoded.Bytes(), err
	})
}

func iconAt(size int) (image.Image, error) {
	whole, err := imaging.Open(appIcon)
	if err != nil {
		return nil, err
	}
	return imaging.Resize(whole, size, size, imaging.Lanczos), nil
}

// papers adds the licence, the user's guide, and the licences of all that is in the variant, to a folder of the stage.
func (s *stage) papers(ctx context.Context, dir string, v variant) {
	s.copy(dir+"/LICENSE.txt", "LICENSE")
	s.copy(dir+"/guide.zh.md", "docs/guide.zh.md")
	s.add(dir+"/"+noticesFile, func() ([]byte, error) {
		modules, err := notices.Linked(ctx, ".", v.tags, v.env)
		if err != nil {
			return nil, err
		}
		packages, err := notices.Bundled(os.DirFS("frontend"))
		return notices.Text(append(modules, packages...)), err
	})
}

// publish lets everyone read the stage, whatever the builder's umask.
func (s *stage) publish(ctx context.Context) { s.run(ctx, cmd("chmod", "-R", "u=rwX,go=rX", s.dir)) }
