package model

import (
	_ "embed"
	"net/url"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Preset is a provider's address and habits.
type Preset struct {
	ID       string         `yaml:"id"`
	BaseURL  string         `yaml:"base_url"`
	NeedsKey bool           `yaml:"needs_key"`
	Roles    []Role         `yaml:"roles"`
	JSON     format         `yaml:"json"`
	Fields   map[string]any `yaml:"fields"`
}

type providerFile struct {
	Presets     []Preset
	Other       string
	Thinkers    []string
	Unsupported []string
	TooLong     []string `yaml:"too_long"`
	Prompts     struct{ Schema, Repair string }
	Trials      struct {
		Chat, JSON, Schema, Road, Vision string
		Colours                          [][]string
		Texts                            []string
	}
}

//go:embed providers.yaml
var providersYAML []byte

var providers = sync.OnceValue(func() (file providerFile) {
	if err := yaml.Unmarshal(providersYAML, &file); err != nil {
		panic(err)
	}
	return file
})

// Presets returns the known providers.
func Presets() []Preset { return providers().Presets }

// Provider returns the preset that was chosen for the endpoint, or else the one that its address suggests.
func (e Endpoint) Provider() Preset {
	host := parsed(e.BaseURL)
	for _, matches := range []func(Preset) bool{
		func(p Preset) bool { return p.ID == e.Preset },
		func(p Preset) bool { return parsed(p.BaseURL).Host == host.Host },
		func(p Preset) bool { return host.Port() != "" && parsed(p.BaseURL).Port() == host.Port() },
		func(p Preset) bool { return p.ID == providers().Other },
	} {
		if at := slices.IndexFunc(Presets(), matches); at >= 0 {
			return Presets()[at]
		}
	}
	return Preset{}
}

// parsed returns an empty URL for what is not one.
func parsed(address string) *url.URL {
	if u, err := url.Parse(address); err == nil {
		return u
	}
	return &url.URL{}
}

func mentions(text string, words []string) bool {
	text = strings.ToLower(text)
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
}
