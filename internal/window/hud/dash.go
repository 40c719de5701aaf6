package hud

import (
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// dashBar keeps the energy bar back until it means something to the player.
type dashBar struct {
	isNew func(level string) bool
	// met is set once a player has dashed, or has come to a sign that teaches it.
	met bool
}

func (d *dashBar) show(f *view.Frame, e *world.Entity) view.Widget {
	dash := components.Dash.Get(e)
	if dash == nil {
		return view.Widget{}
	}
	if !d.met && d.isNew(f.Level.ID) {
		d.met = dash.Energy < dash.MaxEnergy || readsOfDash(f.World(), e)
		if !d.met {
			return view.Widget{}
		}
	}
	return energy(f, e)
}

func readsOfDash(w *world.World, player *world.Entity) (reads bool) {
	components.Prompt.Each(w, func(sign *world.Entity, prompt *components.PromptData) {
		near := sign.Body.Pos.Sub(player.Body.Pos).Len() <= prompt.Range
		reads = reads || near && prompt.Needs == "dash"
	})
	return reads
}
