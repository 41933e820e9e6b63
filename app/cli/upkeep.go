package cli

import (
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/service"
)

func (in *invocation) backupCommand(ctx context.Context) *cobra.Command {
	return command(ctx, "backup [FILE or FOLDER]", "cli.backup", cobra.MaximumNArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		file, err := svc.Backup(ctx, service.BackupRequest{Path: strings.Join(args, "")})
		if err != nil {
			return err
		}
		return in.print(struct {
			status
			service.BackupFile
		}{succeeded, file}, say(ctx, "doctor.backed_up", file.Path, math.Ceil(float64(file.Bytes)/1e5)/10))
	}))
}

func (in *invocation) restoreCommand(ctx context.Context) *cobra.Command {
	return command(ctx, "restore FILE", "cli.restore", cobra.ExactArgs(1), func(ctx context.Context, args []string) error {
		config, err := in.config(false)
		if err != nil {
			return err
		}
		restored, err := service.Restore(ctx, config, service.RestoreRequest{Path: args[0]})
		if err != nil {
			return err
		}
		text := say(ctx, "doctor.restored")
		if restored.Kept != "" {
			text = say(ctx, "doctor.restored_kept", restored.Kept)
		}
		return in.print(struct {
			status
			service.Restored
		}{succeeded, restored}, text)
	})
}

func (in *invocation) doctorCommand(ctx context.Context) *cobra.Command {
	var request service.CheckUpRequest
	c := command(ctx, "doctor", "cli.doctor", cobra.NoArgs, func(ctx context.Context, _ []string) error {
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
			outcome = in.failed()
		}
		return in.print(struct {
			status
			service.Health
		}{outcome, health}, describeHealth(ctx, health))
	})
	c.Flags().BoolVar(&request.Repair, "repair", false, say(ctx, "doctor.flag_repair"))
	return c
}

func describeHealth(ctx context.Context, health service.Health) string {
	var lines []string
	for _, s := range health.Symptoms {
		if lines = append(lines, say(ctx, "doctor.line", say(ctx, "doctor."+string(s.Condition)), s.Name, s.Text)); s.Remedy != "" {
			lines = append(lines, say(ctx, "doctor.remedy", s.Remedy))
		}
	}
	return strings.Join(lines, "\n")
}
