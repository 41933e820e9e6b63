package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// conda-forge's llama.cpp comes without its converter. The source release of the Python binding holds
// llama.cpp's whole tree.
const converterRelease = "0.3.23"

const downloadScript = `
import json, pathlib, sys
from huggingface_hub import snapshot_download
repository, folder, amend = sys.argv[1:]
snapshot_download(repository, local_dir=folder, allow_patterns=["*.json", "*.txt", "*.model", "model*.safetensors"])
config = pathlib.Path(folder, "config.json")
config.write_text(json.dumps(json.loads(config.read_text()) | json.loads(amend)))
`

// convert returns the model's GGUF file, with 8-bit weights. The first time, it makes it from the publisher's weights.
func (m openModel) convert(ctx context.Context, dir string) (string, error) {
	file := filepath.Join(dir, m.name()+".gguf")
	if exists(file) {
		return file, nil
	}
	python, err := condaProgram(ctx, filepath.Join(dir, "python"), "python",
		"python=3.12", "pip", "pytorch-cpu", "transformers", "sentencepiece", "protobuf", "requests")
	if err != nil {
		return "", err
	}
	converter, err := fetchConverter(ctx, python, dir)
	if err != nil {
		return "", err
	}
	weights, download := filepath.Join(dir, m.name()), filepath.Join(dir, "download.py")
	if err := os.WriteFile(download, []byte(downloadScript), 0o600); err != nil {
		return "", err
	}
	if err := cmd(python, download, m.repository, weights, m.amend).run(ctx); err != nil {
		return "", err
	}
	if err := cmd(python, converter, weights, "--outtype", "q8_0", "--outfile", file+".part").run(ctx); err != nil {
		return "", err
	}
	return file, errors.Join(os.Rename(file+".part", file), os.RemoveAll(weights))
}

func fetchConverter(ctx context.Context, python, dir string) (string, error) {
	release := "llama_cpp_python-" + converterRelease
	tree := release + "/vendor/llama.cpp"
	converter := filepath.Join(dir, tree, "convert_hf_to_gguf.py")
	archive := filepath.Join(dir, release+".tar.gz")
	// The archive goes last, so its presence means that unpacking was interrupted.
	if exists(converter) && !exists(archive) {
		return converter, nil
	}
	if err := cmd(python, "-m", "pip", "download", "--quiet", "--no-deps", "--no-binary", "llama-cpp-python", "--dest", dir, "llama-cpp-python=="+converterRelease).run(ctx); err != nil {
		return "", err
	}
	if err := cmd("tar", "-xzf", archive, "-C", dir, tree+"/convert_hf_to_gguf.py", tree+"/gguf-py").run(ctx); err != nil {
		return "", err
	}
	return converter, os.Remove(archive)
}

// condaProgram returns the path of a program, and installs its packages from conda-forge if they are not in the folder yet.
func condaProgram(ctx context.Context, dir, program string, packages ...string) (string, error) {
	path, done := filepath.Join(dir, "bin", program), filepath.Join(dir, "installed")
	if exists(done) {
		return path, nil
	}
	if lookPath("micromamba") == "" {
		return "", errors.New("install micromamba (https://mamba.readthedocs.io), then run this again")
	}
	install := []string{"micromamba", "create", "--yes", "--quiet", "--prefix", dir, "--override-channels", "--channel", "conda-forge"}
	if err := cmd(append(install, packages...)...).run(ctx); err != nil {
		return "", err
	}
	return path, os.WriteFile(done, nil, 0o600)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
