package model

import (
	"net/netip"
	"strings"

	"luzheng/backend/message"
)

// Role is a job that can have an endpoint and a model of its own.
type Role string

// The roles.
const (
	Chat      Role = "chat"
	Vision    Role = "vision"
	Embedding Role = "embedding"
)

// Roles lists the roles in the order that they are shown.
var Roles = []Role{Chat, Vision, Embedding}

// Endpoint is where one role's model is. It holds no key.
type Endpoint struct {
	Preset  string `json:"preset,omitempty"`
	BaseURL string `json:"base_url"`
	Model   string `json:"model"`
	// HasKey spares an endpoint without a key the need for a keyring.
	HasKey bool `json:"has_key,omitempty"`
	// FromEnvironment is true if a variable names the model.
	FromEnvironment bool `json:"-"`
}

// Local reports whether the address is this machine's.
func (e Endpoint) Local() bool {
	return e.ip().IsLoopback() || parsed(e.BaseURL).Hostname() == "localhost"
}

// Encrypted reports whether what is sent is safe from others on the way.
func (e Endpoint) Encrypted() bool { return parsed(e.BaseURL).Scheme == "https" }

// Host names the endpoint to a person.
func (e Endpoint) Host() string { return parsed(e.BaseURL).Host }

func (e Endpoint) ip() netip.Addr {
	ip, _ := netip.ParseAddr(parsed(e.BaseURL).Hostname())
	return ip
}

// baseURL returns the one spelling of an address under which its key is kept. The error does not repeat
// the address, in which someone may have pasted a key.
func baseURL(address string) (string, error) {
	u := parsed(strings.TrimSpace(address))
	if (u.Scheme != "http" && u.Scheme != "https") || u.Hostname() == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", message.Fail("model.bad_address")
	}
	path := strings.TrimRight(u.EscapedPath(), "/")
	for _, call := range []string{"/chat/completions", "/embeddings"} {
		path = strings.TrimSuffix(path, call)
	}
	return u.Scheme + "://" + strings.ToLower(u.Host) + path, nil
}
