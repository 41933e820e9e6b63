package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/service"
	"luzheng/backend/skill"
)

func (in *invocation) skillCommand(ctx context.Context) *cobra.Command {
	list := command(ctx, "list", "cli.skill_list", cobra.NoArgs, in.using(in.listSkills))
	check := command(ctx, "check [FILE]", "skillcli.check", cobra.MaximumNArgs(1), in.using(in.checkSkills))
	use := command(ctx, "use NAME", "skillcli.use", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		used, err := svc.UseSkill(ctx, service.SkillName{Name: args[0]})
		if err != nil {
			return err
		}
		return in.print(struct {
			status
			Skill service.SkillInfo `json:"skill"`
		}{succeeded, used}, printable([]string{say(ctx, "skillcli.used", skill.Slot(used.Slot).Label(), used.Name)}))
	}))
	return family(ctx, "skill", "cli.skill", list, check, use)
}

func (in *invocation) listSkills(ctx context.Context, svc *service.Service, _ []string) error {
	shelf, err := svc.Skills(ctx, service.None{})
	if err != nil {
		return err
	}
	lines := []string{say(ctx, "skillcli.list_folder", shelf.Folder)}
	for _, slot := range shelf.Slots {
		lines = append(lines, "", slot.Label+"  "+slot.Slot)
		for _, s := range shelf.Skills {
			if s.Slot != slot.Slot || !s.Serves {
				continue
			}
			mark, from := "  ", s.File
			if s.Name == slot.InUse {
				mark = "* "
			}
			if s.Shipped {
				from = say(ctx, "skillcli.list_shipped")
			}
			lines = append(lines, "  "+mark+strings.Join([]string{s.Name, from, s.Description}, "  "))
		}
		for _, note := range slot.Notes {
			lines = append(lines, "  ! "+note)
		}
	}
	heading := []string{"", say(ctx, "skillcli.list_faults")}
	for _, s := range shelf.Skills {
		if s.Fault != nil {
			lines, heading = append(append(lines, heading...), "  "+s.Fault.Text), nil
		}
	}
	return in.print(struct {
		status
		service.SkillShelf
	}{succeeded, shelf}, printable(lines))
}

func (in *invocation) checkSkills(ctx context.Context, svc *service.Service, args []string) error {
	checked, lines := []service.SkillInfo{}, []string{}
	if len(args) == 1 {
		one, err := svc.CheckSkillFile(ctx, args[0])
		if err != nil {
			return err
		}
		checked = append(checked, one)
	} else {
		shelf, err := svc.Skills(ctx, service.None{})
		if err != nil {
			return err
		}
		for _, s := range shelf.Skills {
			if !s.Shipped {
				checked = append(checked, s)
			}
		}
		if len(checked) == 0 {
			lines = append(lines, say(ctx, "skillcli.checked_none", shelf.Folder))
		}
	}
	outcome := succeeded
	for _, s := range checked {
		if s.Fault != nil {
			outcome, lines = in.failed(), append(lines, s.Fault.Text)
		} else {
			lines = append(lines, say(ctx, "skillcli.checked", s.File, s.Name, skill.Slot(s.Slot).Label()))
		}
	}
	return in.print(struct {
		status
		Text   string              `json:"text"`
		Skills []service.SkillInfo `json:"skills"`
	}{outcome, strings.Join(lines, "\n"), checked}, printable(lines))
}
