package cli

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/progress"
	"luzheng/backend/service"
)

func (in *invocation) photoCommand(ctx context.Context) *cobra.Command {
	link := command(ctx, "link ID [CASE]", "cli.photo_link", cobra.RangeArgs(1, 2), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		file, err := svc.LinkPhoto(ctx, service.LinkPhotoRequest{ID: args[0], Case: strings.Join(args[1:], "")})
		return in.printPhoto(ctx, file, err)
	}))
	show := command(ctx, "show ID", "cli.photo_show", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		file, err := svc.Photo(ctx, service.PhotoName{ID: args[0]})
		return in.printPhoto(ctx, file, err)
	}))
	assess := command(ctx, "assess [ID...]", "cli.photo_assess", cobra.ArbitraryArgs, in.using(in.assessPhotos))
	return family(ctx, "photo", "cli.photo", in.addPhotosCommand(ctx), in.listPhotosCommand(ctx), assess, show, link, in.reviewCommand(ctx), in.packCommand(ctx))
}

func (in *invocation) addPhotosCommand(ctx context.Context) *cobra.Command {
	var request service.AddPhotosRequest
	c := command(ctx, "add [PATH...]", "cli.photo_add", cobra.ArbitraryArgs, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.Paths = expand(args)
		added, err := svc.AddPhotos(progress.With(ctx, in.showProgress), request)
		if in.showProgress(progress.Progress{}); err != nil {
			return err
		}
		var lines []string
		for _, p := range added.Photos {
			lines = append(lines, describePhoto(p))
		}
		outcome, faults := in.photoFailures(ctx, len(added.Photos), added.Failed)
		lines = append(append(lines, faults...), say(ctx, "cli.photos_added", len(added.Photos), added.Known, len(added.Failed), added.Skipped))
		return in.print(struct {
			status
			service.AddedPhotos
		}{outcome, added}, printable(lines))
	}))
	c.Flags().StringVar(&request.Case, "case", "", say(ctx, "cli.flag_photo_case"))
	return c
}

func (in *invocation) assessPhotos(ctx context.Context, svc *service.Service, ids []string) error {
	if err := in.noticePictures(ctx, svc); err != nil {
		return err
	}
	done, err := svc.AssessPhotos(progress.With(ctx, in.showProgress), service.AssessPhotosRequest{IDs: ids})
	if in.showProgress(progress.Progress{}); err != nil {
		return err
	}
	outcome, lines := in.photoFailures(ctx, done.Assessed, done.Failed)
	return in.print(struct {
		status
		service.AssessedPhotos
	}{outcome, done}, printable(append(lines, strings.TrimSpace(say(ctx, "cli.photos_assessed", done.Assessed, len(done.Failed))+" "+done.Paused))))
}

// photoFailures words each failure. The command has failed only if nothing else came of it.
func (in *invocation) photoFailures(ctx context.Context, done int, failed []service.PhotoFailure) (outcome status, lines []string) {
	for _, f := range failed {
		lines = append(lines, say(ctx, "album.file_fault", f.Name, f.Text))
	}
	if done == 0 && len(failed) > 0 {
		return in.failed(), lines
	}
	return succeeded, lines
}

// noticePictures says once for each vision endpoint what goes to it.
func (in *invocation) noticePictures(ctx context.Context, svc *service.Service) error {
	notice, err := svc.PictureNotice(ctx, service.None{})
	if err != nil || !notice.Needed {
		return err
	}
	if _, err := fmt.Fprintln(in.stderr, notice.Text); err != nil {
		return err
	}
	_, err = svc.AcceptPictureNotice(ctx, service.AcceptNoticeRequest{Endpoint: notice.Endpoint})
	return err
}

func (in *invocation) listPhotosCommand(ctx context.Context) *cobra.Command {
	var request service.PhotosRequest
	c := command(ctx, "list [TEXT]", "cli.photo_list", cobra.ArbitraryArgs, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.Filter.Search = strings.Join(args, " ")
		page, err := svc.Photos(ctx, request)
		if err != nil {
			return err
		}
		var lines []string
		for i, e := range page.Entries {
			page.Entries[i].Thumbnail = nil
			lines = append(lines, describePhoto(e.Photo)+"  "+say(ctx, "cli.photo_"+string(e.Stage), e.Verdict.Label(), e.By))
		}
		lines = append(lines, say(ctx, "cli.photos_listed", len(page.Entries), page.Total))
		if page.Tally.Arriving > 0 {
			lines = append(lines, say(ctx, "cli.photos_arriving", page.Tally.Arriving))
		}
		return in.print(struct {
			status
			album.Page
		}{succeeded, page}, printable(lines))
	}))
	c.Flags().BoolVar(&request.Filter.Unreviewed, "unreviewed", false, say(ctx, "cli.flag_unreviewed"))
	c.Flags().IntVar(&request.Offset, "offset", 0, say(ctx, "cli.flag_photo_offset"))
	c.Flags().IntVar(&request.Limit, "limit", 0, say(ctx, "cli.flag_photo_limit"))
	return c
}

func describePhoto(p photo.Photo) string {
	var position string
	if p.Position != nil {
		position = fmt.Sprintf("%.5f,%.5f", p.Position.Latitude, p.Position.Longitude)
	}
	return strings.Join(strings.Fields(fmt.Sprintf("%s %s %d×%d %s %s %s", p.ID, p.Name, p.Width, p.Height, p.Taken, position, p.Case)), " ")
}

func (in *invocation) packCommand(ctx context.Context) *cobra.Command {
	var request service.EvidencePackRequest
	var out string
	c := command(ctx, "pack ID", "cli.photo_pack", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.ID = args[0]
		file, err := svc.EvidencePack(ctx, request)
		if err != nil {
			return err
		}
		out = cmp.Or(out, file.Name)
		if err := write(out, file); err != nil {
			return err
		}
		return in.print(struct {
			status
			File   string `json:"file"`
			SHA256 string `json:"sha256"`
		}{succeeded, out, album.Digest(file.Data)}, say(ctx, "cli.photo_packed", out))
	}))
	c.Flags().StringVar(&out, "out", "", say(ctx, "cli.flag_pack_out"))
	c.Flags().StringVar(&request.By, "by", "", say(ctx, "cli.flag_pack_by"))
	c.Flags().BoolVar(&request.Unmasked, "unmasked", false, say(ctx, "cli.flag_unmasked"))
	return c
}
