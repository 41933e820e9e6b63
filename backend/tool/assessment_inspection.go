package tool

import (
	"context"
	_ "embed"
	"encoding/json"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/model"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
)

// Inspection asks the vision model what a photo shows of each item.
type Inspection struct {
	Photo string `json:"photo"`
	Items []Item `json:"items"`
	// Standards and Cases were found beforehand, and are cut to fit the prompt.
	Standards []string `json:"standards,omitempty"`
	Cases     []string `json:"cases,omitempty"`
	Guide     string   `json:"guide,omitempty"`
}

// Item is an element to look for.
type Item struct {
	Key  string `json:"key"`
	Text string `json:"text"`
}

// Sightings are the model's reply, with personal values as tokens. Model is empty if no vision model is set.
type Sightings struct {
	Model    string     `json:"model,omitempty"`
	Findings []Sighting `json:"findings,omitempty"`
	// Withheld is true if there is a model, and the user would not have the photo sent to it.
	Withheld bool `json:"withheld,omitempty"`
}

// Sighting is what the model says of one item. The note comes first, so that the model looks before it decides.
type Sighting struct {
	Key     string        `json:"key"`
	Note    string        `json:"note,omitempty"`
	Finding photo.Finding `json:"finding"`
}

// A picture of this side takes about 800 tokens, which leaves room for the prompt and the reply in a context of 4,000.
const (
	inspectedSide    = 896
	inspectionTokens = 1000
)

//go:embed prompts/inspection.md
var inspectionFile string

var inspectionPrompt = model.NewPrompt(inspectionFile)

type inspector struct {
	photos album.Album
	models *model.Client
}

func (i inspector) inspect(ctx context.Context, in Inspection) (seen Sightings, _ error) {
	if i.models == nil || i.models.Model(model.Vision) == "" {
		return seen, nil
	}
	if model.PicturesWithheld(ctx) {
		return Sightings{Withheld: true}, nil
	}
	picture, err := i.photos.Reduced(ctx, in.Photo, inspectedSide)
	if err != nil {
		return seen, err
	}
	schema, err := sightingsSchema(in.Items)
	if err != nil {
		return seen, err
	}
	request := model.Request{Job: "inspect_photo", Schema: schema, Pictures: [][]byte{picture}, MaxTokens: inspectionTokens}
	reply, err := inspectionPrompt.Ask(ctx, i.models, request, in)
	if err != nil {
		return seen, err
	}
	seen.Model = reply.Model
	err = json.Unmarshal([]byte(reply.Text), &seen)
	return seen, err
}

// sightingsSchema has no place for a verdict, a permit or an item that was not asked about.
func sightingsSchema(items []Item) (json.RawMessage, error) {
	sighting, err := jsonschema.For[Sighting](nil)
	if err != nil {
		return nil, err
	}
	sighting.Properties["finding"].Enum = []any{photo.Seen, photo.Contradicted, photo.NotVisible}
	for _, item := range items {
		sighting.Properties["key"].Enum = append(sighting.Properties["key"].Enum, item.Key)
	}
	return json.Marshal(&jsonschema.Schema{
		Type: "object", Required: []string{"findings"}, AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}},
		Properties: map[string]*jsonschema.Schema{"findings": {Type: "array", Items: sighting, MinItems: new(1)}},
	})
}
