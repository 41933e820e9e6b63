package model

import (
	"maps"
	"sync"
	"time"
)

// rest is how long a model that has just failed is left alone, so that the later calls of one
// question do not each wait for it again.
const rest = 30 * time.Second

// memory holds what this process has learned about each model.
type memory struct {
	mu       sync.Mutex
	dialects map[Endpoint]dialect
	failures map[Endpoint]failure
}

type failure struct {
	err error
	at  time.Time
}

func (m *memory) dialect(e Endpoint) dialect {
	m.mu.Lock()
	defer m.mu.Unlock()
	d, known := m.dialects[e]
	if !known {
		return firstDialect(e)
	}
	d.fields = maps.Clone(d.fields)
	return d
}

func (m *memory) learn(e Endpoint, d dialect) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.dialects == nil {
		m.dialects = map[Endpoint]dialect{}
	}
	d.fields = maps.Clone(d.fields)
	m.dialects[e] = d
}

// recentFailure returns the error of a model that is still being left alone.
func (m *memory) recentFailure(e Endpoint) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if f := m.failures[e]; time.Since(f.at) < rest {
		return f.err
	}
	return nil
}

func (m *memory) failed(e Endpoint, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failures == nil {
		m.failures = map[Endpoint]failure{}
	}
	m.failures[e] = failure{err, time.Now()}
}

func (m *memory) forgetFailures() {
	m.mu.Lock()
	defer m.mu.Unlock()
	clear(m.failures)
}
