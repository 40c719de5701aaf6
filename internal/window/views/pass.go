package views

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/render/texture"
	"github.com/ledge-engine/ledge/view"
)

// pass is a compiled [view.Pass].
type pass struct {
	view.Pass
	shader *ebiten.Shader
	// under holds the frame so far, as an image can't be drawn on itself.
	under  *ebiten.Image
	broken bool
}

func (s *Set) addPasses(c *checker, plugin view.Plugin) {
	for _, p := range plugin.Passes {
		shader, err := ebiten.NewShader(p.Kage)
		if err != nil && len(p.Kage) > 0 {
			c.refuse(plugin.Name, "the shader of the pass %q doesn't compile: %v", cmp.Or(p.Name, p.Replaces), err)
		}
		compiled := &pass{Pass: p, shader: shader}
		at := among(place(p.Name, p.Before, p.After, p.Replaces))
		s.layers.add(c, piece[layer]{Place: at, plugin: plugin.Name, value: compiled.draw}, lacking("Kage", len(p.Kage) == 0))
	}
}

func (p *pass) draw(c Canvas) {
	if p.broken {
		return
	}
	p.under = texture.Canvas(p.under)
	options := ebiten.DrawRectShaderOptions{Blend: ebiten.BlendCopy}
	options.Images[0] = p.under
	if p.Uniforms != nil {
		options.Uniforms = p.Uniforms(c.Guest)
	}
	p.under.DrawImage(c.Guest.Screen, &ebiten.DrawImageOptions{Blend: ebiten.BlendCopy})
	defer func() {
		// Ebitengine panics at a uniform of the wrong type or length.
		if cause := recover(); cause != nil {
			p.broken = true
			c.Report(fmt.Errorf("the pass %q is turned off, as its Uniforms don't fit its shader: %v", cmp.Or(p.Name, p.Replaces), cause))
		}
	}()
	c.Guest.Screen.DrawRectShader(display.Frame.X, display.Frame.Y, p.shader, &options)
}
