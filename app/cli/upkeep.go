package cli

import (
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/message"
	"luzheng/backend/service"
)

func sayDoctor(ctx context.Context, key string, args ...any) string {
	return message.New("doctor."+key, args...).Text(message.LangOf(ctx))
}

func (in *invocation) backupCommand(ctx context.Context) *cobra.Command {
	return command(ctx, "backup [FILE or FOLDER]", "backup", cobra.MaximumNArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		file, err := svc.Backup(ctx, service.BackupRequest{Path: strings.Join(args, "")})
		if err != nil {
			return err
		}
		return in.print(struct {
			status
			service.BackupFile
		}{succeeded, file}, sayDoctor(ctx, "backed_up", file.Path, math.Ceil(float64(file.Bytes)/1e5)/10))
	}))
}

func (in *invocation) restoreCommand(ctx context.Context) *cobra.Command {
	return command(ctx, "restore FILE", "restore", cobra.ExactArgs(1), func(ctx context.Context, args []string) error {
		config, err := in.config(false)
		if err != nil {
			return err
		}
		restored, err := service.Restore(ctx, config, service.RestoreRequest{Path: args[0]})
		if err != nil {
			return err
		}
		text := sayDoctor(ctx, "restored")
		if restored.Kept != "" {
			text = sayDoctor(ctx, "restored_kept", restored.Kept)
		}
		return in.print(struct {
			status
			service.Restored
		}{succeeded, restored}, text)
	})
}

func (in *invocation) doctorCommand(ctx context.Context) *cobra.Command {
	var request service.CheckUpRequest
	c := command(ctx, "doctor", "doctor", cobra.NoArgs, func(ctx context.Context, _ []string) error {
		config, err := in.config(false)
		if err != nil {
			return err
		}
		health, err := service.CheckUp(ctx, config, request)
		if err != nil {
			return err
		}
		outcome := succeeded
		if !health.Sound {
			outcome.Status, in.status = "failed", exitFailed
		}
		return in.print(struct {
			status
			service.Health
		}{outcome, health}, describeHealth(ctx, health))
	})
	c.Flags().BoolVar(&request.Repair, "repair", false, sayDoctor(ctx, "flag_repair"))
	return c
}

func describeHealth(ctx context.Context, health service.Health) string {
	var lines []string
	for _, s := range health.Symptoms {
		if lines = append(lines, sayDoctor(ctx, "line", sayDoctor(ctx, string(s.Condition)), s.Name, s.Text)); s.Remedy != "" {
			lines = append(lines, sayDoctor(ctx, "remedy", s.Remedy))
		}
	}
	return strings.Join(lines, "\n")
}
