package brain

import (
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/upside"
	"github.com/ledge-engine/ledge/world"
)

// latest returns what e has become in this tick, or else e. Words act on that, so that nothing after become is lost.
func latest(e *world.Entity) *world.Entity {
	if e == nil || !e.Body.Off {
		return e
	}
	return engine.World.Latest(e)
}

func find(w *world.World, id world.ID) *world.Entity { return latest(w.Find(id)) }

type become struct {
	Archetype string `yaml:"archetype" required:"true" ref:"archetype" doc:"What it becomes. A player can become only another kind of player."`
	Who       Who    `yaml:"who" default:"self" doc:"Who changes."`
}

func (b *become) Do(c Context) {
	playable := components.Player.In(c.World.Level().Archetypes[b.Archetype]) != nil
	for e := range b.Who.All(c) {
		if components.Player.GetEvenOff(e) != nil && !playable {
			c.warn("can't turn a player into %s, which has no Player", b.Archetype)
			continue
		}
		release(c.World, e)
		turnInto(c.World, latest(e), b.Archetype)
	}
}

func turnInto(w *world.World, e *world.Entity, archetype string) {
	if motor := components.Motor.Get(e); motor != nil {
		motor.EndMove(w, e) // or the new form would keep a dash's speed
	}
	player := components.Player.GetEvenOff(e) != nil
	var own belongings
	if player {
		own = belongingsOf(w, e)
	}
	was, rider := *e.Body, components.RiderOf(w, e)
	next := w.Become(e, archetype)
	if next == nil {
		return
	}
	upside.Like(w, next, e, upside.Usual(w, e) != next.Body.UpsideDown)
	if was.UpsideDown || next.Body.UpsideDown {
		next.Body.Teleport(next.Body.PosAt(&was))
		w.Grid().Settle(next.Body)
		next.Home.Y, next.Body.Vel = e.Home.Y+next.Body.PosAt(&was).Y-was.Pos.Y, was.Vel
	}
	e.Body.Off = true // so that it does no more in this tick, and is in nothing's way
	if player {
		own.handTo(w, next)
		goOnPlaying(w, e, next)
		if next.Body.Off = was.Off; was.Off {
			components.Play(w, next, "hit")
		}
	}
	if rider != nil && next.Has(components.Mount) {
		components.Attached.Add(w, next, *components.Attached.Get(e))
	}
	feet, pos := next.Body.Feet(), next.Body.Pos
	if stayLow(next, was.Size.Y); ducked(next) != nil {
		next.Body.Pos = next.Body.PosFor(feet)
		next.Body.Prev = next.Body.Prev.Add(next.Body.Pos.Sub(pos))
	}
	fitIn(w, next, &was)
	if !was.Standing() && (components.Falls(e) || e.Has(components.Patrol) || next.Has(components.Patrol)) {
		components.Drop(next)
	}
}

// belongings are what has been given to a player and taken from them, and what carries them.
type belongings struct {
	grants []grant
	lost   []world.AnyComponent
	hold   *components.AttachedData
}

func belongingsOf(w *world.World, e *world.Entity) belongings {
	all := *grants.Get(w)
	start, end := grantsOf(all, e.ID)
	own := belongings{hold: coming(w, e, components.Attached)}
	own.grants = slices.DeleteFunc(slices.Clone(all[start:end]), func(g grant) bool { return g.made != e.Prefab() })
	for component := range e.Components() {
		given := func(g grant) bool { return g.patch != nil && engine.World.Given(g.patch, component).IsValid() }
		// What is off because its gift has run out isn't lost to a form that has one of its own.
		if !engine.World.WillHave(w, e, component) && (engine.World.MadeWith(e, component) || slices.ContainsFunc(own.grants, given)) {
			own.lost = append(own.lost, component)
		}
	}
	return own
}

func (own belongings) handTo(w *world.World, next *world.Entity) {
	for _, g := range own.grants {
		g.made = next.Prefab()
		note(w, g)
		if g.patch != nil {
			g.patch.Apply(w, next)
			renew(w, next, g.patch)
		} else {
			w.Enable(next, g.taken, false)
		}
	}
	for _, component := range own.lost {
		w.Enable(next, component, false)
	}
	if own.hold != nil {
		components.Attached.Add(w, next, *own.hold)
	}
	engine.World.Ready(w, next)
}

// goOnPlaying gives a player's new form their score, their checkpoint, their wounds and what they have used up.
func goOnPlaying(w *world.World, old, next *world.Entity) {
	had := map[world.AnyComponent]reflect.Value{}
	for component, value := range old.Components() {
		had[component] = value
	}
	for component, value := range next.Components() {
		switch value.Addr().Interface().(type) {
		case *world.VariablesData: // Become has handed them over
		case components.Resetter, components.Refiller, *components.PlayerData, *components.ShieldData, *components.LifetimeData:
			if from, ok := had[component]; ok && (old.Has(component) || !next.Has(component)) {
				copyState(value, from)
			}
		}
	}
	was, life := components.Life.GetEvenOff(old), components.Life.GetEvenOff(next)
	// The assist, and not the old form's own setting or a gift.
	life.Invincible = life.Invincible || was.Invincible && !components.Life.In(old.Prefab()).Invincible
	if was.Health <= 0 {
		return
	}
	wounds := was.MaxHealth - was.Health + was.Owed
	life.Health, life.Owed = max(life.MaxHealth-wounds, 1), max(wounds-life.MaxHealth+1, 0)
	if was.HurtAt > 0 && w.Tick()-was.HurtAt <= 1 {
		life.Owed = 0 // a blow that costs a form is paid for by that
	}
}

// copyState gives a component another's state, and leaves it its settings.
func copyState(to, from reflect.Value) {
	own := reflect.New(to.Type()).Elem()
	own.Set(to)
	to.Set(from)
	for field, value := range own.Fields() {
		if field.Tag.Get("yaml") != "" {
			to.FieldByIndex(field.Index).Set(value)
		}
	}
	if preparer, ok := to.Addr().Interface().(world.Preparer); ok {
		_ = preparer.Prepare() // the settings were checked at load
	}
}
