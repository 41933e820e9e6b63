package skill

import (
	"cmp"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/message"
)

// settingsOf returns the chosen skill's settings over those that it inherits.
func settingsOf[Settings any](c Choice) (settings Settings, err error) {
	if c.Skill != nil && c.Skill.merged != nil {
		err = c.Skill.merged.Decode(&settings)
	}
	return settings, err
}

// overlay lays settings over those that they inherit. Mappings merge key by key at any depth; a list replaces a list.
func overlay(base, over *yaml.Node) *yaml.Node {
	switch {
	case over.IsZero():
		return base
	case base == nil || base.Kind != yaml.MappingNode || over.Kind != yaml.MappingNode:
		return over
	}
	both := *base
	both.Content = slices.Clone(base.Content)
	for key, value := range pairs(over) {
		if at := keyAt(&both, key.Value); at >= 0 {
			both.Content[at+1] = overlay(resolved(both.Content[at+1]), value)
		} else {
			both.Content = append(both.Content, key, value)
		}
	}
	return &both
}

// checkSettings finds the first setting that the slot does not have or cannot take, given those inherited.
func (s *Skill) checkSettings(inherited *yaml.Node) *Fault {
	if s.Settings.IsZero() {
		return nil
	}
	kind := slots[s.Slot].settings
	if fault := (shapeCheck{s, map[shaped]bool{}}).check("settings", &s.Settings, kind); fault != nil {
		return fault
	}
	validate := func() error {
		settings := reflect.New(kind).Interface()
		if err := overlay(inherited, &s.Settings).Decode(settings); err != nil {
			return message.Wrap(err, "skill.syntax")
		}
		if v, ok := settings.(interface{ Validate() error }); ok {
			return v.Validate()
		}
		return nil
	}
	if err := validate(); err != nil {
		return s.fault(cmp.Or(blame(&s.Settings, err, validate), s.lineOf("settings")), "invalid", message.Explain(err))
	}
	return nil
}

// blame returns the line of the innermost part of n without which the settings are valid or, failing that, have
// another fault. It returns 0 if there is none.
func blame(n *yaml.Node, fault error, validate func() error) int {
	all, size, culprit := n.Content, 1, -1
	if n.Kind == yaml.MappingNode {
		size = 2
	}
	for i := 0; i < len(all); i += size {
		n.Content = slices.Concat(all[:i], all[i+size:])
		err := validate()
		if n.Content = all; err == nil {
			culprit = i
			break
		}
		if culprit < 0 && err.Error() != fault.Error() {
			culprit = i
		}
	}
	if culprit < 0 {
		return 0
	}
	return cmp.Or(blame(all[culprit+size-1], fault, validate), all[culprit].Line)
}

// strayKey finds settings that would be passed over in silence: under a misspelt "settings", or not indented under it.
// Any other key of the front matter may be another program's.
func (s *Skill) strayKey(settings reflect.Type) *Fault {
	fields := fieldsOf(settings)
	for key := range pairs(s.front) {
		switch name := key.Value; {
		case name == "name" || name == "agent" || name == "settings" || slices.Contains(freeKeys, name):
		case slipIn(name) == "tab": // to YAML, a wide space is part of the key
			return s.fault(key.Line, "tab")
		case fields[name] != nil:
			return s.fault(key.Line, "outside_settings", name)
		case nearest(name, []string{"settings"}) != "":
			return s.unknown(key.Line, "key", name, []string{"settings"})
		}
	}
	return nil
}
