package cli

import (
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/answer"
	"luzheng/backend/service"
)

func (in *invocation) askCommand(ctx context.Context) *cobra.Command {
	var request service.AskRequest
	var out string
	question := func(c *cobra.Command, args []string) error {
		if len(request.Images) > 0 {
			return nil // a photo with no words is assessed
		}
		return cobra.MinimumNArgs(1)(c, args)
	}
	c := command(ctx, "ask QUESTION", "cli.ask", question, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.Query = strings.Join(args, " ")
		if request.MayShowPhotos() {
			if err := in.noticePictures(ctx, svc); err != nil {
				return err
			}
		}
		a, err := svc.Ask(ctx, request)
		if err == nil && out != "" && a.Status == answer.Answered {
			err = save(ctx, svc, a, out)
		}
		return in.printAnswer(a, err)
	}))
	c.Flags().StringVar(&request.Conversation, "conversation", "", say(ctx, "cli.flag_conversation"))
	c.Flags().StringVar(&request.Dataset, "dataset", "", say(ctx, "cli.flag_dataset"))
	c.Flags().StringArrayVar(&request.Images, "image", nil, say(ctx, "cli.flag_image"))
	c.Flags().StringArrayVar(&request.Skills, "skill", nil, say(ctx, "cli.flag_skill"))
	c.Flags().StringVar(&request.By, "by", "", say(ctx, "cli.flag_by"))
	c.Flags().StringVar(&out, "out", "", say(ctx, "cli.flag_out"))
	return c
}

func save(ctx context.Context, svc *service.Service, a answer.Answer, path string) error {
	file, err := svc.Export(ctx, service.ExportRequest{TraceID: a.TraceID, Name: filepath.Base(path)})
	if err != nil {
		return err
	}
	return write(path, file)
}

func (in *invocation) sqlCommand(ctx context.Context) *cobra.Command {
	return command(ctx, "sql STATEMENT", "cli.sql", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		a, err := svc.SQL(ctx, service.SQLRequest{Statement: args[0]})
		return in.printAnswer(a, err)
	}))
}
