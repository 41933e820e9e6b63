package sheet

import (
	"bytes"
	"context"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"github.com/wlynxg/chardet/consts"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"

	"luzheng/backend/message"
)

// charsets are those that are read, with nil for text that is UTF-8 already. Any other is refused: every
// byte is valid in a one-byte set, so a wrong guess at one could never be noticed.
var charsets = map[string]encoding.Encoding{
	"":             nil, // nothing to go by
	"US-ASCII":     nil,
	consts.UTF8:    nil,
	consts.UTF8SIG: nil,
	consts.UTF16Le: unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	consts.UTF16Be: unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	consts.GB2312:  simplifiedchinese.GB18030,
	consts.Big5:    traditionalchinese.Big5,
}

func (f *File) charset(ctx context.Context) (encoding.Encoding, error) {
	sample, err := f.beyondASCII(ctx)
	if err != nil {
		return nil, err
	}
	detector := chardet.NewUniversalDetector(consts.ChineseLangFilter)
	detector.Feed(bytes.Repeat(sample, 8)) // it gives no verdict on a few characters
	charset, ok := charsets[detector.GetResult().Charset]
	if !ok {
		return nil, message.Fail("sheet.charset", f.name)
	}
	return charset, nil
}

// beyondASCII returns the file's first characters outside ASCII, however late they come.
func (f *File) beyondASCII(ctx context.Context) (sample []byte, err error) {
	const enough = 2 << 10
	content, chunk, previous := f.content(), make([]byte, readSize), byte(0)
	for ctx.Err() == nil {
		n, err := content.Read(chunk)
		for _, b := range chunk[:n] {
			if b|previous >= utf8.RuneSelf { // a character's second byte can be in ASCII's range
				if sample = append(sample, b); len(sample) >= enough && b < utf8.RuneSelf {
					return sample, nil
				}
			}
			previous = b
		}
		if errors.Is(err, io.EOF) || len(sample) >= readSize {
			return sample, nil
		} else if err != nil {
			return nil, f.unreadable(err)
		}
	}
	return nil, ctx.Err()
}
