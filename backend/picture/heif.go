package picture

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"image"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/bep/imagemeta"
	"github.com/gen2brain/heic"

	"luzheng/backend/message"
)

// The HEIC decoder is C++, compiled to WebAssembly or loaded from the system. It cannot be stopped, it writes to the
// standard streams, and a native one can crash. So the program starts itself again to decode each file, with
// decoderVariable set, the file on standard input and the pixels on standard output.
const (
	heif            = "heic"
	decoderVariable = "LUZHENG_DECODE_HEIC"
	decoderPatience = time.Minute
)

func init() {
	if os.Getenv(decoderVariable) == "" {
		return
	}
	out := os.Stdout
	os.Stdout = os.Stderr
	time.AfterFunc(2*decoderPatience, func() { os.Exit(1) }) // in case the parent has gone
	if serveDecoder(os.Stdin, out) != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// decoded holds one of the kinds of image that the decoder gives.
type decoded struct {
	YCbCr *image.YCbCr
	Gray  *image.Gray
	RGBA  *image.RGBA
	NRGBA *image.NRGBA
}

func serveDecoder(in io.Reader, out io.Writer) error {
	whole, err := heic.Decode(in)
	if err != nil {
		return err
	}
	var d decoded
	d.YCbCr, _ = whole.(*image.YCbCr)
	d.Gray, _ = whole.(*image.Gray)
	d.RGBA, _ = whole.(*image.RGBA)
	d.NRGBA, _ = whole.(*image.NRGBA)
	return gob.NewEncoder(out).Encode(d)
}

func (d decoded) image() image.Image {
	switch {
	case d.YCbCr != nil:
		return d.YCbCr
	case d.Gray != nil:
		return d.Gray
	case d.RGBA != nil:
		return d.RGBA
	case d.NRGBA != nil:
		return d.NRGBA
	}
	return image.Rectangle{}
}

// isHEIF goes by the file's first brand. Videos and AVIF files open with the same box.
func isHEIF(file []byte) bool {
	if len(file) < 12 || string(file[4:8]) != "ftyp" {
		return false
	}
	switch string(file[8:12]) {
	case "heic", "heix", "heim", "heis", "hevc", "hevx", "mif1", "msf1":
		return true
	}
	return false
}

func measureHEIF(file []byte) (image.Config, error) {
	header, err := imagemeta.Decode(imagemeta.Options{R: bytes.NewReader(file), ImageFormat: imagemeta.HEIF, Sources: imagemeta.CONFIG})
	return image.Config{Width: header.ImageConfig.Width, Height: header.ImageConfig.Height}, err
}

func decodeHEIF(ctx context.Context, file []byte) (image.Image, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, message.Wrap(err, "picture.no_decoder")
	}
	patience, cancel := context.WithTimeout(ctx, decoderPatience)
	defer cancel()
	decoder := exec.CommandContext(patience, program)
	decoder.Env, decoder.Stdin = append(os.Environ(), decoderVariable+"=1"), bytes.NewReader(file)
	pixels, err := decoder.Output()
	_, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case err != nil && patience.Err() != nil:
		return nil, message.Wrap(err, "picture.slow", int(decoderPatience.Seconds()))
	case err != nil && !ran:
		return nil, message.Wrap(err, "picture.no_decoder")
	}
	var d decoded
	if err := errors.Join(err, gob.NewDecoder(bytes.NewReader(pixels)).Decode(&d)); err != nil {
		return nil, message.Wrap(err, "picture.damaged")
	}
	return d.image(), nil
}
