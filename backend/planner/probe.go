package planner

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"sync"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/grammar"
)

type probeFile struct {
	Absent  []string
	Periods map[string]string
}

var probeWords = sync.OnceValue(func() (p probeFile) {
	text, err := files.ReadFile("probes.yaml")
	if err == nil {
		err = yaml.Unmarshal(text, &p)
	}
	if err != nil {
		panic(fmt.Sprintf("probes.yaml: %v", err))
	}
	return p
})

// slot is one stretch of words that the model is asked about.
type slot struct {
	words string
	// passes is set for a probe, and judges the model's answer to it.
	passes func(means string) bool
}

// withProbes mixes a probe of each kind into the unknown words. Which ones, and where, follows from the
// question, so that a replay asks the same.
func (r reader) withProbes(unread []string) []slot {
	slots := make([]slot, len(unread))
	for i, words := range unread {
		slots[i].words = words
	}
	pick := int(crc32.ChecksumIEEE([]byte(r.question.Text)) >> 1)
	absent := slices.DeleteFunc(slices.Clone(probeWords().Absent), func(words string) bool { return r.grammar.Understands(words, r.question.Now) })
	if len(absent) > 0 {
		slots = slices.Insert(slots, pick%(len(slots)+1), slot{absent[pick%len(absent)], func(means string) bool { return means == none }})
	}
	periods := slices.Sorted(maps.Keys(probeWords().Periods))
	roundabout := periods[pick/7%len(periods)]
	return slices.Insert(slots, pick/49%(len(slots)+1), slot{roundabout, func(means string) bool {
		return slices.EqualFunc(r.facts(means), r.facts(probeWords().Periods[roundabout]), grammar.Fact.Same)
	}})
}
