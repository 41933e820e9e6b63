package sheet

import (
	"bufio"
	"bytes"
	"html"
	"io"
	"strconv"
	"strings"
)

// tags walks the XML of a sheet or of the shared texts, which can run to gigabytes, without allocating.
// It is many times as fast as encoding/xml, because it leaves namespaces and validity alone.
type tags struct {
	*bufio.Scanner
	// name has no prefix, and starts with a slash in an end tag. These are valid until the next tag.
	name, attributes, text []byte
	// closed is true of a tag such as <c/>.
	closed bool
	// offset counts the bytes read.
	offset int64
}

func newTags(r io.Reader) *tags {
	t := &tags{Scanner: bufio.NewScanner(r)}
	t.Buffer(make([]byte, readSize), MaxLineBytes)
	t.Split(splitTag)
	return t
}

var (
	cdataStart, cdataEnd     = []byte("<![CDATA["), []byte("]]>")
	commentStart, commentEnd = []byte("<!--"), []byte("-->")
)

// splitTag cuts before each tag, so that a token is a tag with the text after it.
func splitTag(data []byte, atEOF bool) (advance int, token []byte, err error) {
	for at := 1; at < len(data); {
		i := bytes.IndexByte(data[at:], '<')
		if at += i; i < 0 || at+1 == len(data) {
			break
		}
		if data[at+1] != '!' {
			return at, data[:at], nil
		}
		end := commentEnd
		if bytes.HasPrefix(data[at:], cdataStart) {
			end = cdataEnd
		}
		if i = bytes.Index(data[at:], end); i < 0 {
			break
		}
		at += i
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

func (t *tags) next() bool {
	if !t.Scan() {
		return false
	}
	token := t.Bytes()
	t.offset += int64(len(token))
	start, end := 1, 1
	for ; end < len(token) && token[end] > ' ' && token[end] != '>' && (token[end] != '/' || end == 1); end++ {
		if token[end] == ':' {
			if start = end + 1; token[1] == '/' {
				token[end], start = '/', end
			}
		}
	}
	t.name = token[start:end]
	t.attributes, t.text, _ = bytes.Cut(token[end:], []byte{'>'})
	t.closed = len(t.attributes) > 0 && t.attributes[len(t.attributes)-1] == '/'
	return true
}

// attribute returns the value of an attribute with no prefix, or nil.
func (t *tags) attribute(name string) []byte {
	for rest := t.attributes; ; {
		i := 0
		for i < len(rest) && rest[i] != '"' && rest[i] != '\'' {
			i++
		}
		if i == len(rest) {
			return nil
		}
		value, after, _ := bytes.Cut(rest[i+1:], rest[i:i+1])
		from := 0
		for from < i && rest[from] <= ' ' {
			from++
		}
		if to := from + len(name); to < i && string(rest[from:to]) == name && (rest[to] == '=' || rest[to] == ' ') {
			return value
		}
		rest = after
	}
}

// content returns the text that follows a start tag.
func (t *tags) content() string {
	if t.closed {
		return ""
	}
	var out []byte
	for rest := t.text; ; {
		i := bytes.IndexByte(rest, '<')
		if i < 0 {
			return string(out) + html.UnescapeString(string(rest))
		}
		out = append(out, html.UnescapeString(string(rest[:i]))...)
		if after, ok := bytes.CutPrefix(rest[i:], cdataStart); ok {
			var literal []byte
			literal, rest, _ = bytes.Cut(after, cdataEnd)
			out = append(out, literal...)
		} else {
			_, rest, _ = bytes.Cut(bytes.TrimPrefix(rest[i:], commentStart), commentEnd)
		}
	}
}

// richText joins the runs of a text up to its end tag, without their pronunciation guides.
func (t *tags) richText(endTag string) string {
	var text strings.Builder
	inGuide := false
	for open := !t.closed; open && text.Len() < MaxLineBytes && t.next(); {
		switch string(t.name) {
		case "t":
			if !inGuide {
				text.WriteString(t.content())
			}
		case "rPh", "/rPh":
			inGuide = t.name[0] != '/' && !t.closed
		case endTag:
			open = false
		}
	}
	return clean(unescapeCodes(text.String()))
}

// unescapeCodes reads _x000D_, which is how a workbook writes a character that XML cannot hold.
func unescapeCodes(text string) string {
	before, after, found := strings.Cut(text, "_x")
	if !found {
		return text
	}
	var out strings.Builder
	for ; found; before, after, found = strings.Cut(after, "_x") {
		out.WriteString(before)
		if len(after) > 4 && after[4] == '_' {
			if code, err := strconv.ParseUint(after[:4], 16, 16); err == nil {
				out.WriteRune(rune(code))
				after = after[5:]
				continue
			}
		}
		out.WriteString("_x")
	}
	return out.String() + before
}
