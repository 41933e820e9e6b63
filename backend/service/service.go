// Package service has every use case, once. The window, the command line and HTTP call nothing else.
package service

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"luzheng/backend/agent"
	"luzheng/backend/dataset"
	"luzheng/backend/journal"
	"luzheng/backend/knowledge"
	"luzheng/backend/language"
	"luzheng/backend/model"
	"luzheng/backend/privacy"
	"luzheng/backend/traffic"
	"luzheng/backend/workspace"
	sampledata "luzheng/sample-data"
)

// ClockLayout is how a fixed clock is written.
const ClockLayout = "2006-01-02T15:04"

// Config says which workspace to open.
type Config struct {
	// Dir is the user's workspace, SampleDir the sample's.
	Dir, SampleDir string
	// Home is the user's first workspace, whose model settings hold in every other: a folder from someone
	// else cannot choose where text is sent. The default is Dir.
	Home string
	// Recent remembers the workspaces that the user opens.
	Recent workspace.Recent
	// Sample starts in the sample workspace.
	Sample bool
	// Now is the clock of the user's workspace; nil means the system's.
	Now func() time.Time
	// Getenv reads the model settings of the environment; nil means that there are none.
	Getenv func(string) string
	// Version names the program's build.
	Version string
}

// Service works on the user's workspace or on the sample. It is safe for concurrent use.
type Service struct {
	config   Config
	settings *model.Settings
	active   atomic.Pointer[desk]
	// fault is why a workspace last failed to open.
	fault atomic.Pointer[error]

	mu sync.Mutex
	// own is the folder of the user's workspace.
	own string
	// opened keeps every workspace open until Close, so that switching never cuts off work in hand.
	opened map[string]*desk
}

// desk is an open workspace with all that works on it.
type desk struct {
	ws       *workspace.Workspace
	datasets *dataset.Store
	roads    *traffic.Store
	agent    *agent.Agent
	// The user's model settings hold in every workspace.
	models    *model.Client
	knowledge *knowledge.Base
	now       func() time.Time
	sample    bool
}

// Open opens the workspace that the configuration starts in. The caller closes the service.
func Open(ctx context.Context, config Config) (*Service, error) {
	s := Start(ctx, config)
	if err := s.ready(); err != nil {
		return nil, err
	}
	return s, nil
}

// Start is Open for a user interface, which has a way out to offer if the workspace cannot be opened.
// Until one is, the service may be used through Call alone, which fails with the reason.
func Start(ctx context.Context, config Config) *Service {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Getenv == nil {
		config.Getenv = func(string) string { return "" }
	}
	config.Dir, config.SampleDir, config.Home = absolute(config.Dir), absolute(config.SampleDir), absolute(cmp.Or(config.Home, config.Dir))
	s := &Service{config: config, settings: model.NewSettings(config.Home, config.Getenv), own: config.Dir, opened: map[string]*desk{}}
	_, _ = s.SwitchWorkspace(ctx, SwitchRequest{Sample: config.Sample}) // it keeps its fault
	return s
}

func absolute(dir string) string {
	if abs, err := filepath.Abs(dir); err == nil {
		return abs
	}
	return dir
}

// ready fails if no workspace is open.
func (s *Service) ready() error {
	if s.current() == nil {
		return *s.fault.Load()
	}
	return nil
}

// Close releases the workspaces.
func (s *Service) Close() (err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.opened {
		err = errors.Join(err, d.ws.Close())
	}
	return err
}

func (s *Service) current() *desk { return s.active.Load() }

func (d *desk) today() language.Day { return language.DayOf(d.now()) }

// timestamp is the present as records keep it.
func (d *desk) timestamp() string { return d.now().Format(time.DateTime) }

// note adds an entry to the journal.
func (d *desk) note(ctx context.Context, subject, text, by string) error {
	_, err := journal.Of(d.ws).Append(ctx, journal.Entry{Subject: subject, Text: text, By: strings.TrimSpace(by), At: d.timestamp()})
	return err
}

func (s *Service) ownDir() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.own
}

// enter makes later calls work on a folder. The caller holds the lock.
func (s *Service) enter(ctx context.Context, dir string, sample bool) error {
	if s.opened[dir] == nil {
		d, err := s.open(ctx, dir, sample)
		if err != nil {
			return err
		}
		s.opened[dir] = d
	}
	s.active.Store(s.opened[dir])
	return nil
}

func (s *Service) open(ctx context.Context, dir string, sample bool) (*desk, error) {
	now := s.config.Now
	if sample {
		now = func() time.Time { return sampledata.Now(time.Local) }
	}
	ws, err := workspace.Open(ctx, dir)
	if err != nil {
		return nil, err
	}
	d := &desk{ws: ws, datasets: dataset.NewStore(ws, now), now: now, sample: sample}
	d.roads = traffic.NewStore(ws, d.datasets)
	d.models = model.NewClient(s.settings, privacy.NewVault(ws.Data))
	d.knowledge = knowledge.NewBase(ws, d.models, now)
	d.agent = agent.New(agent.Parts{Workspace: ws, Datasets: d.datasets, Knowledge: d.knowledge, Models: d.models, Now: now})
	if sample {
		if err := d.fillWithSample(ctx); err != nil {
			return nil, errors.Join(err, ws.Close())
		}
	}
	return d, nil
}
