package privacy

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"unicode/utf8"

	"luzheng/backend/workspace"
)

// Vault finds personal values in questions and statements. It is safe for concurrent use.
type Vault struct {
	db *workspace.Database
}

// NewVault returns the vault of a workspace's data file.
func NewVault(db *workspace.Database) *Vault { return &Vault{db: db} }

// longestKey bounds, in letters, the values that Find looks for, so that its work grows only with the text's length.
const longestKey = 200

// probe asks for the stored keys that a stretch of letters starts with, or for the key of a pattern.
type probe struct {
	first, last int
	pattern     *span
}

// Find returns the stored values, the patterns and the names that a label announces, in order. Where two overlap,
// the longer wins. A value that is not stored gets the number 0, which no row has.
func (v *Vault) Find(ctx context.Context, text string) ([]Match, error) {
	p := read(text)
	patterns := p.patterns()
	var probes []probe
	for i := range patterns {
		probes = append(probes, probe{pattern: &patterns[i]})
	}
	for first := range p.letters {
		if p.canStart(first) {
			probes = append(probes, probe{first: first, last: min(first+longestKey, len(p.letters))})
		}
	}
	var known []span
	for len(probes) > 0 {
		nearest, err := v.nearest(ctx, p, probes)
		if err != nil {
			return nil, err
		}
		probes, known = p.narrow(probes, nearest, known)
	}
	return matches(p.choose(slices.Concat(patterns, known, p.announced(text, patterns)))), nil
}

// neighbour is the last stored key that does not sort after a probe.
type neighbour struct {
	probe  int
	key    []byte
	kind   Kind
	number int
}

const nearestSQL = `
SELECT probe.key, v.key, v.kind, v.number
FROM json_each(?) AS probe CROSS JOIN personal_values AS v
WHERE v.key = (SELECT key FROM personal_values WHERE key <= probe.value AND key >= substr(probe.value, 1, 2) ORDER BY key DESC LIMIT 1)`

func (v *Vault) nearest(ctx context.Context, p *passage, probes []probe) ([]neighbour, error) {
	keys := make([]string, len(probes))
	for i, probe := range probes {
		if keys[i] = string(p.key(probe.first, probe.last)); probe.pattern != nil {
			keys[i] = probe.pattern.key
		}
	}
	list, err := json.Marshal(keys)
	if err != nil {
		return nil, err
	}
	rows, err := v.db.Lookups.QueryContext(ctx, nearestSQL, string(list))
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var nearest []neighbour
	for rows.Next() {
		var n neighbour
		if err := rows.Scan(&n.probe, &n.key, &n.kind, &n.number); err != nil {
			return nil, err
		}
		nearest = append(nearest, n)
	}
	return nearest, rows.Err()
}

// narrow keeps the neighbours that match, and returns the next probes. Any other key that a stretch starts with
// is also a start of the stretch's neighbour, so only the letters that the two share need probing again.
func (p *passage) narrow(probes []probe, nearest []neighbour, known []span) (next []probe, _ []span) {
	for _, n := range nearest {
		asked := probes[n.probe]
		if asked.pattern != nil {
			if asked.pattern.key == string(n.key) {
				asked.pattern.kind, asked.pattern.number = n.kind, n.number
			}
			continue
		}
		last := min(asked.first+utf8.RuneCount(n.key), asked.last)
		for !bytes.HasPrefix(n.key, p.key(asked.first, last)) {
			last--
		}
		if len(n.key) == len(p.key(asked.first, last)) {
			if s, ok := p.known(asked.first, last, n.kind, n.number); ok {
				known = append(known, s)
			}
			last--
		}
		if last-asked.first >= shortestHan {
			next = append(next, probe{first: asked.first, last: last})
		}
	}
	return next, known
}
