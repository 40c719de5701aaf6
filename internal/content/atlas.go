package content

import (
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/ledge-engine/ledge/internal/content/decode"
	"github.com/ledge-engine/ledge/internal/content/levels"
	"github.com/ledge-engine/ledge/internal/content/locale"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/content/source"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/memo"
	"github.com/ledge-engine/ledge/internal/data/po"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// atlas is the [engine.Atlas] of a level that has been loaded, and of every room that it leads to.
//
// A room's name is its file's, from the folder levels and with no ending. For a level outside any mod, names are from
// its own folder. A room of an LDtk project or a Tiled world has its own name after the file's, as in cave/Top.
type atlas struct {
	library *Library
	// site is the first level's, and folder what the names of its neighbours on disk start from.
	site   packs.Site
	folder string
	first  *Level
	// omission, unless nil, makes it a view of another atlas.
	omission *omission
	// sealed is set once it opens no more files on disk.
	sealed atomic.Bool

	// answers, by question, and levels, by the room inside each, spare the lock, which is held while a room loads.
	answers           memo.Map[question, answer]
	levels            sync.Map
	patches, variants sync.Map
	variantCount      atomic.Int32
	all               func() []*world.Level

	loading sync.Mutex
	files   map[string]*openFile
}

type question struct{ from, name string }

// answer is a room with all that is wrong in it. The level is nil if there is no such room.
type answer struct {
	level    *Level
	problems diag.List
}

// openFile is a level's file, with the rooms that have been read from it.
type openFile struct {
	*levels.Source
	name, id string
	site     packs.Site
	rooms    map[string]answer
}

// readLevel reads the level at a site, or one room of it, as the first of a new atlas.
func (l *Library) readLevel(id string, at packs.Site, room string) (*Level, diag.List) {
	a := &atlas{library: l, site: at, folder: path.Dir(at.Name), files: map[string]*openFile{}}
	a.all = sync.OnceValue(a.explore)
	name := strings.TrimSuffix(id, "/"+room)
	switch {
	case at.Text != nil:
		name = packs.Stem(path.Base(filepath.ToSlash(id)))
	case at.OnDisk && at.InMod && strings.HasPrefix(at.Name, "levels/"):
		a.folder, name = "levels", packs.Stem(strings.TrimPrefix(at.Name, "levels/"))
	case at.OnDisk:
		name = packs.Stem(path.Base(at.Name))
	}
	found := a.read(a.open(name, id, at), room)
	if found.level != nil {
		a.first, found.level.ID, found.level.Text = found.level, id, string(at.Text)
	}
	return found.level, found.problems
}

func (a *atlas) open(name, id string, at packs.Site) *openFile {
	key := names.Fold(name)
	if a.files[key] == nil {
		a.files[key] = &openFile{levels.Open(a.library.archetypes, at), name, id, at, map[string]answer{}}
	}
	return a.files[key]
}

// read returns a room of a file, or its first if there is no name.
func (a *atlas) read(f *openFile, room string) answer {
	room, found := f.Find(room)
	if !found {
		return answer{problems: diag.List{diag.Errorf(diag.Pos{File: f.site.Shown(f.site.Name)}, "this has no room %.80q; %s",
			room, diag.Suggest(room, f.Rooms()))}}
	}
	if known, ok := f.rooms[room]; ok {
		return known
	}
	read, problems := f.Read(room)
	read.Room = path.Join(f.name, room)
	if f.site.Text != nil && read.Name == packs.Stem(path.Base(f.site.Name)) {
		read.Name = f.name // it has none of its own, and its file is only a stand-in
	}
	engine.World.SetAtlas(read.Level, a)
	if read.Place != (world.Place{}) {
		read.Place.World = path.Join(f.name, read.Place.World)
	}
	level := &Level{
		Level: read.Level, Details: read.Details, ID: f.id, File: f.site.Shown(f.site.Name), Builtin: f.site.Builtin, read: read.Files,
		Library: a.library, Part: room, Siblings: f.Rooms(), atlas: a,
	}
	if !f.site.OnDisk {
		level.ID = read.Room
	}
	for _, name := range read.Files {
		if f.site.OnDisk {
			level.Files = append(level.Files, f.site.Shown(name))
		}
	}
	level.offerStyles()
	f.rooms[room] = answer{level, problems}
	a.levels.Store(read.Level, level)
	return f.rooms[room]
}

// Room implements [engine.Atlas].
func (a *atlas) Room(from *world.Level, name string) (*world.Level, error) {
	found := a.find(from, name)
	if found.problems.Failed() {
		return nil, found.problems.Err()
	}
	return found.level.Level, nil
}

func (a *atlas) find(from *world.Level, name string) answer {
	if a.omission != nil {
		return a.findLess(from, name)
	}
	q := question{name: name}
	if from != nil {
		q.from = from.Room
	}
	return a.answers.Get(q, func() answer {
		a.loading.Lock()
		defer a.loading.Unlock()
		return a.search(q)
	})
}

// search looks beside the room that asks, and then in each folder above it.
func (a *atlas) search(q question) answer {
	name := a.cleaned(q.name)
	for folder := path.Dir(q.from); ; folder = path.Dir(folder) {
		whole := path.Join(folder, name)
		if f := a.file(whole); f != nil {
			return a.read(f, "")
		}
		if f := a.file(path.Dir(whole)); f != nil {
			_, has := f.Find(path.Base(whole))
			if has || strings.Contains(name, "/") && len(f.Rooms()) > 0 {
				return a.read(f, path.Base(whole))
			}
		}
		if folder == path.Dir(folder) || strings.HasSuffix(folder, "..") {
			break
		}
	}
	known := a.library.LevelNames()
	if f := a.file(path.Dir(q.from)); f != nil {
		known = append(known, f.Rooms()...)
	}
	problem := diag.Errorf(diag.Pos{}, "there is no level %.80q; %s", q.name, diag.Suggest(name, append(known, a.namesOnDisk()...)))
	return answer{problems: diag.List{problem}}
}

// cleaned turns a name that is written as a path into a room's. Outside a mod, it may say just where the file is.
func (a *atlas) cleaned(name string) string {
	if a.site.OnDisk && !a.site.InMod && filepath.IsAbs(name) {
		folder, _ := filepath.Abs(filepath.Dir(a.site.Shown(a.site.Name))) // after a failure, so does Rel fail
		if relative, err := filepath.Rel(folder, name); err == nil {
			name = relative
		}
	}
	name = strings.ReplaceAll(strings.TrimSpace(name), `\`, "/")
	if packs.IsLevelFile(name) {
		return packs.Stem(name)
	}
	return name
}

// file opens the file of a name: one on disk beside the first level, or else one of the content. It may be nil.
func (a *atlas) file(name string) *openFile {
	if f := a.files[names.Fold(name)]; f != nil || name == "." {
		return f
	}
	if stored := a.onDisk(name); stored != "" {
		at := a.site
		at.Name = stored
		return a.open(path.Join(path.Dir(name), packs.Stem(path.Base(stored))), at.Shown(stored), at)
	}
	name, known := a.library.levels.Names.Find(name)
	if !known {
		return nil
	}
	return a.open(name, name, a.library.siteOf(name))
}

// onDisk returns the file that a name stands for, in any letter case, or nothing. A wrapper comes before its map.
func (a *atlas) onDisk(name string) (stored string) {
	if !a.site.OnDisk || a.sealed.Load() {
		return ""
	}
	folder := path.Join(a.folder, path.Dir(name))
	entries, _ := fs.ReadDir(a.site.FS, folder) // a folder that can't be read holds nothing
	for _, e := range entries {
		file := path.Join(folder, e.Name())
		if !e.IsDir() && names.Fold(packs.Stem(e.Name())) == names.Fold(path.Base(name)) && levels.Prefer(a.site.FS, file, stored) {
			stored = file
		}
	}
	return stored
}

func (a *atlas) namesOnDisk() (names []string) {
	if !a.site.OnDisk {
		return nil
	}
	entries, _ := fs.ReadDir(a.site.FS, a.folder) // they are only for a suggestion
	for _, e := range entries {
		if packs.IsLevelFile(e.Name()) {
			names = append(names, packs.Stem(e.Name()))
		}
	}
	return names
}

// Rooms implements [engine.Atlas].
func (a *atlas) Rooms() []*world.Level { return a.all() }

func (a *atlas) explore() []*world.Level {
	all, seen := []*world.Level{a.first.Level}, map[*world.Level]bool{a.first.Level: true}
	for i := 0; i < len(all); i++ {
		for _, link := range rooms.Exits(all[i]) {
			room, err := rooms.Find(all[i], link.To)
			if err == nil && !seen[room] {
				all, seen[room] = append(all, room), true
			}
		}
	}
	return slices.Clip(all)
}

// Patch implements [engine.Atlas].
func (a *atlas) Patch(text string) (*world.Patch, error) {
	if known, ok := a.patches.Load(text); ok {
		return known.(*world.Patch), nil
	}
	type given struct {
		Components world.Patch `yaml:"components"`
	}
	n, err := source.Parse("journey", []byte(text))
	if err != nil {
		return nil, err
	}
	var problems diag.List
	d := a.library.archetypes.Decoder(&problems)
	d.Stored = true
	read := decode.Into[given](d, source.Under(n, "components"), "what was given", diag.Pos{})
	if problems.Failed() {
		return nil, problems.Err()
	}
	known, _ := a.patches.LoadOrStore(text, &read.Components)
	return known.(*world.Patch), nil
}

// Variant implements [engine.Atlas].
func (a *atlas) Variant(archetype, settings string) (*world.Prefab, error) {
	const mostKept = 4096 // computed numbers may never repeat
	key := question{archetype, settings}
	if known, ok := a.variants.Load(key); ok {
		return known.(*world.Prefab), nil
	}
	prefab, err := a.library.archetypes.Variant(archetype, settings)
	if err != nil {
		return nil, err
	}
	if a.variantCount.Add(1)%mostKept == 0 {
		a.variants.Clear()
	}
	known, _ := a.variants.LoadOrStore(key, a.lessenPrefab(prefab))
	return known.(*world.Prefab), nil
}

// Of returns the loaded level of one of the rooms that are connected to l, such as the one that a world is in.
func (l *Level) Of(room *world.Level) *Level {
	if known, ok := l.atlas.levels.Load(room); ok && room != l.Level {
		return known.(*Level)
	}
	return l
}

// Connected returns every room that can be reached from the level, which is the first. It loads them all.
func (l *Level) Connected() (all []*Level) {
	for _, room := range l.atlas.Rooms() {
		all = append(all, l.Of(room))
	}
	if l.Room == all[0].Room {
		all[0] = l
	}
	return all
}

// HasWaysOut reports whether the level has a passage or a neighbour.
func (l *Level) HasWaysOut() bool { return len(rooms.Exits(l.Level)) > 0 }

// PartialRoom is [Library.PartialLevel] for the room that a name stands for in this one.
func (l *Level) PartialRoom(name string) (*Level, diag.List) {
	found := l.atlas.find(l.Level, name)
	return found.level, found.problems
}

// From returns the level with a journey that its worlds start from, and notes for the player on what has changed.
func (l *Level) From(journey rooms.Journey) (*Level, []string, error) {
	if l.Player() == "" {
		return nil, nil, errors.New("this level has no player to go on with; start the journey from the level that it began in")
	}
	mended, changes, err := journeys.Mend(l.Level, journey)
	if err != nil {
		return nil, nil, err
	}
	from := *l
	from.Journey = &mended
	for _, name := range journeys.Resume(l.start(world.DefaultTPS, 0), &mended) {
		changes = append(changes,
			po.Sentence{Text: po.Mark("You no longer have {thing}, which has left the game."), Values: []string{name}})
	}
	var notes []string
	for _, change := range changes {
		notes = append(notes, change.In(locale.Shown().Text))
	}
	return &from, notes, nil
}
