package maps

import (
	"slices"
	"strings"
)

// What marks the files of an editor kit.
const (
	// KitMark is a property of a tileset in Tiled, and a tag of one in LDtk. Its terrain and entities then only stand
	// in, in the editor, for what the theme and the archetypes draw.
	KitMark = "ledge_kit"
	// HelpSuffix ends the name of a property that only describes another, as Tiled has no place for that.
	HelpSuffix = " (help)"
)

// DefaultName returns the name of the property of a kit's tileset that says what a tile's property was written as.
// While the tile has that value it sets nothing, so the archetype's default counts even if the kit is out of date.
func DefaultName(class, property string) string { return "default " + class + " " + property }

// kitDefaults holds a kit's tileset's properties, by name.
type kitDefaults map[string]string

func kitOf(tileset *node) kitDefaults {
	all := kitDefaults{}
	for _, p := range properties(tileset) {
		all[p.Name] = p.Value
	}
	if all[KitMark] != "true" {
		return nil
	}
	return all
}

// edited returns a tile's properties, without those that are as a kit wrote them. k may be nil.
func (k kitDefaults) edited(tile *node) []tiledProperty {
	all := properties(tile)
	if k == nil {
		return all
	}
	class := classOf(tile)
	return slices.DeleteFunc(all, func(p tiledProperty) bool {
		written, ok := k[DefaultName(class, p.Name)]
		return ok && written == p.Value
	})
}

// standsIn reports whether a tile is a kit's terrain or entity. Any other that is added to a kit is drawn.
func (t *tiledReader) standsIn(set *tileset, tile *node) bool {
	m := t.names.class(classOf(tile))
	return set.kit != nil && m != meaning{} && !m.scenery
}

// kitsAmong marks those of an LDtk project's tilesets that are a kit's.
func kitsAmong(tilesets map[int]*node) map[int]bool {
	kits := map[int]bool{}
	for uid, def := range tilesets {
		for tag := range def.get("tags").children() {
			kits[uid] = kits[uid] || strings.EqualFold(tag.text, KitMark)
		}
	}
	return kits
}
