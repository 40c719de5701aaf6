package texture

import (
	_ "embed"
	"image"
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/physics"
)

//go:embed blend.kage
var blendSource []byte

// blend is Ebitengine's linear filter, but for reading nothing outside a picture: a frame or a tile would otherwise take
// colour from its neighbours in the sheet.
var blend = sync.OnceValue(func() *ebiten.Shader {
	shader, err := ebiten.NewShader(blendSource)
	if err != nil {
		panic(err)
	}
	return shader
})

// Blends reports whether art is filtered at a scale. Crisp art is only when it shrinks, as it would lose its outlines.
func Blends(scale float64) bool { return display.Smooth || scale < 1 }

// Draw draws a picture with the place and tint of op.
func Draw(dst, picture *ebiten.Image, op *ebiten.DrawImageOptions, blended bool) {
	if !blended {
		dst.DrawImage(picture, op)
		return
	}
	size := picture.Bounds().Size()
	options := ebiten.DrawRectShaderOptions{GeoM: op.GeoM, ColorScale: op.ColorScale}
	options.Images[0] = picture
	dst.DrawRectShader(size.X, size.Y, blend(), &options)
}

// DrawMesh draws triangles of a picture.
func DrawMesh(dst, picture *ebiten.Image, corners []ebiten.Vertex, indices []uint32, blended bool) {
	if !blended {
		options := ebiten.DrawTrianglesOptions{ColorScaleMode: ebiten.ColorScaleModePremultipliedAlpha}
		dst.DrawTriangles32(corners, indices, picture, &options)
		return
	}
	var options ebiten.DrawTrianglesShaderOptions
	options.Images[0] = picture
	dst.DrawTrianglesShader32(corners, indices, blend(), &options)
}

var quad = []uint32{0, 1, 2, 1, 2, 3}

// Stretch fills a box of pixels with a part of a picture. Boxes that share an edge leave no seam, wherever it lies.
func Stretch(dst, picture *ebiten.Image, part image.Rectangle, to physics.Box, blended bool) {
	corner := func(x, y float64, u, v int) ebiten.Vertex {
		return ebiten.Vertex{
			DstX: float32(x), DstY: float32(y), SrcX: float32(u), SrcY: float32(v), ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
		}
	}
	corners := [...]ebiten.Vertex{
		corner(to.Min.X, to.Min.Y, part.Min.X, part.Min.Y), corner(to.Max.X, to.Min.Y, part.Max.X, part.Min.Y),
		corner(to.Min.X, to.Max.Y, part.Min.X, part.Max.Y), corner(to.Max.X, to.Max.Y, part.Max.X, part.Max.Y),
	}
	DrawMesh(dst, picture, corners[:], quad, blended)
}
