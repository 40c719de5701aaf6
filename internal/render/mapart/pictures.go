package mapart

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/limit"
	"github.com/ledge-engine/ledge/internal/maps"
)

func (p *Painter) loadPictures() error {
	var problems []error
	sheets := map[maps.Image]*ebiten.Image{}
	p.pictures = make([]*ebiten.Image, len(p.art.Tiles))
	for i, tile := range p.art.Tiles {
		if tile.Fill.A > 0 {
			dot := image.NewNRGBA(image.Rect(0, 0, 1, 1))
			dot.SetNRGBA(0, 0, tile.Fill)
			p.pictures[i] = p.upload(dot)
		}
		if tile.Image.Path == "" {
			continue
		}
		if _, tried := sheets[tile.Image]; !tried {
			sheets[tile.Image] = nil
			if pixels, err := p.decode(tile.Image); err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", tile.Image.Path, err))
			} else {
				sheets[tile.Image] = p.upload(pixels)
			}
		}
		if sheet := sheets[tile.Image]; sheet != nil && tile.Rect.Overlaps(sheet.Bounds()) {
			p.pictures[i], _ = sheet.SubImage(tile.Rect).(*ebiten.Image)
		}
	}
	return errors.Join(problems...)
}

func (p *Painter) upload(pixels image.Image) *ebiten.Image {
	texture := ebiten.NewImageFromImage(pixels)
	p.textures = append(p.textures, texture)
	return texture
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
