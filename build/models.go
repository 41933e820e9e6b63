package main

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	modelsAddress = "127.0.0.1:8089"
	llamaPackage  = "llama.cpp=9222"
)

// openModel is a model on Hugging Face, and how llama.cpp serves it.
type openModel struct {
	repository string
	// variable is the setting that names it.
	variable string
	// options are llama-server's, as lines of its presets file.
	options string
	// amend is a JSON object laid over the model's config.json before it is converted.
	amend string
}

var openModels = []openModel{
	{repository: "HuggingFaceTB/SmolLM2-360M-Instruct", variable: "LUZHENG_MODEL", options: "ctx-size = 4096\nparallel = 1", amend: "{}"},
	{
		repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", variable: "LUZHENG_EMBEDDING_MODEL",
		options: "embeddings = true\npooling = mean\nctx-size = 512\nparallel = 1",
		// It has BERT's layers and XLM-RoBERTa's tokeniser. With no padding id the converter leaves its positions as they are.
		amend: `{"architectures": ["XLMRobertaModel"], "pad_token_id": null}`,
	},
}

func (m openModel) name() string { return filepath.Base(m.repository) }

// serveModels serves the open models on one local address until it is interrupted.
func serveModels(ctx context.Context) error {
	// Another program's answers must not be taken for this server's.
	listener, err := net.Listen("tcp", modelsAddress)
	if err != nil {
		return fmt.Errorf("the models' address is taken, perhaps by this task: %w", err)
	}
	cache, err := os.UserCacheDir()
	if err = errors.Join(err, listener.Close()); err != nil {
		return err
	}
	dir := filepath.Join(cache, "luzheng", "models")
	server := lookPath("llama-server")
	if server == "" {
		if server, err = condaProgram(ctx, filepath.Join(dir, "server"), "llama-server", llamaPackage); err != nil {
			return err
		}
	}
	var presets strings.Builder
	settings := "export LUZHENG_BASE_URL=http://" + modelsAddress + "/v1\n"
	for _, m := range openModels {
		file, err := m.convert(ctx, dir)
		if err != nil {
			return err
		}
		fmt.Fprintf(&presets, "[%s]\nmodel = %s\nload-on-startup = true\n%s\n\n", m.name(), file, m.options)
		settings += "export " + m.variable + "=" + m.name() + "\n"
	}
	presetsFile := filepath.Join(dir, "presets.ini")
	if err := os.WriteFile(presetsFile, []byte(presets.String()), 0o600); err != nil {
		return err
	}

	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go printWhenServing(ctx, settings)
	host, port, _ := net.SplitHostPort(modelsAddress)
	err = cmd(server, "--models-preset", presetsFile, "--host", host, "--port", port, "--offline", "--no-webui", "--log-verbosity", "1").run(ctx)
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func printWhenServing(ctx context.Context, settings string) {
	for ; ctx.Err() == nil; time.Sleep(200 * time.Millisecond) {
		if response, err := http.Get("http://" + modelsAddress + "/health"); err == nil {
			_ = response.Body.Close()
			fmt.Fprint(os.Stderr, "\nThe models are served until you press Ctrl+C. In another terminal:\n\n")
			fmt.Print(settings)
			return
		}
	}
}
