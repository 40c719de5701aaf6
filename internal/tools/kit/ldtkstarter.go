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
func (l *ldtkWriter) project(first look) ldtkProject {
	size := image.Pt(l.start.grid.Width(), l.start.grid.Height()).Mul(tile)
	level := ldtkLevel{
		Identifier: "Start", IID: l.iid("level"), UID: l.uids.of("level"), PxWid: size.X, PxHei: size.Y,
		BgColor: hexColour(first.sky), SmartColor: "#FFFFFF", BgPivotX: 0.5, BgPivotY: 0.5,
		FieldInstances: fieldsOf(l.defs.LevelFields, "name", l.start.Title),
	}
	level.LayerInstances = []ldtkLayer{l.entityLayer(level.UID), l.terrainLayer(level.UID)}
	return ldtkProject{
		Header: ldtkHeader{"LDtk Project JSON", "LDtk", "1.5.3"}, JSONVersion: "1.5.3", AppBuildID: 473702,
		IID: l.iid("project"), DummyWorldIID: l.iid("world"), IdentifierStyle: "Free", LevelNamePattern: "Level_%idx",
		WorldLayout: "Free", WorldGridWidth: size.X, WorldGridHeight: size.Y, DefaultLevelWidth: size.X, DefaultLevelHeight: size.Y,
		DefaultPivotX: 0.5, DefaultPivotY: 1, DefaultGridSize: tile, DefaultEntityWidth: tile, DefaultEntityHeight: tile,
		BgColor: "#40465B", DefaultLevelBgColor: level.BgColor, ImageExportMode: "None", BackupLimit: 10, Levels: []ldtkLevel{level},
	}
}

// fieldsOf returns fields with their defaults, except that one of them is given a text.
func fieldsOf(defs []ldtkFieldDef, name, text string) []ldtkField {
	all := []ldtkField{}
	for _, def := range defs {
		f := ldtkField{Identifier: def.Identifier, ShownType: def.ShownType, DefUID: def.UID, RealEditorValues: []ldtkWrapped{}}
		switch {
		case def.Identifier == fieldName(name):
			f.Value, f.RealEditorValues = text, []ldtkWrapped{{"V_String", [1]any{text}}}
		case def.IsArray:
			f.Value = none{}
		case def.DefaultOverride != nil:
			f.Value = def.DefaultOverride.Params[0]
		}
		all = append(all, f)
	}
	return all
}

func (l *ldtkWriter) layer(def ldtkLayerDef, level int) ldtkLayer {
	return ldtkLayer{
		Identifier: def.Identifier, ShownType: def.Type, IID: l.iid(def.Identifier), LevelID: level, LayerDefUID: def.UID,
		CWid: l.start.grid.Width(), CHei: l.start.grid.Height(), GridSize: tile, Opacity: 1, Visible: true,
		IntGridCSV: []int{}, AutoLayerTiles: []ldtkTile{}, EntityInstances: []ldtkEntity{},
	}
}

func (l *ldtkWriter) entityLayer(level int) ldtkLayer {
	layer := l.layer(l.defs.Layers[0], level)
	for n, p := range l.start.placed {
		i := slices.IndexFunc(l.defs.Entities, func(def ldtkEntityDef) bool { return def.Identifier == p.archetype })
		if i < 0 {
			continue
		}
		def, foot := l.defs.Entities[i], l.start.foot(p)
		foot.X -= int((0.5 - def.PivotX) * float64(def.Width))
		layer.EntityInstances = append(layer.EntityInstances, ldtkEntity{
			Identifier: def.Identifier, IID: l.iid(fmt.Sprint("entity ", n)), DefUID: def.UID, Tags: def.Tags, Tile: def.TileRect,
			SmartColor: def.Color,
			Px:         [2]int{foot.X, foot.Y}, Grid: [2]int{foot.X / tile, foot.Y/tile - 1}, Pivot: [2]float64{def.PivotX, def.PivotY},
			Width: def.Width, Height: def.Height, FieldInstances: fieldsOf(def.FieldDefs, p.input, p.text),
		})
	}
	return layer
}

func (l *ldtkWriter) terrainLayer(level int) ldtkLayer {
	layer := l.layer(l.defs.Layers[1], level)
	layer.TilesetDefUID, layer.TilesetRelPath = l.defs.Tilesets[0].UID, l.defs.Tilesets[0].RelPath
	l.start.each(func(at image.Point, p *piece) {
		if p == nil {
			layer.IntGridCSV = append(layer.IntGridCSV, 0)
			return
		}
		layer.AutoLayerTiles = append(layer.AutoLayerTiles, ldtkTile{
			Px: [2]int{at.X * tile, at.Y * tile}, Src: [2]int{p.origin().X, p.origin().Y}, T: p.id, A: 1,
			D: [2]int{l.ruleUID(p), len(layer.IntGridCSV)},
		})
		layer.IntGridCSV = append(layer.IntGridCSV, valueOf(p.kind))
	})
	return layer
}
