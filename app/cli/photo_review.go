package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/service"
)

func (in *invocation) reviewCommand(ctx context.Context) *cobra.Command {
	request := service.ReviewPhotoRequest{Ticks: photo.Ticks{Findings: map[string]photo.Finding{}, Checks: map[string]bool{}}}
	findings := map[photo.Finding]*[]string{photo.Seen: {}, photo.Contradicted: {}, photo.NotVisible: {}}
	var checks []string
	var suspected string
	var device bool
	var c *cobra.Command
	c = command(ctx, "review ID", "cli.photo_review", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.ID = args[0]
		for finding, keys := range findings {
			for _, key := range *keys {
				if said, ok := request.Ticks.Findings[key]; ok && said != finding {
					return message.Fail("cli.ticked_twice", key)
				}
				request.Ticks.Findings[key] = finding
			}
		}
		for _, key := range checks {
			request.Ticks.Checks[key] = true
		}
		if c.Flags().Changed("act") {
			request.Ticks.Suspected = &suspected
		}
		if c.Flags().Changed("device") {
			request.Ticks.Device = &device
		}
		file, err := svc.ReviewPhoto(ctx, request)
		return in.printPhoto(ctx, file, err)
	}))
	c.Flags().StringVar(&request.By, "by", "", say(ctx, "cli.flag_reviewer"))
	c.Flags().StringVar(&request.Reason, "reason", "", say(ctx, "cli.flag_reason"))
	c.Flags().StringVar(&suspected, "act", "", say(ctx, "cli.flag_act"))
	c.Flags().StringSliceVar(findings[photo.Seen], "seen", nil, say(ctx, "cli.flag_seen"))
	c.Flags().StringSliceVar(findings[photo.Contradicted], "contradicted", nil, say(ctx, "cli.flag_contradicted"))
	c.Flags().StringSliceVar(findings[photo.NotVisible], "not-visible", nil, say(ctx, "cli.flag_not_visible"))
	c.Flags().StringVar((*string)(&request.Ticks.Permit), "permit", "", say(ctx, "cli.flag_permit"))
	c.Flags().StringSliceVar(&checks, "checked", nil, say(ctx, "cli.flag_checked"))
	c.Flags().BoolVar(&device, "device", false, say(ctx, "cli.flag_device"))
	return c
}

// printPhoto shows the assessment that stands, with the keys that review takes.
func (in *invocation) printPhoto(ctx context.Context, file service.PhotoFile, err error) error {
	if err != nil {
		return err
	}
	lines, standing := []string{describePhoto(file.Study.Photo)}, file.Study.Assessment
	for _, r := range file.Reviews {
		lines, standing = append(lines, say(ctx, "cli.photo_review_line", r.At, r.By, r.Assessment.Conclusion.Verdict.Label(), r.Reason)), &r.Assessment
	}
	if standing == nil {
		lines = append(lines, say(ctx, "cli.photo_waiting"))
	} else {
		lines = append(lines, checklist(ctx, *standing)...)
	}
	return in.print(struct {
		status
		service.PhotoFile
	}{succeeded, file}, printable(lines))
}

func checklist(ctx context.Context, a photo.Assessment) []string {
	marks := map[photo.Finding]string{photo.Seen: "+", photo.Contradicted: "-", photo.NotVisible: "?"}
	item := func(finding photo.Finding, key, text string) string {
		return fmt.Sprintf("  [%s] %s  %s", marks[finding], key, text)
	}
	lines, acts := []string{a.Conclusion.Sentence, say(ctx, "cli.photo_legend")}, a.InQuestion()
	if len(acts) == 0 {
		acts = a.Acts
	}
	for _, act := range acts {
		lines = append(lines, act.Key+"  "+act.Name)
		for _, e := range act.Elements {
			lines = append(lines, item(e.Finding, act.KeyOf(e), e.Text))
		}
	}
	lines = append(lines, say(ctx, "cli.photo_checks"))
	for _, check := range a.Checks {
		finding := photo.NotVisible
		if check.Passed {
			finding = photo.Seen
		}
		lines = append(lines, item(finding, check.Key, check.Text))
	}
	return lines
}
