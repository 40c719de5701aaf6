package maps_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/tests/slow"
)

// zeros returns a layer whose data inflates to that many mebibytes.
func zeros(size int, compression string, mebibytes int) string {
	var out bytes.Buffer
	var w io.WriteCloser
	switch compression {
	case "zlib":
		w, _ = zlib.NewWriterLevel(&out, zlib.BestSpeed)
	case "gzip":
		w, _ = gzip.NewWriterLevel(&out, gzip.BestSpeed)
	default:
		w, _ = zstd.NewWriter(&out)
	}
	block := make([]byte, 1<<20)
	for range mebibytes {
		_, _ = w.Write(block)
	}
	_ = w.Close()
	return fmt.Sprintf(`<layer width="%d" height="%[1]d"><data encoding="base64" compression=%q>%s</data></layer>`,
		size, compression, base64.StdEncoding.EncodeToString(out.Bytes()))
}

type excess struct {
	name, want string
	text       func() string
}

func excesses() []excess {
	const big, jsonHeader = `<map width="4000" height="4000" tilewidth="1" tileheight="1">`, `{"width":1,"height":1,"tilewidth":1,"tileheight":1,`
	chunk := func(at int) string { return fmt.Sprintf(`<chunk x="%d" y="%[1]d" width="1" height="1">1</chunk>`, at) }
	many := strings.Repeat
	return []excess{
		{"file", "64 MiB", func() string { return many(" ", limit.FileSize+1) }},
		{"size", "16 million tiles", func() string { return `<map width="4001" height="4000" tilewidth="1" tileheight="1"/>` }},
		{"layers", "16 million tiles", func() string { return big + many(zeros(2048, "zstd", 16), 50) + "</map>" }},
		{"far chunks", "16 million tiles", func() string {
			return `<map infinite="1" tilewidth="1" tileheight="1">` + tileset + `<layer><data encoding="csv">` + chunk(-9e8) + chunk(9e8) + `</data></layer></map>`
		}},
		{"zlib bomb", "larger than that", func() string { return big + zeros(4000, "zlib", 80) + "</map>" }},
		{"gzip bomb", "larger than that", func() string { return big + zeros(4, "gzip", 80) + "</map>" }},
		{"zstd bomb", "larger than that", func() string { return big + zeros(4000, "zstd", 600) + "</map>" }},
		{"XML objects", "1 million entities", func() string { return header + objects(many(`<object type="gem"/>`, limit.Entities+1)) + "</map>" }},
		{"JSON objects", "1 million entities", func() string {
			return jsonHeader + `"layers":[{"objects":[` + many(`{"type":"gem"},`, limit.Entities) + `{}]}]}`
		}},
		{"XML values", "6 million values", func() string { return header + many("<a/>", 7e6) + "</map>" }},
		{"JSON values", "6 million values", func() string { return `{"a":[` + many(`[`+many(`"",`, 999)+`""],`, 7000) + `1]}` }},
		{"JSON keys", "1000 keys", func() string { return "{" + many(`"a":1,`, 1000) + `"a":1}` }},
		{"XML depth", "64 levels", func() string { return header + many("<group>", 1e5) + many("</group>", 1e5) + "</map>" }},
		{"JSON depth", "64 levels", func() string { return many(`{"a":`, 65) + "1" + many("}", 65) }},
		{"great JSON depth", "64 levels", func() string { return many(`{"a":`, 1e5) + "1" + many("}", 1e5) }},
		{"overlapping shapes", "repeats too much", func() string {
			return big + `<objectgroup name="solid">` + many(`<object width="4000" height="4000"/>`, 1000) + "</objectgroup></map>"
		}},
		{"image", "8192 pixels", func() string { return header + `<imagelayer><image source="wide.png"/></imagelayer></map>` }},
	}
}

func TestLimitsAreRefusedWithinHalfAGigabyte(t *testing.T) {
	slow.Test(t)
	for _, c := range excesses() {
		t.Run(c.name, func(t *testing.T) {
			fsys := files{"a.tmx": c.text(), "wide.png": blankPNG(limit.ImageSide+1, 1)}.fs()
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			refuses(t, fsys, "a.tmx", options, c.want)
			runtime.ReadMemStats(&after)
			if used := after.TotalAlloc - before.TotalAlloc; used > 512<<20 {
				t.Errorf("allocated %d MB", used>>20)
			}
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, c := range excesses() {
		b.Run(c.name, func(b *testing.B) {
			fsys := files{"a.tmx": c.text(), "wide.png": blankPNG(limit.ImageSide+1, 1)}.fs()
			b.ReportAllocs()
			for b.Loop() {
				if m, _ := maps.Load(fsys, "a.tmx", options); m != nil {
					b.Fatal("it was not refused")
				}
			}
		})
	}
}

// fuzz loads any text as the map called name, beside the files that the seeds refer to.
func fuzz(f *testing.F, name string, seeds ...string) {
	f.Helper()
	read := func(name string) string {
		data, err := os.ReadFile("testdata/twin/" + name)
		if err != nil {
			f.Fatal(err)
		}
		return string(data)
	}
	for _, twin := range twins(f) {
		if strings.HasSuffix(twin, name[1:]) && len(read(twin)) < 3000 {
			f.Add(read(twin))
		}
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	sheet := read("tiles.png")
	beside := files{"tiles.tsx": read("tiles.tsx"), "walker.tx": read("walker.tx"), "tiles.png": sheet, "a.png": sheet, "art/t.png": sheet}
	f.Fuzz(func(t *testing.T, text string) {
		beside[name] = text
		m, problems := maps.Load(beside.fs(), name, options)
		if (m == nil) != problems.Failed() {
			t.Fatalf("a map must come with no error, and no map with one: %v", problems)
		}
		if m == nil {
			return
		}
		for _, o := range m.Objects {
			if !o.At.Within(1e20) {
				t.Fatalf("an entity is at %v", o.At)
			}
		}
	})
}

func FuzzTMX(f *testing.F) {
	fuzz(f, "a.tmx", header+tileset+`<tileset firstgid="20" tilerendersize="grid" fillmode="preserve-aspect-fit" objectalignment="top">
		<tile id="0"><image source="a.png"/><objectgroup/><animation><frame tileid="0" duration="9"/></animation></tile></tileset>
		<group offsetx="3" parallaxx="2" tintcolor="#ff0000"><imagelayer repeatx="1"><image source="a.png" trans="ff00ff"/></imagelayer>`+
		objects(`<object gid="20" type="solid" rotation="90"/><object id="1"><polygon points="0,0 1,1"/></object><object type="gem"><properties>
		<property name="path" type="object" value="1"/><property name="Body" type="class"><properties><property name="size" value="1"/>
		</properties></property></properties></object>`)+"</group></map>")
}

func FuzzTMJ(f *testing.F) {
	fuzz(f, "a.tmj", `{"width":1,"height":1,"tilewidth":8,"tileheight":8,"tilesets":[{"firstgid":1,"image":"a.png","tilewidth":8,"tileheight":8,
		"tiles":[{"id":0,"animation":[{"tileid":1,"duration":9}]}]}],"layers":[{"type":"group","layers":[{"type":"tilelayer","data":[1]},
		{"type":"imagelayer","image":"a.png"},{"type":"objectgroup","objects":[{"gid":1,"type":"gem","name":"\u00e9",
		"properties":[{"name":"Body","type":"class","value":{"size":{"x":[1]}}}]}]}]}]}`)
}

func FuzzLDtk(f *testing.F) {
	fuzz(f, "a.ldtk", ldtkText(intGrid("Solid", "0,0,0,0,0,0,0,0,1,2,3,4")), ldtkText(entityLayer(
		`{"__identifier":"Gem","__pivot":[0,1],"px":[8,8],"__grid":[0,0],"__tile":{"tilesetUid":9,"x":0,"y":0,"w":8,"h":8},"fieldInstances":[
		{"__identifier":"Body_size","__value":["a"]},{"__identifier":"Path","__type":"Array<Point>","__value":[{"cx":3,"cy":1}]}]}`)),
		`{"defaultGridSize":8,"levels":[{"pxWid":8,"pxHei":8,"bgRelPath":"a.png","__bgPos":{"cropRect":[0,0,8,8],"scale":[1,1],"topLeftPx":[0,0]},
		"fieldInstances":[{"__identifier":"theme","__value":"a"}],"layerInstances":[]}]}`)
}
