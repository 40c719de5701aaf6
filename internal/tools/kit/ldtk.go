package kit

import (
	"image"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/maps"
)

const (
	atlasFile = "entities.png"
	// groundGroup holds the IntGrid values that are solid or slopes.
	groundGroup = 1
)

// ldtkWriter makes a project's definitions.
type ldtkWriter struct {
	*work
	uids *numbering
	defs ldtkDefs
	// types has the type of each field that the project holds, by uid.
	types map[int]string
	// pivots has the pivot of each entity that may have been placed, by uid.
	pivots map[int]float64
}

func (w *work) writeLDtk() {
	if !w.findProject(path.Base(w.Folder)) {
		return
	}
	type fieldDefs []struct {
		UID  int
		Type string
	}
	var theirs struct {
		NextUID        int
		ExternalLevels bool
		Defs           struct {
			Entities []struct {
				UID        int
				Identifier string
				PivotX     float64
				FieldDefs  fieldDefs
			}
			LevelFields fieldDefs
		}
	}
	now := w.open(w.record.Project, &theirs)
	l := &ldtkWriter{work: w, uids: w.record.numbering("uids", max(theirs.NextUID, 1)), types: map[int]string{}}
	l.pivots = map[int]float64{}
	placed := map[string]bool{}
	for _, match := range instance.FindAllSubmatch(now, -1) {
		placed[string(match[1])] = true
	}
	all := theirs.Defs.LevelFields
	for _, e := range theirs.Defs.Entities {
		all = append(all, e.FieldDefs...)
		if theirs.ExternalLevels || placed[e.Identifier] {
			l.pivots[e.UID] = e.PivotX
		}
	}
	for _, f := range all {
		l.types[f.UID] = f.Type
	}
	looks := w.writeLooks()
	l.define(looks)
	if w.start != nil && w.err == nil {
		now = w.encode(l.project(looks[0]))
	}
	w.update(projectKey, w.record.Project, now, ldtkPalette{l.uids.next, l.defs})
}

func (l *ldtkWriter) define(looks []look) {
	l.defs = ldtkDefs{Entities: []ldtkEntityDef{}, Enums: []ldtkEnum{}}
	for _, look := range looks {
		l.addTileset(look.name, look.name+".png", image.Pt(sheetColumns, sheetRows).Mul(tile))
	}
	entities := l.layerDef("Entities", "entities", "What the game spawns.")
	l.defs.Layers = []ldtkLayerDef{entities, l.terrainDef(l.defs.Tilesets[0].UID)}
	entries := l.nameable(l.palette())
	atlas := l.addTileset("entities", atlasFile, l.writeAtlas(atlasFile, entries))
	for _, e := range entries {
		l.defs.Entities = append(l.defs.Entities, l.entityDef(e, atlas))
	}
	l.defs.LevelFields = l.fieldDefs("", l.levelInputs())
}

func (l *ldtkWriter) addTileset(name, file string, size image.Point) (uid int) {
	uid = l.uids.of("tileset", name)
	l.defs.Tilesets = append(l.defs.Tilesets, ldtkTileset{
		Identifier: "ledge_" + name, UID: uid, RelPath: path.Join(path.Base(l.Folder), file), Tags: []string{maps.KitMark},
		PxWid: size.X, PxHei: size.Y, CWid: (size.X + tile - 1) / tile, CHei: (size.Y + tile - 1) / tile, TileGridSize: tile,
	})
	return uid
}

var (
	identifier = regexp.MustCompile(`^[A-Za-z_][A-Za-z0-9_]*$`)
	instance   = regexp.MustCompile(`"__identifier"\s*:\s*"(\w+)"`)
	// A map's names match whatever their separators.
	underscores = strings.NewReplacer(" ", "_", "-", "_")
)

// nameable leaves out the archetypes that no identifier in LDtk would mean.
func (l *ldtkWriter) nameable(entries []entry) (kept []entry) {
	for _, e := range entries {
		id := underscores.Replace(e.name)
		taken := slices.ContainsFunc(entries, func(other entry) bool {
			return other.name != e.name && strings.EqualFold(underscores.Replace(other.name), id)
		})
		if identifier.MatchString(id) && (id == e.name || !taken) {
			kept = append(kept, e)
		} else {
			l.notef("LDtk can't name the archetype %q, so it isn't in the palette; extend it under a name of letters, digits and underscores",
				e.name)
		}
	}
	return kept
}

func (l *ldtkWriter) layerDef(kind, name, doc string) ldtkLayerDef {
	return ldtkLayerDef{
		ShownType: kind, Type: kind, Identifier: name, UID: l.uids.of("layer", name), Doc: doc, GridSize: tile,
		DisplayOpacity: 1, InactiveOpacity: 1, CanSelectWhenInactive: true, RenderInWorldView: true, ParallaxScaling: true,
		IntGridValues: []ldtkValue{}, IntGridValuesGroups: []ldtkValueGroup{}, AutoRuleGroups: []ldtkRuleGroup{},
	}
}

// valueOf returns a kind of terrain as an IntGrid holds it, or ground as a rule's pattern does.
func valueOf(kind string) int {
	if kind == ground {
		return (groundGroup + 1) * 1000
	}
	return slices.Index(kinds(), kind) + 1
}

func (l *ldtkWriter) terrainDef(tileset int) ldtkLayerDef {
	def := l.layerDef("IntGrid", "terrain", "What collides. The level's theme draws it in the game.")
	def.TilesetDefUID, def.IntGridValuesGroups = tileset, []ldtkValueGroup{{groundGroup, ground}}
	rules := ldtkRuleGroup{UID: l.uids.of("rules"), Name: "Terrain", Active: true}
	icons := map[string]image.Point{}
	for _, p := range pieces() {
		rules.Rules, icons[p.kind] = append(rules.Rules, l.rule(p)), p.origin()
	}
	def.AutoRuleGroups = []ldtkRuleGroup{rules}
	colours := map[string]string{"one_way": "#D9A066", "spikes": "#E43B44", "ladder": "#FEE761"}
	for _, kind := range kinds() {
		value := ldtkValue{Value: valueOf(kind), Identifier: kind, Color: colours[kind],
			Tile: ldtkRect{tileset, icons[kind].X, icons[kind].Y, tile, tile}}
		if isKind(maps.TerrainNamed(kind), ground) {
			value.GroupUID, value.Color = groundGroup, "#8A6240"
		}
		def.IntGridValues = append(def.IntGridValues, value)
	}
	return def
}

func (l *ldtkWriter) ruleUID(p *piece) int { return l.uids.of("rule", p.origin().String()) }

func (l *ldtkWriter) rule(p piece) ldtkRule {
	r := ldtkRule{
		UID: l.ruleUID(&p), Active: true, Size: 3, TileRectsIDs: [1][1]int{{p.id}}, Alpha: 1, Chance: 1, BreakOnMatch: true,
		XModulo: 1, YModulo: 1, Checker: "None", TileMode: "Single", OutOfBoundsValue: valueOf("solid"), PerlinScale: 0.2, PerlinOctaves: 2,
	}
	for i, s := range p.around {
		r.Pattern[i] = valueOf(s.is) - valueOf(s.isNot)
	}
	return r
}

func (l *ldtkWriter) entityDef(e entry, atlas int) ldtkEntityDef {
	place := l.record.Places[e.name]
	def := ldtkEntityDef{
		Identifier: underscores.Replace(e.name), UID: l.uids.of("entity", e.name), Tags: []string{e.group.String()},
		Width: e.size.X, Height: e.size.Y, ResizableX: e.resizable, ResizableY: e.resizable, PivotX: 0.5, PivotY: 1,
		Color: [...]string{"#63C74D", "#FEE761", "#E43B44", "#0099DB"}[e.group], TileOpacity: 1, RenderMode: "Tile",
		TileRenderMode: "FullSizeUncropped",
		TilesetID:      atlas, TileRect: ldtkRect{atlas, place.Min.X, place.Min.Y, place.Dx(), place.Dy()},
		LimitScope: "PerLevel", LimitBehavior: "MoveLastOne",
	}
	if e.resizable {
		def.TileRenderMode = "Stretch"
	}
	// LDtk snaps the pivot to that point of a cell, so a centre would put what is an even number of tiles wide off the grid.
	if e.resizable || e.size.X%(2*tile) == 0 {
		def.PivotX = 0
	}
	if old, placed := l.pivots[def.UID]; placed {
		def.PivotX = old // another would move all that has been placed
	}
	inputs := slices.Clone(e.inputs)
	if !slices.ContainsFunc(inputs, func(in input) bool { return strings.EqualFold(in.name, "name") }) {
		inputs = append(inputs, input{name: "name", help: "What passages and rules call it."})
	}
	def.FieldDefs = l.fieldDefs(e.name, inputs)
	return def
}
