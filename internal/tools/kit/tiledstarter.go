package kit

import (
	"encoding/xml"
	"image"
	"path"
	"slices"
	"strconv"
	"strings"
)

type tmxMap struct {
	XMLName      xml.Name      `xml:"map"`
	Version      string        `xml:"version,attr"`
	Orientation  string        `xml:"orientation,attr"`
	Width        int           `xml:"width,attr"`
	Height       int           `xml:"height,attr"`
	TileWidth    int           `xml:"tilewidth,attr"`
	TileHeight   int           `xml:"tileheight,attr"`
	Background   string        `xml:"backgroundcolor,attr"`
	NextLayerID  int           `xml:"nextlayerid,attr"`
	NextObjectID int           `xml:"nextobjectid,attr"`
	Properties   []tmxProperty `xml:"properties>property"`
	Tilesets     []tmxTileset  `xml:"tileset"`
	Terrain      tmxLayer      `xml:"layer"`
	Entities     tmxLayer      `xml:"objectgroup"`
}

type tmxProperty struct {
	Name  string `xml:"name,attr"`
	Type  string `xml:"type,attr,omitempty"`
	Enum  string `xml:"propertytype,attr,omitempty"`
	Value string `xml:"value,attr"`
}

type tmxTileset struct {
	FirstID int    `xml:"firstgid,attr"`
	Source  string `xml:"source,attr"`
}

type tmxLayer struct {
	ID      int         `xml:"id,attr"`
	Name    string      `xml:"name,attr"`
	Width   int         `xml:"width,attr,omitempty"`
	Height  int         `xml:"height,attr,omitempty"`
	Data    *tmxData    `xml:"data"`
	Objects []tmxObject `xml:"object"`
}

type tmxData struct {
	Encoding string `xml:"encoding,attr"`
	Cells    string `xml:",innerxml"`
}

type tmxObject struct {
	ID         int            `xml:"id,attr"`
	Tile       int            `xml:"gid,attr"`
	X          int            `xml:"x,attr"`
	Y          int            `xml:"y,attr"`
	Width      int            `xml:"width,attr"`
	Height     int            `xml:"height,attr"`
	Properties *[]tmxProperty `xml:"properties>property"`
}

func (w *work) writeTiledStarter(l look, entries []entry, ids *numbering) {
	const firstEntity = 1 + sheetColumns*sheetRows
	s, folder := w.start, path.Base(w.Folder)
	width, height := s.grid.Width(), s.grid.Height()
	var cells []string
	s.each(func(at image.Point, p *piece) {
		cell := "0"
		if p != nil {
			cell = strconv.Itoa(1 + p.id)
		}
		if at.X == 0 {
			cell = "\n" + cell
		}
		cells = append(cells, cell)
	})
	m := tmxMap{
		Version: "1.8", Orientation: "orthogonal", Width: width, Height: height, TileWidth: tile, TileHeight: tile,
		Background: hexColour(l.sky), NextLayerID: 3, NextObjectID: len(s.placed) + 1,
		Tilesets: []tmxTileset{{1, path.Join(folder, l.name+".tsj")}, {firstEntity, path.Join(folder, entitiesTileset)}},
		Terrain:  tmxLayer{ID: 1, Name: "terrain", Width: width, Height: height, Data: &tmxData{"csv", strings.Join(cells, ",") + "\n"}},
		Entities: tmxLayer{ID: 2, Name: "entities"},
	}
	for _, in := range w.levelInputs() {
		if in.name == "name" {
			in.value = s.Title
		}
		m.Properties = append(m.Properties, tmxProperty{in.name, inputTypes[in.kind].tiled, in.enum, in.value})
	}
	for n, p := range s.placed {
		i := slices.IndexFunc(entries, func(e entry) bool { return e.name == p.archetype })
		if i < 0 {
			continue
		}
		foot, size := s.foot(p), entries[i].cornered().Rect.Size()
		o := tmxObject{ID: n + 1, Tile: firstEntity + ids.of(p.archetype), X: foot.X - size.X/2, Y: foot.Y, Width: size.X, Height: size.Y}
		if p.input != "" {
			o.Properties = &[]tmxProperty{{Name: p.input, Value: p.text}}
		}
		m.Entities.Objects = append(m.Entities.Objects, o)
	}
	text, err := xml.MarshalIndent(m, "", " ")
	w.fail(err)
	name := "levels/" + s.Level + ".tmx"
	w.write(name, []byte(xml.Header+string(text)+"\n"))
	w.writeTiledSession(name)
}
