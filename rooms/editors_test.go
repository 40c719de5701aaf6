package rooms_test

import (
	"encoding/json"
	"fmt"
	"strings"
)

// sketch is a room for an editor's world. Its rows have # = and H, and x and y are its top left corner, in tiles.
type sketch struct {
	name        string
	x, y, depth int
	rows        []string
	things      []thing
}

// thing is an entity, at tiles from the bottom left. It may refer to one in a room.
type thing struct {
	class, id     string
	x, y          float64
	room, referTo string
}

type object = map[string]any

const tile = 16

// open is a room of 20 by 10 with a floor, which may have a hole from x = 8 to 12.
func open(name string, x, y int, hole bool, things ...thing) sketch {
	rows := strings.Fields(strings.Repeat("....................\n", 9) + "####################")
	if hole {
		rows[9] = "########....########"
	}
	return sketch{name: name, x: x, y: y, rows: rows, things: things}
}

func (s sketch) cells() (values []int) {
	for _, c := range strings.Join(s.rows, "") {
		values = append(values, strings.IndexRune(".#=H", c))
	}
	return values
}

func (s sketch) ldtk() object {
	entities := []object{}
	for _, t := range s.things {
		fields := []object{}
		if t.referTo != "" {
			fields = append(fields, object{"__identifier": "target", "__type": "EntityRef", "__value": object{"entityIid": t.referTo, "levelIid": "iid-" + t.room}})
		}
		entities = append(entities, object{
			"__identifier": t.class, "iid": t.id, "__pivot": []float64{0.5, 1}, "width": 24, "height": 48, "fieldInstances": fields,
			"px": []float64{t.x * tile, (float64(len(s.rows)) - t.y) * tile},
		})
	}
	return object{
		"identifier": s.name, "iid": "iid-" + s.name, "worldX": s.x * tile, "worldY": s.y * tile, "worldDepth": s.depth,
		"pxWid": len(s.rows[0]) * tile, "pxHei": len(s.rows) * tile,
		"layerInstances": []object{
			{"__identifier": "Things", "__type": "Entities", "__gridSize": tile, "entityInstances": entities},
			{"__identifier": "Land", "__type": "IntGrid", "__gridSize": tile, "layerDefUid": 1, "__cWid": len(s.rows[0]), "__cHei": len(s.rows), "intGridCsv": s.cells()},
		},
	}
}

func text(value any) string {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(data)
}

func ldtkRoot() object {
	values := []object{{"value": 1, "identifier": "solid"}, {"value": 2, "identifier": "one_way"}, {"value": 3, "identifier": "ladder"}}
	return object{"jsonVersion": "1.5.3", "defaultGridSize": tile, "defs": object{"layers": []object{{"uid": 1, "intGridValues": values}}}}
}

func ldtkLevels(rooms ...sketch) (levels []object) {
	for _, s := range rooms {
		levels = append(levels, s.ldtk())
	}
	return levels
}

func project(layout string, rooms ...sketch) files {
	root := ldtkRoot()
	root["worldLayout"], root["levels"] = layout, ldtkLevels(rooms...)
	return files{"levels/w.ldtk": text(root)}
}

func freeProject(rooms ...sketch) files { return project("Free", rooms...) }

func splitProject(rooms ...sketch) files {
	f, root, levels := files{}, ldtkRoot(), ldtkLevels(rooms...)
	for i, level := range levels {
		name := "w/" + rooms[i].name + ".ldtkl"
		f["levels/"+name] = text(level)
		level["layerInstances"], level["externalRelPath"] = nil, name
	}
	root["worldLayout"], root["levels"] = "GridVania", levels
	f["levels/w.ldtk"] = text(root)
	return f
}

// tmx has only solid tiles. Its things' ids are numbers.
func (s sketch) tmx() string {
	var objects strings.Builder
	for y, row := range s.rows {
		for x, c := range row {
			if c == '#' {
				fmt.Fprintf(&objects, `<object type="solid" x="%d" y="%d" width="16" height="16"/>`, x*tile, y*tile)
			}
		}
	}
	for _, t := range s.things {
		fmt.Fprintf(&objects, `<object id="%s" type="%s" x="%g" y="%g"><point/>`, t.id, t.class, t.x*tile, (float64(len(s.rows))-t.y)*tile)
		if t.referTo != "" {
			fmt.Fprintf(&objects, `<properties><property name="target" type="object" value="%s"/></properties>`, t.referTo)
		}
		objects.WriteString("</object>")
	}
	return fmt.Sprintf(`<map orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16"><objectgroup>%s</objectgroup></map>`,
		len(s.rows[0]), len(s.rows), objects.String())
}

func tiledWorld(rooms ...sketch) files {
	f, maps := files{}, []object{}
	for _, s := range rooms {
		f["levels/maps/"+s.name+".tmx"] = s.tmx()
		maps = append(maps, object{"fileName": "maps/" + s.name + ".tmx", "x": s.x * tile, "y": s.y * tile})
	}
	f["levels/w.world"] = "\ufeff" + text(object{"type": "world", "maps": maps})
	return f
}

var editors = map[string]func(...sketch) files{"LDtk": freeProject, "LDtk with level files": splitProject, "Tiled": tiledWorld}

func hero(x float64) thing { return thing{class: "hero", id: "1", x: x, y: 1} }
