package content

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/packs"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/sim/digest"
	"github.com/ledge-engine/ledge/world"
)

// addFile digests a file's text, whatever its lines end in.
func addFile(d *digest.Chain, fsys fs.FS, name string) {
	text, _ := limit.ReadText(fsys, name) // loading reports one that can't be read
	d.Add(digest.Text(string(text)))
}

// Digests has one for each file that can change how the game plays, by its name in [Library.FS]. They are shared, and read-only.
func (l *Library) Digests() map[string]string { return l.digests() }

func (l *Library) findDigests() map[string]string {
	chains, all := map[string]digest.Chain{}, map[string]string{}
	for _, f := range l.files.All {
		top, _, _ := strings.Cut(f.Key, "/")
		if !f.IsContent() || top == "assets" || top == "locales" || packs.Stem(top) == "mod" {
			continue
		}
		d := chains[f.Key]
		addFile(&d, f.Pack.FS, f.Name)
		chains[f.Key], all[f.Key] = d, fmt.Sprintf("%016x", uint64(d))
	}
	return all
}

// Seal returns a digest of what the level was read from, less pictures. One on disk first loads all of its rooms, and
// from then on no name of a room opens a file, so that it can take a journey from anyone.
func (l *Level) Seal() string {
	all := []*Level{l}
	if l.atlas.site.OnDisk {
		all = l.Connected()
		l.atlas.sealed.Store(true)
	}
	var d digest.Chain
	d.Add(digest.Text(l.Text), digest.Text(l.Part))
	for _, room := range all {
		fsys := l.Library.FS()
		if len(room.Files) > 0 {
			fsys = l.atlas.site.FS
		}
		for _, name := range room.read {
			if packs.IsLevelFile(name) || slices.Contains(mapParts, strings.ToLower(path.Ext(name))) {
				addFile(&d, fsys, name)
			}
		}
	}
	return fmt.Sprintf("%016x", uint64(d))
}

// mapParts are the endings of tilesets, templates and LDtk's separate levels.
var mapParts = []string{".tsx", ".tsj", ".tx", ".tj", ".ldtkl"}

// PlayDigest stands for how a few seconds of the campaign's first level play, which tells apart builds that have no versions.
func (l *Library) PlayDigest() uint64 { return l.playDigest() }

func (l *Library) findPlayDigest() uint64 {
	const mostTicks, mostWork, every = 250, 100_000, 10
	worlds := l.Campaign.Worlds
	if len(worlds) == 0 || len(worlds[0].Levels) == 0 {
		return 0
	}
	level := l.LevelInside(worlds[0].Levels[0])
	if level == nil {
		return 0
	}
	var sum digest.Chain
	w, keys := level.NewWorld(world.DefaultTPS, 0), level.OfferedActions()&^world.Left
	for turn := range min(mostTicks, mostWork/(len(level.Placements)+1)) / every {
		for range every {
			w.Step(world.Right | world.Input(digest.Scramble(uint64(turn)))&keys)
		}
		sum.Add(w.Hash())
	}
	return uint64(sum)
}
