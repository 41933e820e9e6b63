package sheet

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"strings"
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
	sample, err := beyondASCII(ctx, f.content())
	if err != nil {
		return nil, cmp.Or(ctx.Err(), f.unreadable(err))
	}
	charset, ok := detectCharset(sample)
	if !ok {
		return nil, message.Fail("sheet.charset", f.name)
	}
	return charset, nil
}

// Decode returns a whole file's text without its byte-order mark, or false if any of it is in no charset that is read.
func Decode(ctx context.Context, content []byte) (string, bool) {
	if !utf8.Valid(content) {
		sample, err := beyondASCII(ctx, bytes.NewReader(content))
		charset, _ := detectCharset(sample)
		if err != nil || charset == nil {
			return "", false
		}
		if content, err = charset.NewDecoder().Bytes(content); err != nil || bytes.Contains(content, []byte("\ufffd")) {
			return "", false
		}
	}
	return strings.TrimPrefix(string(content), "\ufeff"), true
}

func detectCharset(sample []byte) (encoding.Encoding, bool) {
	detector := chardet.NewUniversalDetector(consts.ChineseLangFilter)
	detector.Feed(bytes.Repeat(sample, 8)) // it gives no verdict on a few characters
	charset, ok := charsets[detector.GetResult().Charset]
	return charset, ok
}

// beyondASCII returns the file's first characters outside ASCII, however late they come.
func beyondASCII(ctx context.Context, content io.Reader) (sample []byte, err error) {
	const enough = 2 << 10
	chunk, previous := make([]byte, readSize), byte(0)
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
			return nil, err
		}
	}
	return nil, ctx.Err()
}
