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
	atlasName = "entities"
	atlasFile = atlasName + ".png"
	// groundGroup holds the IntGrid values that are solid or slopes.
	groundGroup = 1
)

// ldtkWriter makes a project's definitions, with all the members that the schema of LDtk 1.5.3 requires.
type ldtkWriter struct {
	*work
	uids            *numbering
	tilesets, enums []object
	entities        []ldtkEntity
	levelFields     []ldtkField
	// defined has the uids of the enums.
	defined map[int]bool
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
	l := &ldtkWriter{
		work: w, uids: w.record.numbering("uids", max(theirs.NextUID, 1)),
		enums: []object{}, entities: []ldtkEntity{}, defined: map[int]bool{}, types: map[int]string{}, pivots: map[int]float64{},
	}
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
	defs := l.define(looks)
	if w.start != nil && w.err == nil {
		now = w.encode(l.project(looks[0]))
	}
	w.update(projectKey, w.record.Project, now, object{{counter, l.uids.next}, {"defs", defs}})
}

func (l *ldtkWriter) define(looks []look) object {
	for _, look := range looks {
		l.addTileset(look.name, image.Pt(sheetColumns, sheetRows).Mul(tile))
	}
	layers := []object{l.layerDef(entityLayer, 0, empty, empty, empty), l.terrainDef(l.uids.of("tileset", looks[0].name))}
	entries := l.nameable(l.palette())
	atlas := l.addTileset(atlasName, l.writeAtlas(entries))
	for _, e := range entries {
		l.entities = append(l.entities, l.entityDef(e, atlas))
	}
	l.levelFields = l.fieldDefs("", l.levelInputs())
	return object{
		{"layers", layers}, {"entities", l.entities}, {"tilesets", l.tilesets}, {"enums", l.enums}, {"externalEnums", empty},
		{"levelFields", l.levelFields},
	}
}

// pictureOf returns the path from the project to a tileset's picture.
func (l *ldtkWriter) pictureOf(name string) string {
	return path.Join(path.Base(l.Folder), name+".png")
}

func (l *ldtkWriter) addTileset(name string, size image.Point) (uid int) {
	uid = l.uids.of("tileset", name)
	l.tilesets = append(l.tilesets, object{
		{"__cWid", (size.X + tile - 1) / tile}, {"__cHei", (size.Y + tile - 1) / tile}, {"identifier", "ledge_" + name}, {"uid", uid},
		{"relPath", l.pictureOf(name)}, {"pxWid", size.X}, {"pxHei", size.Y}, {"tileGridSize", tile}, {"spacing", 0}, {"padding", 0},
		{"tags", []string{maps.KitMark}}, {"enumTags", empty}, {"customData", empty}, {"savedSelections", empty},
	})
	return uid
}

func tileRect(tileset int, r image.Rectangle) object {
	return object{{"tilesetUid", tileset}, {"x", r.Min.X}, {"y", r.Min.Y}, {"w", r.Dx()}, {"h", r.Dy()}}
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

type ldtkLayer struct{ kind, name, doc string }

var (
	entityLayer  = ldtkLayer{"Entities", "entities", "What the game spawns."}
	terrainLayer = ldtkLayer{"IntGrid", "terrain", "What collides. The level's theme draws it in the game."}
)

func (l *ldtkWriter) layerDef(layer ldtkLayer, tileset int, values, groups, rules []object) object {
	return object{
		{"__type", layer.kind}, {"identifier", layer.name}, {"type", layer.kind}, {"uid", l.uids.of("layer", layer.name)},
		{"doc", layer.doc}, {"gridSize", tile}, {"guideGridWid", 0}, {"guideGridHei", 0}, {"displayOpacity", 1}, {"inactiveOpacity", 1},
		{"hideInList", false}, {"hideFieldsWhenInactive", false}, {"canSelectWhenInactive", true}, {"renderInWorldView", true},
		{"pxOffsetX", 0}, {"pxOffsetY", 0}, {"parallaxFactorX", 0}, {"parallaxFactorY", 0}, {"parallaxScaling", true},
		{"requiredTags", empty}, {"excludedTags", empty}, {"uiFilterTags", empty}, {"useAsyncRender", false},
		{"intGridValues", values}, {"intGridValuesGroups", groups}, {"autoRuleGroups", rules},
		{"tilesetDefUid", optional(tileset)}, {"tilePivotX", 0}, {"tilePivotY", 0},
	}
}

// valueOf returns a kind of terrain as an IntGrid holds it, or ground as a rule's pattern does.
func valueOf(kind string) int {
	if kind == ground {
		return (groundGroup + 1) * 1000
	}
	return slices.Index(kinds(), kind) + 1
}

func (l *ldtkWriter) terrainDef(tileset int) object {
	l.uids.of("layer", terrainLayer.name) // a layer is numbered before its rules
	uid, icons := l.uids.of("rules"), map[string]image.Point{}
	var rules, values []object
	for _, p := range pieces() {
		rules, icons[p.kind] = append(rules, l.rule(p)), p.origin()
	}
	for _, kind := range kinds() {
		colours := map[string]string{"one_way": "#D9A066", "spikes": "#E43B44", ceilingSpikes: "#E43B44", "ladder": "#FEE761"}
		group, colour := 0, colours[kind]
		if isKind(maps.TerrainNamed(kind), ground) {
			group, colour = groundGroup, "#8A6240"
		}
		icon := tileRect(tileset, image.Rect(0, 0, tile, tile).Add(icons[kind]))
		values = append(values, object{
			{"value", valueOf(kind)}, {"identifier", kind}, {"color", colour}, {"tile", icon}, {"groupUid", group},
		})
	}
	return l.layerDef(terrainLayer, tileset, values, []object{{{"uid", groundGroup}, {"identifier", ground}}}, []object{{
		{"uid", uid}, {"name", "Terrain"}, {"active", true}, {"isOptional", false}, {"rules", rules},
		{"usesWizard", false}, {"requiredBiomeValues", empty}, {"biomeRequirementMode", 0},
	}})
}

func (l *ldtkWriter) ruleUID(p *piece) int { return l.uids.of("rule", p.origin().String()) }

func (l *ldtkWriter) rule(p piece) object {
	var pattern [9]int
	for i, s := range p.around {
		pattern[i] = valueOf(s.is) - valueOf(s.isNot)
	}
	return object{
		{"uid", l.ruleUID(&p)}, {"active", true}, {"size", 3}, {"tileRectsIds", [][]int{{p.id}}}, {"alpha", 1}, {"chance", 1},
		{"breakOnMatch", true}, {"pattern", pattern}, {"flipX", false}, {"flipY", false},
		{"xModulo", 1}, {"yModulo", 1}, {"xOffset", 0}, {"yOffset", 0}, {"tileXOffset", 0}, {"tileYOffset", 0},
		{"tileRandomXMin", 0}, {"tileRandomXMax", 0}, {"tileRandomYMin", 0}, {"tileRandomYMax", 0},
		{"checker", "None"}, {"tileMode", "Single"}, {"pivotX", 0}, {"pivotY", 0}, {"outOfBoundsValue", valueOf("solid")},
		{"invalidated", false}, {"perlinActive", false}, {"perlinSeed", 0}, {"perlinScale", 0.2}, {"perlinOctaves", 2},
	}
}

// ldtkEntity is the definition of an archetype.
type ldtkEntity struct {
	entry
	identifier, colour string
	uid, atlas         int
	icon               object
	pivot              float64
	fields             []ldtkField
}

func (l *ldtkWriter) entityDef(e entry, atlas int) ldtkEntity {
	def := ldtkEntity{
		entry: e, identifier: underscores.Replace(e.name), colour: [...]string{"#63C74D", "#FEE761", "#E43B44", "#0099DB"}[e.group],
		uid: l.uids.of("entity", e.name), atlas: atlas, icon: tileRect(atlas, l.record.Places[e.name]), pivot: 0.5,
	}
	// LDtk snaps the pivot to that point of a cell, so a centre would put what is an even number of tiles wide off the grid.
	if e.resizable || e.size.X%(2*tile) == 0 {
		def.pivot = 0
	}
	if old, placed := l.pivots[def.uid]; placed {
		def.pivot = old // another would move all that has been placed
	}
	inputs := slices.Clone(e.inputs)
	if !slices.ContainsFunc(inputs, func(in input) bool { return strings.EqualFold(in.name, "name") }) {
		inputs = append(inputs, input{name: "name", help: "What passages and rules call it."})
	}
	// Tiled flips an object itself, and LDtk can't.
	inputs = append(inputs, input{name: "Body.upside_down", kind: boolInput, help: "It falls up, and hangs from the top of its box."})
	def.fields = l.fieldDefs(e.name, inputs)
	return def
}

// MarshalJSON implements [json.Marshaler].
func (e ldtkEntity) MarshalJSON() ([]byte, error) {
	fit := "FullSizeUncropped"
	if e.resizable {
		fit = "Stretch"
	}
	return marshal(object{
		{"identifier", e.identifier}, {"uid", e.uid}, {"tags", []string{e.group.String()}}, {"exportToToc", false},
		{"allowOutOfBounds", false}, {"width", e.size.X}, {"height", e.size.Y}, {"resizableX", e.resizable}, {"resizableY", e.resizable},
		{"keepAspectRatio", false}, {"tileOpacity", 1}, {"fillOpacity", 0}, {"lineOpacity", 0}, {"hollow", false}, {"color", e.colour},
		{"renderMode", "Tile"}, {"showName", false}, {"tilesetId", e.atlas}, {"tileRenderMode", fit}, {"tileRect", e.icon},
		{"nineSliceBorders", empty}, {"maxCount", 0}, {"limitScope", "PerLevel"}, {"limitBehavior", "MoveLastOne"},
		{"pivotX", e.pivot}, {"pivotY", 1}, {"fieldDefs", e.fields},
	})
}
