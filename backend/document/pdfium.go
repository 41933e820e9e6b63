package document

import (
	"bytes"
	"context"
	"image/png"
	"io"
	"math"
	"path/filepath"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// engine is PDFium, compiled when the first PDF is read and kept for the life of the process.
var engine struct {
	once  sync.Once
	ready chan struct{}
	pool  pdfium.Pool
	err   error
}

// newInstance returns a sandbox of its own for one file. The caller closes it.
func newInstance(ctx context.Context, cacheDir string) (pdfium.Pdfium, error) {
	engine.once.Do(func() {
		engine.ready = make(chan struct{})
		go func() { // it takes seconds, which a user who cancels need not wait for
			defer close(engine.ready)
			if engine.pool, engine.err = compile(cacheDir); engine.err != nil && cacheDir != "" {
				engine.pool, engine.err = compile("") // the cache is torn or cannot be written
			}
		}()
	})
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-engine.ready:
	}
	if engine.err != nil {
		return nil, engine.err
	}
	return engine.pool.GetInstanceWithContext(ctx)
}

func compile(cacheDir string) (pdfium.Pool, error) {
	const memoryPages = 1 << 30 >> 16
	config := wazero.NewRuntimeConfig().WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithMemoryLimitPages(memoryPages).WithCloseOnContextDone(true)
	if cacheDir != "" {
		cache, err := wazero.NewCompilationCacheWithDir(filepath.Join(cacheDir, "pdfium"))
		if err != nil {
			return nil, err
		}
		config = config.WithCompilationCache(cache)
	}
	// Without an FSConfig the whole disk would be mounted in the sandbox.
	return webassembly.Init(webassembly.Config{
		MaxTotal: 4, RuntimeConfig: config, FSConfig: wazero.NewFSConfig(), Stdout: io.Discard, Stderr: io.Discard,
	})
}

// pdfFile is a file that is open in PDFium.
type pdfFile struct {
	pdfium.Pdfium
	document references.FPDF_DOCUMENT
}

// watch stops PDFium if the context ends or a step hangs, until the function that it returns is called.
func (f pdfFile) watch(ctx context.Context) (done func()) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	killed := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		defer close(killed)
		_ = f.Kill() // the call in hand then fails, and reports it
	})
	return func() {
		if !stop() {
			<-killed
		}
		cancel()
	}
}

func (f pdfFile) page(index int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: f.document, Index: index}}
}

// glyphs returns a page's characters in the order of its content, which keeps columns apart.
func (f pdfFile) glyphs(index int) ([]glyph, error) {
	loaded, err := f.FPDFText_LoadPage(&requests.FPDFText_LoadPage{Page: f.page(index)})
	if err != nil {
		return nil, err
	}
	text := loaded.TextPage
	defer f.FPDFText_ClosePage(&requests.FPDFText_ClosePage{TextPage: text}) //nolint:errcheck // freed with the instance anyway
	count, err := f.FPDFText_CountChars(&requests.FPDFText_CountChars{TextPage: text})
	if err != nil {
		return nil, err
	}
	var glyphs []glyph
	for i := range count.Count {
		char, err := f.FPDFText_GetUnicode(&requests.FPDFText_GetUnicode{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		box, err := f.FPDFText_GetLooseCharBox(&requests.FPDFText_GetLooseCharBox{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		m, err := f.FPDFText_GetMatrix(&requests.FPDFText_GetMatrix{TextPage: text, Index: i})
		if err != nil {
			return nil, err
		}
		r := box.Rect
		glyphs = append(glyphs, glyph{
			char: rune(char.Unicode), angle: math.Atan2(float64(m.Matrix.B), float64(m.Matrix.A)),
			box: rectangle{float64(r.Left), float64(r.Right), float64(r.Bottom), float64(r.Top)},
		})
	}
	return glyphs, nil
}

// picture returns a page as a PNG, at about 170 dots an inch for A4.
func (f pdfFile) picture(ctx context.Context, index int) ([]byte, error) {
	const longestSide = 2000
	defer f.watch(ctx)()
	rendered, err := f.RenderPageInPixels(&requests.RenderPageInPixels{Page: f.page(index), Width: longestSide, Height: longestSide})
	if err != nil {
		return nil, err
	}
	defer rendered.Cleanup()
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, rendered.Result.RenderedImage)
	return out.Bytes(), err
}
