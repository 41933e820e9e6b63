package privacy

import (
	"encoding/json"
	"errors"
	"regexp"
	"sync"
)

// jsonString matches a string and, so that it can be passed over, a field's name such as "max":.
var jsonString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"[a-z_]+"\s*:|"(?:[^"\\]|\\.)*"`) })

// Reword passes each string of a JSON text through a function that masks or reveals. The fields keep their names,
// whoever is called Max. The function is asked once about each text.
func Reword(encoded []byte, change func(string) (string, error)) (_ []byte, failed error) {
	done := map[string][]byte{}
	reworded := jsonString().ReplaceAllFunc(encoded, func(literal []byte) []byte {
		if literal[len(literal)-1] == ':' || failed != nil {
			return literal
		}
		if _, met := done[string(literal)]; !met {
			var text string
			decodeErr := json.Unmarshal(literal, &text)
			changed, err := change(text)
			done[string(literal)], failed = literal, errors.Join(decodeErr, err)
			if changed != text {
				done[string(literal)], _ = json.Marshal(changed) // a string always encodes
			}
		}
		return done[string(literal)]
	})
	if failed != nil {
		return nil, failed
	}
	return reworded, nil
}
