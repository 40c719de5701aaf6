package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"

	"golang.org/x/image/draw"
)

// icon returns the game's own, or else a figure on a ledge.
func (r release) icon() (image.Image, error) {
	if len(r.game.Icon) > 0 {
		return png.Decode(bytes.NewReader(r.game.Icon))
	}
	icon := image.NewRGBA(image.Rect(0, 0, 8, 8))
	paint := func(area image.Rectangle, c color.RGBA) {
		draw.Draw(icon, area, image.NewUniform(c), image.Point{}, draw.Src)
	}
	paint(image.Rect(0, 5, 6, 6), color.RGBA{0x6a, 0xbe, 0x5a, 0xff})
	paint(image.Rect(0, 6, 5, 8), color.RGBA{0x7a, 0x52, 0x38, 0xff})
	paint(image.Rect(4, 1, 7, 4), color.RGBA{0xff, 0xb8, 0x4d, 0xff})
	return icon, nil
}

// scaled returns a picture in the middle of a clear square. A small one is taken for pixel art, and stays crisp as it grows.
func scaled(picture image.Image, side int) image.Image {
	const largestPixelArt = 128
	size := picture.Bounds().Size()
	longest := max(size.X, size.Y)
	var scaler draw.Scaler = draw.CatmullRom
	if longest <= min(side, largestPixelArt) {
		scaler = draw.NearestNeighbor
	}
	square, half := image.NewNRGBA(image.Rect(0, 0, side, side)), size.Mul(side/2).Div(longest)
	place := image.Rectangle{Min: half.Mul(-1), Max: half}.Add(image.Pt(side/2, side/2))
	scaler.Scale(square, place, picture, picture.Bounds(), draw.Src, nil)
	return square
}
