package solve

import (
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/world"
)

const (
	left, right = world.Left | world.Run, world.Right | world.Run
	// walking are the keys of running, jumping and climbing.
	walking = left | right | world.Up | world.Down | world.Jump
	// longHold is the seconds for which a hero's own action is held, in case it charges.
	longHold = 3
)

var (
	onFoot = []world.Input{right, left, 0, right | world.Jump, left | world.Jump, world.Jump}
	upDown = []world.Input{world.Up, world.Down, world.Down | world.Jump}
	// slanted are rare, unless the hero's own rules ask about up or down.
	slanted = []world.Input{
		right | world.Up, left | world.Up, right | world.Up | world.Jump, left | world.Up | world.Jump, world.Up | world.Jump,
		right | world.Down, left | world.Down, right | world.Down | world.Jump, left | world.Down | world.Jump,
	}
	// companions are what an action is tried with, if no skill says.
	companions = []world.Input{0, right, left, world.Jump, right | world.Jump, left | world.Jump, world.Up, world.Down}
)

// keys are what a level's content tells of the actions, before any skill is looked at.
type keys struct {
	// extra are those besides walking that can make a difference. Of them, loose are those that no skill has tries for.
	extra, loose world.Input
	// own are all that a hero's own rules ask about.
	own world.Input
}

func (k *keys) add(level *content.Level, w *world.World) {
	var declared world.Input
	for _, skill := range level.Library.Registry.Skills {
		if len(skill.Tries) > 0 {
			declared |= skill.Action.Input(w)
		}
	}
	asked, extra := level.AskedActions()&^walking, level.ExtraActions()
	k.extra |= asked | extra
	k.loose |= asked | extra&^declared
	k.own |= level.PlayersActions()
}

// try is a [components.Try], with all that it holds.
type try struct {
	components.Try
	held world.Input
}

// repertoire is what to try from one state.
type repertoire struct {
	// usual are picked more often than rare.
	usual []world.Input
	rare  []try
	// declared are those of the skills.
	declared []try
}

// fill asks the players what they can do now, as that may have been given on the way.
func (r *repertoire) fill(w *world.World, k keys) {
	r.usual, r.rare, r.declared = append(r.usual[:0], onFoot...), r.rare[:0], r.declared[:0]
	for e := range components.Players(w) {
		r.declare(w, components.Steered(w, e))
	}
	spare := actions.Basic &^ walking &^ k.loose
	for _, t := range r.declared {
		spare &^= t.held
		if !t.Rare {
			r.add(t.held)
		}
		if t.Rare || t.Seconds > 0 {
			r.rare = append(r.rare, t)
		}
	}
	for e := range components.Players(w) {
		for _, held := range upDown {
			r.add(held.For(e.Body))
		}
	}
	for _, action := range actions.Each(k.loose) {
		for _, companion := range companions {
			r.add(action | companion)
		}
	}
	for _, held := range slanted {
		if held.Has(k.own & (world.Up | world.Down)) {
			r.add(held)
		} else {
			r.rare = append(r.rare, try{held: held})
		}
	}
	for _, action := range actions.Each(k.own &^ (left | right)) {
		for _, way := range [...]world.Input{0, right, left} {
			r.rare = append(r.rare, try{components.Try{Seconds: longHold}, action | way})
		}
	}
	r.rare = append(r.rare, try{held: world.Right}, try{held: world.Left})
	if spare != 0 { // a plugin may read a button, and declare nothing
		r.rare = append(r.rare, try{held: spare | world.Right}, try{held: spare | world.Left})
	}
}

func (r *repertoire) add(holds ...world.Input) {
	for _, held := range holds {
		if !slices.Contains(r.usual, held) {
			r.usual = append(r.usual, held)
		}
	}
}

func (r *repertoire) declare(w *world.World, e *world.Entity) {
	for skill := range components.Skills(e) {
		for _, t := range skill.Tries {
			one := try{t, t.With.For(e.Body) | skill.Action.Input(w)}
			if slices.Contains(r.declared, one) {
				continue
			}
			r.declared = append(r.declared, one)
			if one.held.Has(world.Right) {
				r.declared = append(r.declared, try{t, one.held&^world.Right | world.Left})
			}
		}
	}
}

// telling returns the keys of a hold that may matter to the next: the jump, and the actions that aren't basic.
func (k *keys) telling(held world.Input) world.Input {
	return held & (world.Jump | k.extra | k.own&(world.Up|world.Down))
}
