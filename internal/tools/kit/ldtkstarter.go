package kit

import (
	"crypto/sha256"
	"fmt"
	"image"
	"slices"
)

// iid returns a UUID for a part of a new project. It is the same each time, and differs from mod to mod.
func (l *ldtkWriter) iid(part string) string {
	sum := sha256.Sum256([]byte(l.start.ID + " " + part))
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// project returns all of a new project but its definitions.
func (l *ldtkWriter) project(first look) object {
	size, sky := image.Pt(l.start.grid.Width(), l.start.grid.Height()).Mul(tile), hexColour(first.sky)
	cells, tiles := l.terrain()
	level := object{
		{"identifier", "Start"}, {"iid", l.iid("level")}, {"uid", l.uids.of("level")}, {"worldX", 0}, {"worldY", 0}, {"worldDepth", 0},
		{"pxWid", size.X}, {"pxHei", size.Y}, {"__bgColor", sky}, {"useAutoIdentifier", false}, {"bgPivotX", 0.5}, {"bgPivotY", 0.5},
		{"__smartColor", "#FFFFFF"}, {"fieldInstances", fieldsOf(l.levelFields, "name", l.start.Title)},
		{"layerInstances", []object{
			l.layer(entityLayer, 0, "", []int{}, empty, l.cast()),
			l.layer(terrainLayer, l.uids.of("tileset", first.name), l.pictureOf(first.name), cells, tiles, empty),
		}},
		{"__neighbours", empty},
	}
	return object{
		{"__header__", object{{"fileType", "LDtk Project JSON"}, {"app", "LDtk"}, {"appVersion", "1.5.3"}}},
		{"iid", l.iid("project")}, {"jsonVersion", "1.5.3"}, {"appBuildId", 473702}, {"identifierStyle", "Free"}, {"toc", empty},
		{"worldLayout", "Free"}, {"worldGridWidth", size.X}, {"worldGridHeight", size.Y},
		{"defaultLevelWidth", size.X}, {"defaultLevelHeight", size.Y}, {"defaultPivotX", 0.5}, {"defaultPivotY", 1},
		{"defaultGridSize", tile}, {"defaultEntityWidth", tile}, {"defaultEntityHeight", tile},
		{"bgColor", "#40465B"}, {"defaultLevelBgColor", sky}, {"minifyJson", false}, {"externalLevels", false},
		{"exportTiled", false}, {"simplifiedExport", false}, {"imageExportMode", "None"}, {"exportLevelBg", false},
		{"backupOnSave", false}, {"backupLimit", 10}, {"levelNamePattern", "Level_%idx"}, {"customCommands", empty}, {"flags", empty},
		{"levels", []object{level}}, {"worlds", empty}, {"dummyWorldIid", l.iid("world")},
	}
}

// fieldsOf returns fields with their defaults, except that one of them is given a text.
func fieldsOf(defs []ldtkField, name, text string) []object {
	all := []object{}
	for _, def := range defs {
		value, edited := any(null), empty
		switch {
		case def.identifier == fieldName(name):
			value, edited = text, []object{wrapped(input{value: text})}
		case def.kind == pathInput:
			value = empty
		case def.value != "":
			value = def.typed()
		}
		all = append(all, object{
			{"__identifier", def.identifier}, {"__type", def.shownType}, {"__value", value},
			{"defUid", def.uid}, {"realEditorValues", edited},
		})
	}
	return all
}

func (l *ldtkWriter) layer(def ldtkLayer, tileset int, picture string, cells []int, tiles, entities []object) object {
	return object{
		{"__identifier", def.name}, {"__type", def.kind}, {"__cWid", l.start.grid.Width()}, {"__cHei", l.start.grid.Height()},
		{"__gridSize", tile}, {"__opacity", 1}, {"__pxTotalOffsetX", 0}, {"__pxTotalOffsetY", 0},
		{"__tilesetDefUid", optional(tileset)}, {"__tilesetRelPath", optional(picture)},
		{"iid", l.iid(def.name)}, {"levelId", l.uids.of("level")}, {"layerDefUid", l.uids.of("layer", def.name)},
		{"pxOffsetX", 0}, {"pxOffsetY", 0}, {"visible", true}, {"optionalRules", empty},
		{"intGridCsv", cells}, {"autoLayerTiles", tiles}, {"seed", 0}, {"gridTiles", empty}, {"entityInstances", entities},
	}
}

func (l *ldtkWriter) cast() []object {
	all := []object{}
	for n, p := range l.start.placed {
		i := slices.IndexFunc(l.entities, func(def ldtkEntity) bool { return def.identifier == p.archetype })
		if i < 0 {
			continue
		}
		def, foot := l.entities[i], l.start.foot(p)
		foot.X -= int((0.5 - def.pivot) * float64(def.size.X))
		all = append(all, object{
			{"__identifier", def.identifier}, {"__grid", []int{foot.X / tile, foot.Y/tile - 1}}, {"__pivot", []float64{def.pivot, 1}},
			{"__tags", []string{def.group.String()}}, {"__tile", def.icon}, {"__smartColor", def.colour},
			{"iid", l.iid(fmt.Sprint("entity ", n))}, {"width", def.size.X}, {"height", def.size.Y}, {"defUid", def.uid},
			{"px", []int{foot.X, foot.Y}}, {"fieldInstances", fieldsOf(def.fields, p.input, p.text)},
		})
	}
	return all
}

// terrain returns the starter's IntGrid, and the tiles that the rules choose for it.
func (l *ldtkWriter) terrain() (cells []int, tiles []object) {
	l.start.each(func(at image.Point, p *piece) {
		if p == nil {
			cells = append(cells, 0)
			return
		}
		tiles = append(tiles, object{
			{"px", []int{at.X * tile, at.Y * tile}}, {"src", []int{p.origin().X, p.origin().Y}}, {"f", 0}, {"t", p.id},
			{"d", []int{l.ruleUID(p), len(cells)}}, {"a", 1},
		})
		cells = append(cells, valueOf(p.kind))
	})
	return cells, tiles
}
