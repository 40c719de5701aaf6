package maps

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // the formats that a tileset may have
	_ "image/jpeg"
	_ "image/png"
	"io/fs"
	"path"
	"strings"

	_ "golang.org/x/image/bmp"

	_ "github.com/ledge-engine/ledge/internal/content/aseprite"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
)

func (l *loader) shown(name string) string {
	if l.options.Shown == nil {
		return name
	}
	return l.options.Shown(name)
}

// Resolve returns the name of the file that ref means, when it is written in the file called from.
func Resolve(from, ref string) (string, error) {
	ref = strings.ReplaceAll(ref, `\`, "/")
	name := path.Join(path.Dir(from), ref)
	switch {
	case path.IsAbs(ref) || strings.Contains(ref, ":"):
		return "", errors.New("is not a relative path; keep the file near the map, and choose it again in the editor")
	case !fs.ValidPath(name):
		return "", errors.New("leads outside the loaded content; move the file into the mod")
	}
	return name, nil
}

func (l *loader) resolve(ref *node) (string, bool) {
	name, err := Resolve(ref.doc.name, ref.text)
	if err != nil {
		ref.errorf("%q %v", ref.text, err)
	}
	return name, err == nil
}

// follow opens the file that ref names, or returns nil.
func (l *loader) follow(ref *node) *node {
	name, ok := l.resolve(ref)
	if !ok {
		return nil
	}
	return l.open(name, ref.pos())
}

// open parses a file once, as XML or JSON. It returns nil after reporting an error.
func (l *loader) open(name string, from diag.Pos) *node {
	if root, seen := l.documents[name]; seen {
		return root
	}
	l.documents[name] = nil
	l.Files = append(l.Files, name)
	data, err := limit.ReadText(l.fsys, name)
	l.bytes += len(data)
	if l.bytes > limit.FileSize {
		l.stop(from, "with %s, the map's files pass the limit of 64 MiB; make them smaller or split the map", l.shown(name))
		return nil
	}
	if err != nil {
		l.errorf(from, "%s", unreadable(l.shown(name), err))
		return nil
	}
	doc := &document{loader: l, name: name, shown: l.shown(name), text: string(data)}
	switch text := strings.TrimSpace(doc.text); {
	case strings.HasPrefix(text, "<"):
		l.documents[name] = doc.parseXML()
	case strings.HasPrefix(text, "{"):
		l.documents[name] = doc.parseJSON(data)
	default:
		l.errorf(doc.pos(0), "this is not the XML or JSON that Tiled and LDtk write; save it from the editor")
	}
	return l.documents[name]
}

func unreadable(shown string, err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "there is no file " + shown + "; check the path and its letter case"
	}
	return "can't read " + shown + ": " + err.Error()
}

// image finds the picture that ref names, and its size. The level plays without it, so a missing one is only a
// warning, and gives an Image with no path.
func (l *loader) image(ref *node) (Image, image.Point) {
	if ref == nil || ref.text == "" {
		return Image{}, image.Point{}
	}
	name, ok := l.resolve(ref)
	if !ok {
		return Image{}, image.Point{}
	}
	size, seen := l.imageSizes[name]
	if !seen {
		size = l.measure(ref, name)
		l.imageSizes[name] = size
		l.Files = append(l.Files, name)
	}
	if size == (image.Point{}) {
		return Image{}, size
	}
	return Image{Path: name}, size
}

func (l *loader) measure(ref *node, name string) image.Point {
	data, err := limit.ReadFile(l.fsys, name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		ref.warnf("%s", unreadable(l.shown(name), err))
		return image.Point{}
	case err != nil:
		ref.errorf("%s", unreadable(l.shown(name), err))
		return image.Point{}
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		ref.warnf("%s is not a sound PNG, JPEG, GIF, BMP or Aseprite image, so it isn't drawn; export it as PNG", l.shown(name))
	case max(config.Width, config.Height) > limit.ImageSide:
		ref.errorf("%s is %d × %d, more than the limit of %d pixels a side; split it",
			l.shown(name), config.Width, config.Height, limit.ImageSide)
	default:
		return image.Pt(config.Width, config.Height)
	}
	return image.Point{}
}
