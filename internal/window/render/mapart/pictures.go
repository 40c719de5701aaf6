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

func (p *Painter) loadPictures() error {
	var problems diag.List
	sheets := map[maps.Image]*ebiten.Image{}
	p.pictures = make([]*ebiten.Image, len(p.art.Tiles))
	for i, tile := range p.art.Tiles {
		if tile.Fill.A > 0 {
			dot := image.NewNRGBA(image.Rect(0, 0, 1, 1))
			dot.SetNRGBA(0, 0, tile.Fill)
			p.pictures[i] = p.keep(ebiten.NewImageFromImage(dot))
		}
		if tile.Image.Path == "" {
			continue
		}
		if _, tried := sheets[tile.Image]; !tried {
			sheet, err := p.load(tile.Image)
			problems.Add(diag.Pos{File: tile.Image.Path}, err)
			sheets[tile.Image] = sheet
		}
		if sheet := sheets[tile.Image]; sheet != nil && tile.Rect.Overlaps(sheet.Bounds()) {
			p.pictures[i], _ = sheet.SubImage(tile.Rect).(*ebiten.Image)
		}
	}
	return problems.Err()
}

func (p *Painter) load(file maps.Image) (*ebiten.Image, error) {
	pixels, err := p.decode(file)
	if err != nil {
		return nil, err
	}
	sheet, err := texture.New(pixels)
	if err != nil {
		return nil, err
	}
	return p.keep(sheet), nil
}

// keep notes a texture for Close to free.
func (p *Painter) keep(img *ebiten.Image) *ebiten.Image {
	p.textures = append(p.textures, img)
	return img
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
