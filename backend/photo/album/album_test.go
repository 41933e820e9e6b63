package album_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/progress"
	"luzheng/backend/testbed"
)

// scene is a JPEG that differs with its seed.
func scene(t testing.TB, seed uint64, width int) []byte {
	random, small := rand.New(rand.NewPCG(seed, 0)), image.NewGray(image.Rect(0, 0, 24, 18))
	for i := range small.Pix {
		small.Pix[i] = byte(random.UintN(256))
	}
	var file bytes.Buffer
	testbed.Must(t, imaging.Encode(&file, imaging.Resize(small, width, 0, imaging.Linear), imaging.JPEG, imaging.JPEGQuality(80)))
	return file.Bytes()
}

func add(t *testing.T, photos album.Album, name string, file []byte) photo.Photo {
	t.Helper()
	p, err := photos.Add(t.Context(), name, file)
	testbed.Must(t, err)
	return p
}

func wantCode(t *testing.T, err error, code string) {
	t.Helper()
	if err == nil || message.Explain(err).ID != code {
		t.Errorf("got %v, want %s", err, code)
	}
}

func TestAnIDAlwaysMeansOneFile(t *testing.T) {
	bed := testbed.New(t)
	photos := album.Of(bed.Workspace)
	one, two := add(t, photos, `D:\现场\京A12345.jpg`, scene(t, 1, 80)), add(t, photos, "b.jpg", scene(t, 2, 80))
	if again := add(t, photos, "copy.jpg", scene(t, 1, 80)); again != one || one.ID != "P001" || one.Name != "车牌#0.jpg" {
		t.Errorf("%+v, then %+v", one, again)
	}
	testbed.Must(t, photos.KeepFeatures(t.Context(), two.ID, "m", photo.Features{Setting: "路"}))
	testbed.Must(t, photos.Remove(t.Context(), "p002"))
	_, err := photos.Photo(t.Context(), two.ID)
	wantCode(t, err, "album.not_found")
	if left, _ := filepath.Glob(filepath.Join(bed.Dir, "*", "photos", two.SHA256+"*")); left != nil {
		t.Errorf("left %v", left)
	}
	if three, back := add(t, photos, "c.jpg", scene(t, 3, 80)), add(t, photos, "b.jpg", scene(t, 2, 80)); three.ID != "P003" || back.ID != "P002" {
		t.Errorf("%s and %s", three.ID, back.ID)
	}
	if features, err := photos.Features(t.Context(), two.ID, "m"); features != nil || err != nil {
		t.Errorf("%v, %v", features, err)
	}
}

func TestFilesOutliveSweepsAndAreChecked(t *testing.T) {
	bed, file := testbed.New(t), scene(t, 1, 2000)
	photos := album.Of(bed.Workspace)
	p := add(t, photos, "a.png", file)
	testbed.Must(t, errors.Join(bed.Runs.Originals().Sweep(nil), bed.Data.Originals().Sweep(nil), os.RemoveAll(filepath.Join(bed.Dir, "cache"))))
	for side, want := range map[int]int{album.Thumbnail: 320, 1000: 1000, album.Large: 1800, 4000: 2000} {
		reduced, err := photos.Reduced(t.Context(), p.ID, side)
		testbed.Must(t, err)
		if size, _, _ := image.DecodeConfig(bytes.NewReader(reduced)); size.Width != want {
			t.Errorf("side %d: %d wide", side, size.Width)
		}
	}
	testbed.Must(t, os.WriteFile(filepath.Join(bed.Dir, "originals", "photos", p.SHA256+".jpg"), scene(t, 2, 80), 0o600))
	_, _, err := photos.Original(t.Context(), p.ID)
	wantCode(t, err, "album.original_lost")
	add(t, photos, "a.png", file)
	if original, _, err := photos.Original(t.Context(), p.ID); err != nil || !bytes.Equal(original, file) {
		t.Errorf("not restored: %v", err)
	}
}

func TestACopyInAnotherCaseIsFlagged(t *testing.T) {
	photos := album.Of(testbed.New(t).Workspace)
	for i, file := range [][]byte{scene(t, 1, 600), scene(t, 2, 600), scene(t, 1, 200)} {
		p := add(t, photos, "a.jpg", file)
		testbed.Must(t, photos.Link(t.Context(), p.ID, fmt.Sprint("案", i)))
	}
	for own, want := range map[string]int{"案2": 1, "": 1, "案0": 0} {
		reused, err := photos.Reused(t.Context(), photo.Photo{ID: "P003", Case: own})
		if err != nil || len(reused) != want || want == 1 && reused[0].Photo.ID != "P001" {
			t.Errorf("in case %q: %+v, %v", own, reused, err)
		}
	}
}

func TestAFolderResumesAndPassesBadFiles(t *testing.T) {
	bed, folder := testbed.New(t), t.TempDir()
	for name, file := range map[string][]byte{
		"1.jpg": scene(t, 1, 80), "2.JPG": scene(t, 2, 80), "3.jpg": scene(t, 3, 80)[:700], "4.jpg": scene(t, 4, 80),
		"下/5.jpg": scene(t, 5, 80), "下/6.jpg": scene(t, 1, 80), "._1.jpg": nil, ".trash/7.jpg": nil, "说明.txt": nil,
	} {
		path := filepath.Join(folder, name)
		testbed.Must(t, errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, file, 0o600)))
	}
	files, others, err := album.Gather(t.Context(), []string{folder})
	if len(files) != 6 || others != 1 || err != nil {
		t.Fatalf("%v, %d others, %v", files, others, err)
	}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	_, err = album.Of(bed.Workspace).Admit(progress.With(ctx, func(p progress.Progress) {
		if p.Rows == 2 {
			stop()
		}
	}), files)
	photos := album.Of(bed.Workspace)
	if tally, _ := photos.Tally(t.Context()); !errors.Is(err, context.Canceled) || tally != (album.Tally{Arriving: 4, Waiting: 2}) {
		t.Fatalf("%v, %+v", err, tally)
	}

	testbed.Must(t, os.Remove(filepath.Join(folder, "4.jpg")))
	rest, err := photos.Arriving(t.Context())
	testbed.Must(t, err)
	arrivals, err := photos.Admit(t.Context(), rest)
	testbed.Must(t, err)
	var got []string
	for _, a := range arrivals {
		if a.Fault != nil {
			got = append(got, a.Name+" "+message.Explain(a.Fault).ID)
		} else {
			got = append(got, fmt.Sprint(a.Name, " ", a.Photo.ID, " ", a.Fresh))
		}
	}
	if want := "3.jpg picture.damaged, 4.jpg album.no_file, 5.jpg P003 true, 6.jpg P001 false"; strings.Join(got, ", ") != want {
		t.Errorf("got %v", got)
	}
	page, err := photos.List(t.Context(), album.Filter{Search: ".jpg"}, 1, 1)
	if err != nil || page.Total != 3 || page.Tally != (album.Tally{Waiting: 3}) || page.Entries[0].Photo.ID != "P002" || page.Entries[0].Thumbnail == nil {
		t.Errorf("%+v, %v", page, err)
	}
}

func TestUnmaskingLeavesOtherCasesMasked(t *testing.T) {
	dossier := album.Dossier{
		Study:   photo.Study{Precedents: []photo.Precedent{{Text: "当事人#1占路"}}},
		Reviews: []photo.Review{{Reason: "已询问当事人#1"}},
	}
	shown, err := dossier.Revealed(func(text string) (string, error) { return strings.ReplaceAll(text, "当事人#1", `"欧阳"琨`), nil })
	if err != nil || shown.Reviews[0].Reason != `已询问"欧阳"琨` || shown.Study.Precedents[0].Text != "当事人#1占路" {
		t.Errorf("%+v, %v", shown, err)
	}
}
