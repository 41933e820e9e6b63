package service

import (
	"context"

	"luzheng/backend/message"
	"luzheng/backend/model"
)

// ModelSettings is what the Settings page shows.
type ModelSettings struct {
	// Endpoints has one entry for each role.
	Endpoints []Endpoint `json:"endpoints"`
	Presets   []Preset   `json:"presets"`
}

// Endpoint is where one role's model is. Its key is never sent to the page.
type Endpoint struct {
	Role    model.Role `json:"role"`
	Preset  string     `json:"preset"`
	BaseURL string     `json:"base_url"`
	Model   string     `json:"model"`
	HasKey  bool       `json:"has_key"`
	// FromEnvironment is true if environment variables set it, and the page cannot.
	FromEnvironment bool `json:"from_environment"`
	// Local is true if the address is this machine's, so that nothing leaves it.
	Local bool `json:"local"`
	// Sends are sentences on what goes to this endpoint, and what does not.
	Sends []string `json:"sends"`
}

// Preset fills in a provider's address.
type Preset struct {
	ID       string       `json:"id"`
	Name     string       `json:"name"`
	BaseURL  string       `json:"base_url"`
	NeedsKey bool         `json:"needs_key"`
	Roles    []model.Role `json:"roles"`
	Note     string       `json:"note"`
}

// EndpointRequest is an endpoint as it stands in the form. An empty Model clears the role when saved.
type EndpointRequest struct {
	Role    model.Role `json:"role"`
	Preset  string     `json:"preset"`
	BaseURL string     `json:"base_url"`
	Model   string     `json:"model"`
	// Key is left empty to use the one already stored for this address.
	Key string `json:"key,omitempty"`
}

// Capability is the outcome of one test of an endpoint.
type Capability struct {
	// Name and Text are for people: what was tried, and what happened.
	Name      string  `json:"name"`
	OK        bool    `json:"ok"`
	Text      string  `json:"text"`
	ElapsedMS float64 `json:"elapsed_ms"`
}

// ModelSettings returns each role's endpoint, and the presets.
func (s *Service) ModelSettings(ctx context.Context, _ None) (settings ModelSettings, err error) {
	lang := message.LangOf(ctx)
	for _, role := range model.Roles {
		e, err := s.settings.Endpoint(role)
		if err != nil {
			return ModelSettings{}, err
		}
		shown := Endpoint{Role: role, BaseURL: e.BaseURL, Model: e.Model, HasKey: e.HasKey, FromEnvironment: e.FromEnvironment, Local: e.Local()}
		if e.Model != "" {
			shown.Preset = e.Provider().ID
		}
		for _, sentence := range sends(role, e) {
			shown.Sends = append(shown.Sends, sentence.Text(lang))
		}
		settings.Endpoints = append(settings.Endpoints, shown)
	}
	for _, p := range model.Presets() {
		settings.Presets = append(settings.Presets, Preset{
			ID: p.ID, Name: message.New("model." + p.ID).Text(lang), BaseURL: p.BaseURL, NeedsKey: p.NeedsKey, Roles: p.Roles,
			Note: message.New("model." + p.ID + "_note").Text(lang),
		})
	}
	return settings, nil
}

// sends says where a role's requests go, and what is in them.
func sends(role model.Role, e model.Endpoint) []message.Message {
	where := []message.Message{message.New("model.sends_to", e.Host())}
	switch {
	case e.Model == "":
		return []message.Message{message.New("model.sends_nothing")}
	case e.BaseURL == "":
		return []message.Message{message.New("model.bad_address")}
	case e.Local():
		where = []message.Message{message.New("model.sends_locally")}
	case !e.Encrypted():
		where = append(where, message.New("model.sends_unencrypted"))
	}
	return append(where, message.New("model.sends_"+string(role)), message.New("model.sends_masked"))
}

// SaveEndpoint sets or clears a role's endpoint, and puts its key in the system keyring.
func (s *Service) SaveEndpoint(ctx context.Context, r EndpointRequest) (ModelSettings, error) {
	if e, _ := s.settings.Endpoint(r.Role); e.FromEnvironment {
		return ModelSettings{}, message.Fail("model.from_environment", message.New("model.role_"+string(r.Role)))
	}
	if err := s.settings.Save(ctx, r.Role, r.endpoint(), r.Key); err != nil {
		return ModelSettings{}, err
	}
	return s.ModelSettings(ctx, None{})
}

// ListModels asks an endpoint for the names of its models.
func (s *Service) ListModels(ctx context.Context, r EndpointRequest) ([]string, error) {
	return s.settings.Models(ctx, r.endpoint(), r.Key)
}

// TestEndpoint tries each capability that the role needs. It saves nothing, and sends none of the user's data.
func (s *Service) TestEndpoint(ctx context.Context, r EndpointRequest) ([]Capability, error) {
	trials, err := s.settings.Try(ctx, r.Role, r.endpoint(), r.Key)
	lang := message.LangOf(ctx)
	capabilities := make([]Capability, len(trials))
	for i, t := range trials {
		capabilities[i] = Capability{Name: t.Name.Text(lang), OK: t.OK, Text: t.Outcome.Text(lang), ElapsedMS: t.ElapsedMS}
	}
	return capabilities, err
}

func (r EndpointRequest) endpoint() model.Endpoint {
	return model.Endpoint{Preset: r.Preset, BaseURL: r.BaseURL, Model: r.Model}
}
