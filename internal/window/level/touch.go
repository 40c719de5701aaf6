package level

import (
	"image"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/window/camera"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/display"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/touch"
	"github.com/ledge-engine/ledge/world"
)

// TouchOffer returns the on-screen controls to show now.
func (p *Screen) TouchOffer() touch.Offer {
	if p.Mapper.Pointing != controls.Finger {
		return touch.Offer{}
	}
	const around = 20
	offer := touch.Offer{Size: p.Settings.TouchSize}
	for _, a := range p.touchActions() {
		offer.Actions = append(offer.Actions, touch.Control{Action: a, Label: p.Settings.Bindings.TouchLabel(a)})
	}
	if player := p.touched(); player != nil {
		box := player.Body.Box()
		pixels := image.Rectangle{Min: camera.Pixel(box.Min), Max: camera.Pixel(box.Max)}.Canon().Sub(p.Scene.View().Min)
		offer.Hero = image.Rectangle{Min: display.Point(pixels.Min), Max: display.Point(pixels.Max)}.Inset(-around)
	}
	return offer
}

// touchActions are those that can do something: the player has the ability, or the level's content asks for them.
func (p *Screen) touchActions() (shown []controls.Action) {
	usable := p.Offered
	for _, skill := range p.Level.Library.Registry.Skills {
		usable &^= skill.Action.Input(p.shown)
	}
	if p.askedIn != p.Level {
		p.askedIn, p.asked = p.Level, p.Level.AskedActions()
	}
	usable |= p.asked | world.Jump
	if player := p.touched(); player != nil {
		for skill := range components.Skills(components.Steered(p.shown, player)) {
			usable |= skill.Action.Input(p.shown)
		}
	}
	if p.Views.Has(shell.PauseName) {
		shown = append(shown, controls.Pause)
	}
	if p.canRewind() {
		shown = append(shown, controls.Rewind)
	}
	for _, a := range p.Settings.Bindings.Offered() {
		if a >= controls.Jump && a < controls.Restart && usable.Has(1<<a) {
			shown = append(shown, a)
		}
	}
	return shown
}

// touched returns the player whom the on-screen controls move, or nil.
func (p *Screen) touched() *world.Entity {
	player, _ := components.PlayerIn(p.shown, p.SlotOf(p.Roster.First()))
	return player
}
