package kit_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/assets"
	"github.com/ledge-engine/ledge/internal/tests/slow"
	"github.com/ledge-engine/ledge/internal/tools/kit"
)

const (
	before = `
belt: {extends: conveyor, settings: {speed: 5}}
gone: {extends: gem}
`
	after = `
aardvark: {extends: walker}
belt:
  extends: conveyor
  settings: {speed: 6, grip: 0.5}
  components: {Surface: {grip: $grip}, Body: {size: [5, 1]}}
brine: {extends: water}
gem: {patch: true, components: {Sprite: {sheet: ledge/key}}}
walker: {patch: true, components: {Sprite: {sheet: spiky}}}
`
)

// holds reports whether all that old says is still in now: each member, and each item somewhere in its list.
func holds(now, old any) bool {
	switch old := old.(type) {
	case map[string]any:
		members, _ := now.(map[string]any)
		for key, value := range old {
			if !holds(members[key], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := now.([]any)
		for _, want := range old {
			for len(items) > 0 && !holds(items[0], want) {
				items = items[1:]
			}
			if len(items) == 0 {
				return false
			}
			items = items[1:]
		}
		return true
	}
	return fmt.Sprint(now) == fmt.Sprint(old)
}

func (m *mod) picture(name string) image.Image {
	picture, err := assets.LoadImage(os.DirFS(m.folder), name)
	must(m, err)
	return picture
}

var paint = color.NRGBA{R: 1, G: 2, B: 3, A: 255}

func (m *mod) paintOn(name string, at image.Point) {
	old := m.picture(name)
	painted := image.NewNRGBA(old.Bounds().Union(image.Rectangle{Max: at.Add(image.Pt(1, 1))}))
	for i := range old.Bounds().Dx() * old.Bounds().Dy() {
		x, y := i%old.Bounds().Dx(), i/old.Bounds().Dx()
		painted.Set(x, y, old.At(x, y))
	}
	draw.Draw(painted, image.Rect(0, 0, 1, 1).Add(at), image.NewUniform(paint), image.Point{}, draw.Src)
	var data bytes.Buffer
	must(m, png.Encode(&data, painted))
	m.write(name, data.String())
}

func (m *mod) isPainted(name string, at image.Point) bool {
	return color.NRGBAModel.Convert(m.picture(name).At(at.X, at.Y)) == paint
}

func TestAnUpdateKeepsAModdersWorkInTiled(t *testing.T) {
	m := newMod(t, kit.Tiled, before)
	old := m.open(entities)
	next := len(old.list("tiles"))
	ownTile := map[string]any{"id": next, "image": "mine.png", "type": "gem"}
	ownType := map[string]any{"id": 9000, "name": "brine", "type": "class", "members": []any{}}
	ownCommand := map[string]any{"name": "Mine", "command": "true"}
	m.edit(entities, func(root object) {
		root["name"], root["mystery"] = "palette", []int{1, 2}
		root.add("tiles", ownTile)
		root.remove("tiles", "boss")
		root.find("tiles", "door").find("properties", "channel")["value"] = "red"
		root.find("tiles", "belt").add("properties", object{"name": "note", "type": "string", "value": "mine"})
	})
	m.edit(tiledProject, func(root object) {
		root["folders"], root["extensionsPath"] = []string{"."}, "scripts"
		root.add("propertyTypes", ownType)
		root.add("commands", ownCommand)
		root.remove("commands", "Check this map")
		root.find("commands", "Play this map")["shortcut"] = "F9"
		root.find("propertyTypes", "belt").add("members", object{"name": "mine", "type": "int", "value": 4})
	})
	must(t, os.Rename(m.path(tiledProject), m.path("renamed.tiled-project")))
	m.edit(terrain, func(root object) { root.add("wangsets", object{"name": "Mine"}) })
	pictureOf := func(name string) string { return "levels/m_tiled/" + old.find("tiles", name)["image"].(string) }
	m.paintOn(pictureOf("gem"), image.Point{})
	untouched := map[string]string{tiledMap: "", terrain: "", "m.tiled-session": "", pictureOf("gem"): "", pictureOf("gone"): ""}
	for name := range untouched {
		untouched[name] = m.read(name)
	}
	walker := m.read(pictureOf("walker"))

	m.write(ownFile, after)
	m.program.Path = "game"
	equal(t, "a note on the painted gem", len(m.update().Notes), 1)

	for name, text := range untouched {
		equal(t, name+" is as it was", m.read(name) == text, true)
	}
	equal(t, "the walker has its new picture", m.read(pictureOf("walker")) != walker, true)
	set, project := m.open(entities), m.open("renamed.tiled-project")
	for _, tile := range old.list("tiles") {
		if name := tile["type"].(string); name != "boss" {
			equal(t, name+"'s id", set.find("tiles", name)["id"], tile["id"])
		}
	}
	equal(t, "the deleted tile is back", set.find("tiles", "boss") != nil, false)
	equal(t, "a new tile's id", set.find("tiles", "aardvark")["id"], any(float64(next+1)))
	equal(t, "own parts of the tileset",
		holds(map[string]any(set), map[string]any{"name": "palette", "mystery": []any{1, 2}, "tiles": []any{ownTile}}), true)
	equal(t, "an edited default", set.find("tiles", "door").find("properties", "channel")["value"], "red")
	for name, want := range map[string]any{"speed": 6.0, "grip": 0.5, "note": "mine"} {
		equal(t, name, set.find("tiles", "belt").find("properties", name)["value"], want)
	}
	equal(t, "own settings", fmt.Sprint(project["folders"], project["extensionsPath"]), "[.]scripts")
	equal(t, "own class", fmt.Sprint(project.find("propertyTypes", "brine")), fmt.Sprint(ownType))
	equal(t, "classes called brine", strings.Count(m.read("renamed.tiled-project"), `"brine"`), 1)
	equal(t, "own member", project.find("propertyTypes", "belt").find("members", "mine")["value"], 4.0)
	equal(t, "a new class's id", project.find("propertyTypes", "aardvark")["id"], 9001.0)
	equal(t, "own command", fmt.Sprint(project.find("commands", "Mine")), fmt.Sprint(ownCommand))
	equal(t, "the deleted command is back", project.find("commands", "Check this map") != nil, false)
	play := project.find("commands", "Play this map")
	equal(t, "the command that plays", fmt.Sprint(play["shortcut"], " ", play["command"]), "F9 game")
}

func TestAnUpdateKeepsAModdersWorkInLDtk(t *testing.T) {
	const atlas = "levels/m_ldtk/entities.png"
	m := newMod(t, kit.LDtk, before)
	next := m.open(ldtkProject)["nextUid"].(float64)
	m.edit(ldtkProject, func(root object) {
		defs := root.in("defs")
		root["nextUid"], root["bgColor"], root["customCommands"] = next+4, "#123456", []object{{"command": "true", "when": "Manual"}}
		defs.add("entities", object{"identifier": "Brine", "uid": next, "width": 7})
		defs.add("layers", object{"identifier": "decor", "uid": next + 1})
		defs.add("levelFields", object{"identifier": "author", "uid": next + 2})
		defs.find("entities", "belt").add("fieldDefs", object{"identifier": "note", "uid": next + 3})
		defs.find("entities", "door")["color"] = "#000001"
		defs.find("entities", "door").find("fieldDefs", "channel")["doc"] = "mine"
		defs.remove("entities", "boss")
		terrain := defs.find("layers", "terrain")
		terrain.add("intGridValues", object{"identifier": "none", "value": 33})
		terrain.find("autoRuleGroups", "Terrain").list("rules")[0]["active"] = false
	})
	old := m.open(ldtkProject)
	corner := func(name string) image.Point {
		rect := old.in("defs").find("entities", name).in("tileRect")
		return image.Pt(int(rect["x"].(float64)), int(rect["y"].(float64)))
	}
	beyond := m.picture(atlas).Bounds().Max.Add(image.Pt(-500, 3))
	m.paintOn(atlas, beyond)
	m.paintOn(atlas, corner("door"))
	_, levels, _ := strings.Cut(m.read(ldtkProject), `"levels":`)
	levels, _, _ = strings.Cut(levels, `,"minifyJson"`)

	m.write(ownFile, after+"door: {patch: true, components: {Sprite: {sheet: ledge/locked_door}}}")
	m.update()

	now := m.open(ldtkProject)
	equal(t, "the levels keep their text", strings.Contains(m.read(ldtkProject), levels), true)
	equal(t, "paint on the atlas", m.isPainted(atlas, beyond) && m.isPainted(atlas, corner("door")), true)
	defs := now.in("defs")
	belt := defs.find("entities", "belt")
	equal(t, "width", belt["width"], 80.0)
	equal(t, "a new default", fmt.Sprint(belt.find("fieldDefs", "speed").in("defaultOverride")["params"]), "[6]")
	equal(t, "a new field", belt.find("fieldDefs", "grip")["__type"], "Float")
	equal(t, "the deleted entity is back", defs.find("entities", "boss") != nil, false)
	equal(t, "a second brine", defs.find("entities", "brine") != nil, false)
	uid := defs.find("entities", "aardvark")["uid"].(float64)
	equal(t, "the new uid is free", uid >= next+4 && uid < now["nextUid"].(float64), true)

	// All else is as it was.
	delete(old, "nextUid")
	delete(old.in("defs").find("entities", "belt").find("fieldDefs", "speed"), "defaultOverride")
	for _, name := range []string{"belt", "gem", "gone", "walker"} {
		delete(old.in("defs").find("entities", name), "tileRect")
	}
	delete(old.in("defs").find("entities", "belt"), "width")
	old.in("defs").remove("tilesets", "ledge_entities")
	equal(t, "the rest", holds(map[string]any(now), map[string]any(old)), true)
}

func TestAFieldKeepsItsTypeInLDtk(t *testing.T) {
	const sign = "post: {extends: sign, settings: {says: %s}, components: {Sprite: {sheet: sign}, Prompt: {text: a $says}}}"
	m := newMod(t, kit.LDtk, fmt.Sprintf(sign, "1"))
	m.write(ownFile, fmt.Sprintf(sign, "word"))
	equal(t, "notes", len(m.update().Notes), 1)
	field := m.open(ldtkProject).in("defs").find("entities", "post").find("fieldDefs", "says")
	equal(t, "field", fmt.Sprint(field["type"], field.in("defaultOverride")["params"]), "F_Float[1]")
}

func TestATileLosesOnlyTheKitsOwnProperties(t *testing.T) {
	m := newMod(t, kit.Tiled, "lift: {extends: platform}")
	m.edit(entities, func(root object) {
		root.find("tiles", "lift").add("properties", object{"name": "note", "value": "mine"})
	})
	m.write(ownFile, "lift: {extends: gem}")
	m.update()
	equal(t, "properties", fmt.Sprint(m.open(entities).find("tiles", "lift")["properties"]), "[map[name:note value:mine]]")
}

func TestAnIDNeverChangesItsMeaning(t *testing.T) {
	slow.Test(t)
	eachEditor(t, "", func(m *mod, editor kit.Editor) {
		chance, meanings, ids := rand.New(rand.NewPCG(1, 2)), map[any]any{}, map[any]any{}
		for range 3 {
			var archetypes string
			for _, n := range chance.Perm(6)[:3] {
				archetypes += fmt.Sprintf("a%d: {extends: %s}\n", n, []string{"door", "water", "hero"}[chance.IntN(3)])
			}
			m.write(ownFile, archetypes)
			m.apply(m.plan())
			list, id, name := []object(nil), "id", "type"
			if editor == kit.Tiled {
				list = m.open(entities).list("tiles")
			} else {
				list, id, name = m.open(ldtkProject).in("defs").list("entities"), "uid", "identifier"
			}
			for _, item := range list {
				if meanings[item[id]] == nil && ids[item[name]] == nil {
					meanings[item[id]], ids[item[name]] = item[name], item[id]
				}
				equal(m, fmt.Sprint("the id ", item[id]), item[name], meanings[item[id]])
			}
			equal(m, "entries", len(list), len(meanings))
		}
	})
}

func TestFilesAsWindowsSavesThemAreUpdated(t *testing.T) {
	m := newMod(t, kit.Tiled, before)
	for _, name := range []string{entities, tiledProject, "levels/m_tiled/ledge-tiled.json"} {
		m.write(name, "\ufeff"+strings.ReplaceAll(m.read(name), "\n", "\r\n"))
	}
	m.write(ownFile, after)
	m.update()
	equal(t, "speed", m.open(entities).find("tiles", "belt").find("properties", "speed")["value"], 6.0)
}

func TestADamagedKitIsLeftAlone(t *testing.T) {
	slow.Test(t)
	const record = "levels/m_tiled/ledge-tiled.json"
	m := newMod(t, kit.Tiled, "")
	for _, c := range []struct{ file, text, want string }{
		{entities, "{\n<<<<<<< HEAD\n}", "entities.tsj:2: this is not as the editor saves it"},
		{entities, "null", "holds no object"},
		{entities, `{"tiles": 3}`, "entities.tsj: this is not"},
		{tiledProject, "", "m.tiled-project:1: this is not"},
		{record, "{}", "is damaged"},
		{record, `{"format": 2}`, "newer Ledge"},
		{record, strings.Replace(m.read(record), tiledProject, "../outside", 1), "is damaged"},
	} {
		good := m.read(c.file)
		m.write(c.file, c.text)
		if changes, err := m.plan(); changes != nil || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%s holding %.40q gave %v", c.file, c.text, err)
		}
		m.write(c.file, good)
	}
	must(t, os.Remove(m.path(record)))
	_, err := kit.New(os.DirFS(m.folder), kit.Tiled, m.source(), kit.Names{ID: "m", Level: "other"})
	equal(t, fmt.Sprint("a new kit over the old: ", err), strings.Contains(fmt.Sprint(err), "already exists"), true)
}

func TestWhatIsDeletedFromTheKitsFolderComesBack(t *testing.T) {
	m := newMod(t, kit.Tiled, "")
	want := fmt.Sprint(m.open(entities))
	must(t, os.Remove(m.path(entities)))
	must(t, os.RemoveAll(m.path("levels/m_tiled/entities")))
	m.update()
	equal(t, "the tileset is as it was", fmt.Sprint(m.open(entities)) == want, true)
	m.level("first")
}
