package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"luzheng/app/release"
	"luzheng/backend/message"
	"luzheng/backend/service"
	"luzheng/backend/workspace"
)

// config reads the environment. Unless that names a workspace, it is the one that the user opened last.
func (in *invocation) config(sample bool) (service.Config, error) {
	config := service.Config{Dir: in.getenv("LUZHENG_WORKSPACE"), SampleDir: in.getenv("LUZHENG_SAMPLE_WORKSPACE"), Sample: sample, Getenv: in.getenv}
	config.Version = release.Current().String()
	if home, err := os.UserConfigDir(); err == nil {
		config.Recent = workspace.Recent(filepath.Join(home, "luzheng", "recent.json"))
		if config.Dir == "" {
			config.Home = filepath.Join(home, "luzheng", "workspace")
			config.Dir = append(config.Recent.List(), config.Home)[0]
		}
		config.SampleDir = cmp.Or(config.SampleDir, filepath.Join(home, "luzheng", "sample"))
	}
	if config.Dir == "" {
		return config, message.Fail("cli.no_workspace")
	}
	config.SampleDir = cmp.Or(config.SampleDir, filepath.Clean(config.Dir)+"-sample")
	if text := in.getenv("LUZHENG_NOW"); text != "" {
		fixed, err := time.ParseInLocation(service.ClockLayout, text, time.Local)
		if err != nil {
			return config, message.Wrap(err, "cli.bad_clock", text)
		}
		config.Now = func() time.Time { return fixed }
	}
	return config, nil
}

// with opens the workspace for as long as work takes.
func (in *invocation) with(ctx context.Context, sample bool, work func(*service.Service) error) error {
	config, err := in.config(sample)
	if err != nil {
		return err
	}
	svc, err := service.Open(ctx, config)
	if err != nil {
		return err
	}
	return errors.Join(work(svc), svc.Close())
}

// using makes a command's function of one that needs the user's workspace.
func (in *invocation) using(run func(context.Context, *service.Service, []string) error) func(context.Context, []string) error {
	return func(ctx context.Context, args []string) error {
		return in.with(ctx, false, func(svc *service.Service) error { return run(ctx, svc, args) })
	}
}
