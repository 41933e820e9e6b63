//go:build linux

package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/disintegration/imaging"

	"luzheng/kb"
	sampledata "luzheng/sample-data"
	"luzheng/sample-data/generate/roads"
)

// input is some files, with the number of rows or articles in them.
type input struct {
	paths []string
	count int
}

// ledger writes so many times the sample's cases, over the same days.
func (b *bench) ledger(ctx context.Context, times int) (input, error) {
	path := b.path(fmt.Sprintf("cases-%d.csv", times))
	generate := exec.CommandContext(ctx, "go", "run", "./sample-data/generate", "-seed", fmt.Sprint(b.seed), "-times", fmt.Sprint(times), path)
	generate.Stderr = os.Stderr
	if err := generate.Run(); err != nil {
		return input{}, err
	}
	file, err := os.Open(path)
	if err != nil {
		return input{}, err
	}
	defer file.Close()
	in, lines := input{[]string{path}, -1}, bufio.NewScanner(file)
	for lines.Scan() {
		in.count++
	}
	return in, lines.Err()
}

// city writes the seven traffic tables of so many districts.
func (b *bench) city(ctx context.Context, districts int) (in input, err error) {
	dir, err := os.MkdirTemp(b.dir, "city-")
	for district := 0; district < districts && err == nil; district++ {
		var files []roads.File
		files, err = roads.DrawDistrict(sampledata.Now(time.UTC), b.seed, district)
		for _, f := range files {
			path := filepath.Join(dir, f.Name)
			_, rows, _ := bytes.Cut(f.Content, []byte("\n"))
			if in.count += bytes.Count(rows, []byte("\n")); district == 0 {
				in.paths, rows = append(in.paths, path), f.Content
			}
			err = errors.Join(err, appendTo(path, rows), ctx.Err())
		}
	}
	return in, err
}

func appendTo(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

const articlesInALaw = 99

var clause = regexp.MustCompile(`[\p{Han}、]{6,}`)

// laws writes regulations whose articles are clauses of the shipped guides, shuffled. All are about roads, so a search has much to rank.
func (b *bench) laws(count int) (input, error) {
	var clauses []string
	guides, err := fs.Glob(kb.Files, "*.md")
	for _, name := range guides {
		text, _ := fs.ReadFile(kb.Files, name) // it was just listed
		clauses = append(clauses, clause.FindAllString(string(text), -1)...)
	}
	dir, dice := b.path(fmt.Sprint("laws-", count)), rand.New(rand.NewPCG(b.seed, 1))
	err = errors.Join(err, os.MkdirAll(dir, 0o700))
	for law := 1; law <= count && err == nil; law++ {
		text := fmt.Appendf(nil, script.Law.Title, law)
		for article := 1; article <= articlesInALaw; article++ {
			body := make([]string, 3+dice.IntN(8))
			for i := range body {
				body[i] = clauses[dice.IntN(len(clauses))]
			}
			text = fmt.Appendf(text, script.Law.Article, article, strings.Join(body, script.Law.Comma))
		}
		err = os.WriteFile(filepath.Join(dir, fmt.Sprint(law, ".txt")), text, 0o600)
	}
	return input{[]string{dir}, count * articlesInALaw}, err
}

// photo writes one of the sample's pictures as a JPEG of this width, with a camera's grain.
func (b *bench) photo(width int) (string, error) {
	drawing, err := sampledata.Pictures[0].Content()
	if err != nil {
		return "", err
	}
	decoded, _, err := image.Decode(bytes.NewReader(drawing))
	if err != nil {
		return "", err
	}
	picture, dice := imaging.Resize(decoded, width, width*3/4, imaging.Linear), rand.New(rand.NewPCG(b.seed, 2))
	for i, value := range picture.Pix {
		if i%4 != 3 {
			picture.Pix[i] = value - value/8 + uint8(dice.IntN(20))
		}
	}
	var file bytes.Buffer
	path := b.path(fmt.Sprintf("site-%d.jpg", width))
	return path, errors.Join(jpeg.Encode(&file, picture, &jpeg.Options{Quality: 88}), os.WriteFile(path, file.Bytes(), 0o600))
}
