package skill

import (
	"strings"

	"luzheng/backend/incident"
	"luzheng/backend/incident/scene"
)

// scene returns a copy of the task's incident, for an agent to add its part to.
func (t Task) scene() scene.Scene {
	return scene.Scene{Incident: t.Incident, Before: t.Before, Now: t.Now}
}

func questions(gaps []incident.Gap) string {
	asks := make([]string, len(gaps))
	for i, gap := range gaps {
		asks[i] = gap.Ask
	}
	return strings.Join(asks, " ")
}
