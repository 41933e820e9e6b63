package document

import (
	"archive/zip"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strconv"
)

// element is an XML element, known by its local name. Its methods take nil for an element that is absent.
type element struct {
	name     string
	text     []byte
	attrs    []xml.Attr
	children []*element
}

var errExpands = errors.New("expands beyond the limit")

// readPart returns the root of a part of the archive, or nil if there is no such part.
func readPart(ctx context.Context, archive *zip.Reader, path string) (*element, error) {
	const mostElements, deepest = 3_000_000, 200
	part, err := archive.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer part.Close()
	// The archive's reader fails on a part that is longer than it declares.
	if info, err := part.Stat(); err != nil || uint64(info.Size()) > MaxExpandedBytes {
		return nil, errExpands
	}
	decoder, open := xml.NewDecoder(part), []*element{{}}
	for count := 0; ctx.Err() == nil; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) && len(open[0].children) > 0 {
			return open[0].children[0], nil
		} else if err != nil {
			return nil, err
		}
		parent := open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			if count++; count > mostElements || len(open) > deepest {
				return nil, errExpands
			}
			e := &element{name: t.Name.Local, attrs: t.Attr}
			parent.children, open = append(parent.children, e), append(open, e)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			if parent.name == "t" {
				parent.text = append(parent.text, t...)
			}
		}
	}
	return nil, ctx.Err()
}

// find follows the first child of each name in turn.
func (e *element) find(path ...string) *element {
	for _, name := range path {
		if e == nil {
			break
		}
		at := slices.IndexFunc(e.children, func(child *element) bool { return child.name == name })
		if at < 0 {
			return nil
		}
		e = e.children[at]
	}
	return e
}

// all returns the children of a name, looking through the content controls that may wrap them.
func (e *element) all(name string) []*element {
	if e == nil {
		return nil
	}
	var found []*element
	for _, child := range e.children {
		switch child.name {
		case name:
			found = append(found, child)
		case "sdt", "sdtContent", "customXml":
			found = append(found, child.all(name)...)
		}
	}
	return found
}

// by returns the children of a name by one of their attributes.
func (e *element) by(name, key string) map[string]*element {
	found := map[string]*element{}
	for _, child := range e.all(name) {
		found[child.attr(key)] = child
	}
	return found
}

func (e *element) attr(name string) string {
	if e != nil {
		for _, a := range e.attrs {
			if a.Name.Local == name {
				return a.Value
			}
		}
	}
	return ""
}

func (e *element) value() string { return e.attr("val") }

func (e *element) integer(absent int) int {
	if n, err := strconv.Atoi(e.value()); err == nil {
		return n
	}
	return absent
}

// on reads a switch, which is on when it has no value.
func (e *element) on() bool {
	return e != nil && !slices.Contains([]string{"0", "false", "off"}, e.value())
}
