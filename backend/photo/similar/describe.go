package similar

import (
	"context"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/privacy"
)

// These keep a description short, and a model that repeats itself within its tokens.
const (
	mostPhrases       = 6
	longestPhrase     = 80
	descriptionTokens = 900
	pictureSide       = 1024
)

//go:embed describe.md
var promptFile string

var prompt = model.NewPrompt(promptFile)

// Describe returns what the vision model sees in a photo. Each model is asked once for each picture.
func (f Finder) Describe(ctx context.Context, in Subject) (d Description, err error) {
	if f.Models == nil || f.Models.Model(model.Vision) == "" || model.PicturesWithheld(ctx) {
		return d, nil
	}
	photos := album.Of(f.Workspace)
	d.Model = f.Models.Model(model.Vision)
	if d.Features, err = photos.Features(ctx, in.Photo, d.Model); err != nil || d.Features != nil {
		return d, err
	}
	picture, err := photos.Reduced(ctx, in.Photo, pictureSide)
	if err != nil {
		return d, err
	}
	schema, err := featuresSchema()
	if err != nil {
		return d, err
	}
	request := model.Request{Job: "describe_photo", Schema: schema, MaxTokens: descriptionTokens, Pictures: [][]byte{picture}}
	reply, err := prompt.Ask(ctx, f.Models, request, struct {
		Most  int
		Guide string
	}{mostPhrases, in.Guide})
	if err != nil {
		return d, err
	}
	if err := json.Unmarshal([]byte(reply.Text), &d.Features); err != nil {
		return d, err
	}
	if d.Dropped, err = screen(ctx, d.Features, privacy.NewVault(f.Workspace.Data)); err != nil {
		return d, err
	}
	if len(withoutEmpty(phrases(*d.Features))) == 0 {
		return d, message.Fail("similar.nothing_seen")
	}
	return d, photos.KeepFeatures(ctx, in.Photo, d.Model, *d.Features)
}

func featuresSchema() (json.RawMessage, error) {
	phrase := func() *jsonschema.Schema { return &jsonschema.Schema{Type: "string", MaxLength: new(longestPhrase)} }
	schema, err := jsonschema.For[photo.Features](nil)
	if err != nil {
		return nil, err
	}
	for key, property := range schema.Properties {
		if schema.Properties[key] = phrase(); property.Items != nil {
			schema.Properties[key] = &jsonschema.Schema{Type: "array", Items: phrase(), MaxItems: new(mostPhrases)}
		}
	}
	return json.Marshal(schema)
}

// screen masks the features, and takes out each phrase that is repeated, echoes the prompt, judges, cites or measures.
// It returns those that were not mere repeats.
func screen(ctx context.Context, f *photo.Features, vault *privacy.Vault) (dropped []string, err error) {
	setting := []string{f.Setting}
	for _, part := range []*[]string{&setting, &f.Actors, &f.Objects, &f.Behaviour, &f.Relations} {
		kept := []string{}
		for _, phrase := range *part {
			matches, err := vault.Find(ctx, phrase)
			if err != nil {
				return nil, err
			}
			switch masked := brief(privacy.Replace(phrase, matches)); {
			case masked == "" || slices.Contains(kept, masked):
			case oversteps(phrase) || echoes(masked):
				dropped = append(dropped, masked)
			default:
				kept = append(kept, masked)
			}
		}
		*part = kept
	}
	f.Setting = strings.Join(setting, "")
	return dropped, nil
}

// oversteps reports whether a phrase says what no picture shows: a judgement, an article or a measurement.
func oversteps(phrase string) bool {
	folded := string(language.FoldRunes(phrase))
	return hasAny(folded, words().judging) || words().figure.MatchString(folded)
}

// echoes reports whether a phrase is a field's name, the prompt's words for it or a long piece of the prompt. A weak model fills those in.
func echoes(phrase string) bool {
	const long = 8
	phrase = strings.TrimSuffix(phrase, "。")
	return strings.Contains(promptFile, "- "+phrase+"：") || strings.Contains(promptFile, "："+phrase+"。\n") ||
		len([]rune(phrase)) >= long && strings.Contains(promptFile, phrase)
}
