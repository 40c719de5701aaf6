package render

import (
	"cmp"
	"image"
	"io/fs"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/late"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
)

// pixelsInFrame is about how many a frame uploads ahead of their use.
const pixelsInFrame = 1 << 19

// subject is a thing to load: a sheet or a theme by its name, or a map's art.
type subject struct {
	kind kind
	name string
	art  *maps.Art
}

type kind int

const (
	sheetKind kind = iota
	themeKind
	mapKind
)

// load is a subject on its way to the GPU. What is prepared is read in the background, and uploaded over some frames.
// Whatever is drawn before that is done is finished on the spot, so nothing ever pops in.
type load struct {
	subject
	files *late.FS
	lists *names.Lists

	once   sync.Once
	isRead atomic.Bool
	// pixels and install are what reading gives. The second does the rest, on the window's goroutine.
	pixels  []*texture.Pixels
	install func(*Art)
	// ahead holds the first of the pixels, of which there are sent.
	ahead texture.Group
	sent  int
}

// source is the files of a load.
type source struct {
	*late.FS
	*names.Lists
	inBackground bool
}

// giveWay lets a browser draw a frame, as nothing there interrupts a goroutine.
func (s source) giveWay() {
	if s.inBackground && runtime.GOOS == "js" {
		time.Sleep(time.Millisecond)
	}
}

func (s source) Open(name string) (fs.File, error) {
	s.giveWay()
	return s.FS.Open(name)
}

func (s source) ready(img image.Image) *texture.Pixels {
	s.giveWay()
	return texture.Ready(img)
}

// background is held while a load is read there, so that loading takes one core at most.
var background sync.Mutex

func (a *Art) newLoad(s subject) *load {
	if s.art != nil {
		return &load{subject: s, files: late.Over(s.art.FS), lists: new(names.Lists)}
	}
	return &load{subject: s, files: late.Over(a.fsys), lists: a.lists}
}

func (l *load) read(inBackground bool) {
	l.once.Do(func() {
		[...]func(source){sheetKind: l.readSheet, themeKind: l.readTheme, mapKind: l.readMap}[l.kind](source{l.files, l.lists, inBackground})
		l.isRead.Store(true)
	})
}

// prepared returns where a subject is among the loads, or -1. It drops one that had blanks for files that have now come.
func (a *Art) prepared(s subject) int {
	i := slices.IndexFunc(a.loads, func(l *load) bool { return l.subject == s })
	if i >= 0 && a.loads[i].isRead.Load() && a.loads[i].files.Arrived() {
		a.drop(i)
		return -1
	}
	return i
}

func (a *Art) drop(i int) {
	a.loads[i].ahead.Free()
	a.loads = slices.Delete(a.loads, i, i+1)
}

// use loads a subject now.
func (a *Art) use(s subject) {
	l := a.newLoad(s)
	if i := a.prepared(s); i >= 0 {
		l = a.loads[i]
		defer a.drop(i)
	}
	l.read(false)
	l.install(a)
	l.files.Need()
}

func (a *Art) prepare(s subject) {
	if a.prepared(s) >= 0 {
		return
	}
	l := a.newLoad(s)
	a.loads = append(a.loads, l)
	go func() {
		background.Lock()
		defer background.Unlock()
		l.read(true)
	}()
}

// Prepare begins to load what a stage is drawn with, and some sheets.
func (a *Art) Prepare(stage Stage, sheets []string) {
	if name := cmp.Or(stage.Theme, assets.DefaultTheme); a.themes[name] == nil || a.themes[name].files.Arrived() {
		a.prepare(subject{kind: themeKind, name: name})
	}
	for _, name := range sheets {
		if a.sheets[name] == nil || a.sheets[name].files.Arrived() {
			a.prepare(subject{kind: sheetKind, name: name})
		}
	}
	if stage.Art != nil && a.indexOfPainter(stage.Art) < 0 {
		isMap := func(l *load) bool { return l.kind == mapKind }
		if others := slices.DeleteFunc(slices.Clone(a.loads), isMap); len(a.loads)-len(others) == mostPainters {
			a.drop(slices.IndexFunc(a.loads, isMap))
		}
		a.prepare(subject{kind: mapKind, art: stage.Art})
	}
}

// PrepareLike begins to load the sheets and themes that another version has used.
func (a *Art) PrepareLike(old *Art) {
	for name := range old.sheets {
		a.prepare(subject{kind: sheetKind, name: name})
	}
	for name := range old.themes {
		a.prepare(subject{kind: themeKind, name: name})
	}
}

// Upload does a frame's share of what is being prepared, and reports whether all of that is ready.
func (a *Art) Upload() (ready bool) {
	ready, left := true, pixelsInFrame
	for _, l := range a.loads {
		isRead := l.isRead.Load()
		for ; isRead && l.sent < len(l.pixels) && left > 0; l.sent++ {
			before := l.ahead.Uploaded
			_, _ = l.ahead.Add(l.pixels[l.sent]) // using it reports the error
			left -= l.ahead.Uploaded - before
		}
		ready = ready && isRead && l.sent == len(l.pixels)
	}
	return ready && left > 0 // or the frame has done enough
}
