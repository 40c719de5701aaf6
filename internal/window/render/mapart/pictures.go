package mapart

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/content/maps"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
)

// Read is the slow part of making a painter, for any goroutine. It returns the pictures, and the rest, which uploads
// them. The painter works even with an error, without the images that it names.
func Read(art *maps.Art) ([]*texture.Pixels, func() (*Painter, error)) {
	p := &Painter{art: art, pictures: make([]*ebiten.Image, len(art.Tiles))}
	for i := range art.Layers {
		p.layers = append(p.layers, newLayer(art, &art.Layers[i]))
	}
	var problems diag.List
	var all []*texture.Pixels
	sheets := map[maps.Image]*texture.Pixels{}
	for _, tile := range art.Tiles {
		if _, tried := sheets[tile.Image]; tried || tile.Image.Path == "" {
			continue
		}
		pixels, err := p.decode(tile.Image)
		problems.Add(diag.Pos{File: tile.Image.Path}, err)
		if sheets[tile.Image] = nil; err == nil {
			sheets[tile.Image] = texture.Ready(pixels)
			all = append(all, sheets[tile.Image])
		}
	}
	return all, func() (*Painter, error) {
		p.upload(sheets, &problems)
		return p, problems.Err()
	}
}

func (p *Painter) upload(read map[maps.Image]*texture.Pixels, problems *diag.List) {
	sheets := map[maps.Image]*ebiten.Image{}
	for i, tile := range p.art.Tiles {
		if tile.Fill.A > 0 {
			dot := image.NewNRGBA(image.Rect(0, 0, 1, 1))
			dot.SetNRGBA(0, 0, tile.Fill)
			p.pictures[i] = p.textures.AddSmall(texture.Ready(dot))
		}
		if _, tried := sheets[tile.Image]; !tried && read[tile.Image] != nil {
			var err error
			sheets[tile.Image], err = p.textures.Add(read[tile.Image])
			problems.Add(diag.Pos{File: tile.Image.Path}, err)
		}
		if sheet := sheets[tile.Image]; sheet != nil && tile.Rect.Overlaps(sheet.Bounds()) {
			p.pictures[i], _ = sheet.SubImage(tile.Rect).(*ebiten.Image)
		}
	}
}

// decode reads an image in one of the formats that package maps registers.
func (p *Painter) decode(file maps.Image) (image.Image, error) {
	data, err := limit.ReadFile(p.art.FS, file.Path)
	if err != nil {
		return nil, err
	}
	// The map checked the size, but the file may have been saved again since.
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	if min(config.Width, config.Height) < 1 || max(config.Width, config.Height) > limit.ImageSide {
		return nil, fmt.Errorf("an image's sides must be from 1 to %d pixels; resize it", limit.ImageSide)
	}
	pixels, _, err := image.Decode(bytes.NewReader(data))
	if err != nil || file.Key.A == 0 {
		return pixels, err
	}
	keyed := image.NewNRGBA(pixels.Bounds())
	draw.Draw(keyed, keyed.Rect, pixels, keyed.Rect.Min, draw.Src)
	for i := 0; i < len(keyed.Pix); i += 4 {
		if [3]uint8(keyed.Pix[i:]) == [3]uint8{file.Key.R, file.Key.G, file.Key.B} {
			keyed.Pix[i+3] = 0
		}
	}
	return keyed, nil
}
