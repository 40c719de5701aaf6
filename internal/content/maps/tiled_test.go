package maps_test

import (
	"fmt"
	"image"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/ledge-engine/ledge/internal/content/maps"
	_ "github.com/ledge-engine/ledge/internal/tests/seeded"
	"github.com/ledge-engine/ledge/physics"
)

const (
	header = `<map orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">`
	// Tile 2 is spikes, 3 a slope, and 4 never collides.
	tileset = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="a.png"/>
		<tile id="1"><properties><property name="collision" value="spikes"/></properties></tile>
		<tile id="2"><properties><property name="collision" value="slope_up"/></properties></tile>
		<tile id="3"><properties><property name="Collision" type="bool" value="false"/></properties></tile></tileset>`
	floor = `<layer name="solid"><data encoding="csv">0,0,0,0, 0,0,0,0, 1,1,1,1</data></layer>`
)

func tmx(body string) fs.FS {
	return files{"a.tmx": header + tileset + body + "</map>", "a.png": blankPNG(64, 16)}.fs()
}

func layer(attributes, csv string) string {
	return `<layer ` + attributes + `><data encoding="csv">` + csv + `</data></layer>`
}

func objects(body string) string { return floor + "<objectgroup>" + body + "</objectgroup>" }

func twins(tb testing.TB) []string {
	tb.Helper()
	names, err := fs.Glob(os.DirFS("testdata/twin"), "*.tm[xj]")
	if err != nil || len(names) == 0 {
		tb.Fatal("no maps", err)
	}
	return names
}

func TestEveryEncodingThatTiledExportsReadsTheSame(t *testing.T) {
	const want = `..===.......H#####.. ............H....... ....../#\...H..^^... ####################`
	for _, name := range twins(t) {
		t.Run(name, func(t *testing.T) {
			m := load(t, os.DirFS("testdata/twin"), name, options)
			equal(t, "tiles", rows(m.Grid)[len(rows(m.Grid))-len(want):], want)
			var got []string
			for _, o := range m.Objects {
				got = append(got, fmt.Sprint(o.Archetype, " ", o.Name, o.At, o.Path, fields(o.Fields)))
			}
			equal(t, "objects", strings.Join(got, "\n"), "player {2 1} []\n"+
				"walker Guard{15 4} []Patrol.speed=4.5 Patrol.start_direction=1\n"+
				"gem {10.5 2} []\n"+
				"platform {7 6} [{0 0} {3 0} {3 1.5}]Path.speed=2")
			equal(t, "properties", fields(m.Properties), "name=Twin")
		})
	}
}

func TestTerrainComesFromNamesAndTiles(t *testing.T) {
	const corner = "0,0,0,0, 0,0,0,0, 1,0,0,0"
	for name, c := range map[string]struct{ body, want string }{
		"any letter case":     {layer(`name="COLLISIONS"`, corner), ".... .... #..."},
		"ids with a point":    {layer(`name="solid"`, "0,0,0,0, 0,0,0,0, 1.0,0.0,0,0"), ".... .... #..."},
		"any separator":       {layer(`name="One Way"`, corner), ".... .... =..."},
		"hidden":              {layer(`name="ladder" visible="0"`, corner), ".... .... H..."},
		"a group's name":      {`<group name="ground">` + layer(`name="rocks"`, corner) + `</group>`, ".... .... #..."},
		"offsets add up":      {`<group offsetx="16">` + layer(`name="solid" offsetx="16" offsety="-16"`, corner) + `</group>`, ".... ..#. ...."},
		"the tile wins":       {layer(`name="solid"`, "0,0,0,0, 0,0,0,0, 1,2,3,4"), `.... .... #^/.`},
		"even in decoration":  {layer(`name="flowers"`, "0,0,0,0, 0,0,0,0, 1,2,0,0"), ".... .... .^.."},
		"flipped slopes":      {layer(`name="solid"`, "0,0,0,0, 0,0,0,0, 2147483651,536870915,2684354563,0"), `.... .... \/\.`},
		"an alias":            {layer(`name="Dirt"`, corner), ".... .... #..."},
		"an object layer":     {`<objectgroup name="ground"><object x="16" y="16" width="32" height="32"/><object x="1" y="1"><point/></object></objectgroup>`, ".... .##. .##."},
		"a rotated rectangle": {objects(`<object class="solid" x="16" width="32" height="16" rotation="90"/>`), "#... #... ####"},
		"a thick one-way":     {objects(`<object type="one_way" width="32" height="32"/>`), "==.. .... ####"},
		"thin spikes":         {objects(`<object type="spikes" x="15" y="27" width="34" height="5"/>`), ".... .^^. ####"},
	} {
		t.Run(name, func(t *testing.T) {
			aliased := options
			aliased.Aliases = []maps.Alias{{From: "dirt", To: "solid"}}
			m := load(t, tmx(c.body), "a.tmx", aliased)
			equal(t, "tiles", rows(m.Grid), c.want)
			equal(t, "boxes", len(m.Boxes), 0)
		})
	}
}

func TestTerrainOffTheGridBecomesBoxes(t *testing.T) {
	m := load(t, tmx(layer(`name="one_way" offsety="4"`, "1,1,1,0, 0,0,0,0, 0,0,0,0")+
		`<objectgroup><object type="solid" x="4" y="24" width="20" height="8"/></objectgroup>`), "a.tmx", options)
	equal(t, "tiles", rows(m.Grid), ".... .... ....")
	equal(t, "boxes", fmt.Sprint(len(m.Boxes), m.Boxes[0].Box, m.Boxes[0].OneWay, m.Boxes[1].Box, m.Boxes[1].OneWay),
		"2 {{0 1.75} {3 2.75}} true {{0.25 1} {1.5 1.5}} false")
}

func TestObjectsSpawnAtTheirBottomCentre(t *testing.T) {
	for object, want := range map[string]physics.Vec{
		`x="16" y="8" width="16" height="24"/>`:                         xy(1.5, 1),
		`x="16" y="8" width="16" height="24"><ellipse/></object>`:       xy(1.5, 1),
		`x="24" y="32"><point/></object>`:                               xy(1.5, 1),
		`x="16" y="32" gid="1"/>`:                                       xy(1.5, 1),
		`x="16" y="32" gid="1" width="32" height="8"/>`:                 xy(2, 1),
		`x="16" y="0" gid="1" width="32" height="16" rotation="90"/>`:   xy(1.5, 1),
		`x="8" y="8"><polyline points="16,24 0,0"/></object>`:           xy(1.5, 1),
		`x="32" y="16" gid="1" width="16" height="16" rotation="180"/>`: xy(1.5, 1),
	} {
		equal(t, object, load(t, tmx(objects(`<object type="Walker" `+object)), "a.tmx", options).Objects[0].At, want)
	}
}

func TestFlippedTileObjectKeepsItsPlaceAndClass(t *testing.T) {
	for flip := range maps.Cell(16) {
		m := load(t, tmx(objects(fmt.Sprintf(`<object class="gem" gid="%d" x="16" y="32" width="32" height="16"/>`, flip<<28|1))), "a.tmx", options)
		o := m.Objects[0]
		equal(t, "place", o.At, xy(2, 1))
		equal(t, "flips", o.Costume.Sprites[0].Cell>>28, flip)
		equal(t, "picture", m.Art.Tiles[o.Costume.Sprites[0].Cell.Tile()].Rect, image.Rect(0, 0, 16, 16))
	}
}

func TestRotationAgreesWithPackageMath(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		degrees := rapid.Float64Range(-720, 720).Draw(r, "degrees")
		m := load(t, tmx(objects(fmt.Sprintf(`<object type="platform" rotation="%v"><polyline points="0,0 16,0"/></object>`, degrees))), "a.tmx", options)
		sin, cos := math.Sincos(degrees * math.Pi / 180)
		if got := m.Objects[0].Path[1]; !got.Sub(xy(cos, -sin)).Within(1e-12) {
			r.Fatalf("got %v, want %v, %v", got, cos, -sin)
		}
	})
}

func TestOblongTilesAreOneUnitEachWay(t *testing.T) {
	text := `<map width="4" height="3" tilewidth="10" tileheight="24"><objectgroup>
		<object type="solid" y="48" width="40" height="24"/><object type="gem" x="25" y="36"/></objectgroup></map>`
	m := load(t, files{"a.tmx": text}.fs(), "a.tmx", options)
	equal(t, "tiles", rows(m.Grid), ".... .... ####")
	equal(t, "place", m.Objects[0].At, xy(2.5, 1.5))
	equal(t, "art", m.Art, nil)
}

func TestPropertiesSetFields(t *testing.T) {
	const want = "Patrol.speed=5 WallSense.reach=0.2 Hazard= Body= Body.size=[2, 1]"
	m := load(t, tmx(objects(`<object type="walker"><properties>
		<property name="Patrol.speed" type="float" value="5"/><property name="wallsense.Reach" value=" 0.2 "/>
		<property name="friction" value="1"/><property name="other.tool" value="1"/><property name="Hazard" type="class"/>
		<property name="Body" type="class"><properties><property name="size">[2, 1]</property></properties></property>
		</properties></object>`)), "a.tmx", options)
	equal(t, "XML", fields(m.Objects[0].Fields), want)
	equal(t, "position", m.Objects[0].Fields[0].Pos.String(), "a.tmx:5:3")

	m = load(t, files{"a.tmj": `{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"type":"objectgroup","objects":[
		{"class":"walker","point":false,"properties":[{"name":"Patrol.speed","value":5},{"name":"WallSense\u002ereach","value":0.2},
		{"name":"Hazard","type":"class","value":{}},{"name":"Body","type":"class","value":{"size":"[2, 1]"}}]}]}]}`}.fs(),
		"a.tmj", options, "no terrain")
	equal(t, "JSON", fields(m.Objects[0].Fields), want)
}

func TestEntityFollowsTheLineThatItRefersTo(t *testing.T) {
	o := load(t, tmx(objects(`<object type="platform" width="32" height="8"><properties><property name="path" type="object" value="7"/></properties></object>
		<object id="7" x="16" y="4"><polygon points="0,0 32,0 32,16"/></object>`)), "a.tmx", options).Objects[0]
	equal(t, "path", fmt.Sprint(o.At, o.Path, o.Closed), "{1 2.5} [{0 0} {2 0} {2 -1}] true")
}

func TestEachUnknownClassWarnsOnce(t *testing.T) {
	aliased := options
	aliased.Aliases = []maps.Alias{{From: "torch", To: "none"}, {From: "Bob", To: "walker"}}
	m := load(t, tmx(objects(`<object type="coin"/><object type="coin"/><object type="wakler"/><object type="torch"/>
		<object name="Bob"/><object name="player"/>`)), "a.tmx", aliased,
		`class "coin" matches no archetype`, `did you mean "walker"`, `named "player" but has no class`)
	equal(t, "entities", len(m.Objects), 1)
}

func TestFirstAliasThatMatchesAPropertyWins(t *testing.T) {
	aliased := options
	aliased.Aliases = []maps.Alias{{From: "ground", To: "none"}, {From: "floating=true", To: "one_way"}, {From: "body = static", To: "solid"}}
	const box, static = `width="16" height="16"><properties>`, `<property name="body" value="static"/>`
	m := load(t, tmx(`<objectgroup name="ground"><object `+box+`</properties></object><object x="16" `+box+static+`</properties></object>
		<object x="32" `+box+static+`<property name="floating" value="true"/></properties></object></objectgroup>`), "a.tmx", aliased)
	equal(t, "tiles", rows(m.Grid), ".#=. .... ....")
}

func TestEmbeddedMapFindsItsTilesetByWindowsPaths(t *testing.T) {
	fsys := files{
		"levels/a.tmx": "\ufeff" + header + "\r\n" + `<tileset firstgid="1" source="..\assets\sets\t.tsx"/>` +
			objects(`<object template=".\parts\gem.tj" x="16" y="32"/>`) + "</map>\r\n",
		"levels/parts/gem.tj": `{"object":{"gid":5,"type":"gem"},"tileset":{"firstgid":5,"source":"..\\..\\assets\\sets\\t.tsx"}}`,
		"assets/sets/t.tsx":   `<tileset tilewidth="16" tileheight="16"><image source="..\art\t.png"/></tileset>`,
		"assets/art/t.png":    blankPNG(16, 16),
	}.fs()
	m := load(t, fsys, "levels/a.tmx", options)
	equal(t, "image", m.Art.Tiles[m.Objects[0].Costume.Sprites[0].Cell].Image.Path, "assets/art/t.png")
	equal(t, "files", fmt.Sprint(slices.Sorted(slices.Values(m.Files))), "[assets/art/t.png assets/sets/t.tsx levels/a.tmx levels/parts/gem.tj]")
}

func TestMissingImageOnlyWarns(t *testing.T) {
	text := header + `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="gone.png" width="16" height="16"/></tileset>` + floor + "</map>"
	equal(t, "art", load(t, files{"a.tmx": text}.fs(), "a.tmx", options, "there is no file gone.png").Art, nil)
}

func TestADeclaredEncodingIsRead(t *testing.T) {
	for label, name := range map[string][2]string{"ISO-8859-1": {"\xe9", "é"}, "Shift_JIS": {"\x82\xa0", "あ"}, "UTF-16": {"é", "é"}} {
		text := `<?xml version="1.0" encoding="` + label + `"?>` + header + "<objectgroup name='" + strings.Repeat(name[0], 99) + "'>\n" +
			"<object type='gem' name='" + name[0] + "'/>\n</objectgroup></map>"
		o := load(t, files{"a.tmx": text}.fs(), "a.tmx", options, "no terrain").Objects[0]
		equal(t, label, fmt.Sprint(o.Name, " ", o.Pos.Column), name[1]+" 1")
	}
	refuses(t, files{"a.tmx": `<?xml version="1.0" encoding="x"?><map/>`}.fs(), "a.tmx", options, "save it as UTF-8")
}

func TestAClassCanBeKeptAsScenery(t *testing.T) {
	const placed = `<objectgroup name="solid"><object type="Tree" width="16" height="16"/><object type="gem" x="16" width="16" height="16"/></objectgroup>`
	load(t, tmx(placed), "a.tmx", options, "list it in the map's property scenery")
	aliased := options
	aliased.Aliases = []maps.Alias{{From: "tree", To: "scenery"}, {From: "Gem", To: "Scenery"}}
	for _, m := range []*maps.Map{
		load(t, tmx(`<properties><property name="scenery" value="tree, Gem"/></properties>`+placed), "a.tmx", options),
		load(t, tmx(placed), "a.tmx", aliased),
	} {
		equal(t, "terrain and entities", fmt.Sprint(rows(m.Grid), " ", len(m.Objects)), "##.. .... .... 0")
	}
}

func TestTiledRefusesByName(t *testing.T) {
	data := func(attributes, text string) string {
		return `<layer><data ` + attributes + `>` + text + `</data></layer>`
	}
	for body, want := range map[string]string{
		layer("", "1,1"):                                  "has 2 tiles, but 4 × 3 needs 12",
		layer("", "1,1,1,1,\n1,x"):                        `a.tmx:5:3: error: "x" is not a tile's number`,
		layer("", "9,0,0,0, 0,0,0,0, 0,0,0,0"):            "tile 9 is in none of the tilesets",
		layer(`offsetx="3"`, "3,0,0,0, 0,0,0,0, 0,0,0,0"): "a slope that doesn't fill exactly one cell",
		`<layer/>`:                   "has no data",
		data(`encoding="hex"`, "00"): `encoding "hex" is not supported`,
		data(`encoding="base64" compression="lz4"`, "AAAA"):  `compression "lz4" is not supported`,
		data(`encoding="base64" compression="zlib"`, "AAAA"): "zlib: invalid header",
		data(`encoding="base64"`, "AAAAAA=="):                "holds only 1",
		objects(`<object x="NaN"/>`):                         `x is "NaN"`,
		objects(`<object x="1,5"/>`):                         `x is "1,5"`,
		objects(`<object type="solid"/>`):                    "has no area",
		objects(`<object template="gone.tx"/>`):              "there is no file gone.tx",
		objects(`<object template="a.tmx"/>`):                "is not a template",
		`<tileset firstgid="9" source="a.tmx"/>`:             "is not a tileset",
		`<tileset firstgid="9" source="..\t.tsx"/>`:          "leads outside",
		`<tileset firstgid="9" source="C:\t.tsx"/>`:          "is not a relative path",
		`<imagelayer><image source="/a.png"/></imagelayer>`:  "is not a relative path",
		`<layer>`: "this XML is broken",
		objects(`<object type="solid" width="9" height="9" rotation="30"/>`):                                            "rotated like this is not supported",
		objects(`<object type="solid"><polygon points="0,0 9,9 9,0"/></object>`):                                        "polygon is not supported",
		objects(`<object type="gem"><properties><property name="path" type="object" value="3"/></properties></object>`): "object 3 is not a polyline",
		objects(`<object><properties><property name="collision" value="spiks"/></properties></object>`):                 `did you mean "spikes"`,
	} {
		refuses(t, tmx(body), "a.tmx", options, want)
	}
	for text, want := range map[string]string{
		`<map orientation="isometric"/>`: "isometric maps are not supported",
		`{"orientation":"hexagonal"}`:    "hexagonal maps are not supported",
		`<map width="0"/>`:               `width is "0"`,
		`<tileset/>`:                     "not a Tiled map",
		"{\n\"width\": 1,,}":             "a.tmx:2:12: error: this JSON is broken",
		"":                               "not the XML or JSON",
	} {
		refuses(t, files{"a.tmx": text}.fs(), "a.tmx", options, want)
	}
	refuses(t, tmx(floor), "a.tmx", maps.Options{Level: "Top"}, "a Tiled map holds one level")
	refuses(t, tmx(floor), "a.tmx", maps.Options{Aliases: []maps.Alias{{From: "a", To: "soild"}}}, `did you mean "solid"`)
}
