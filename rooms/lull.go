package rooms

import (
	"reflect"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// lull turns off the Brain and the Rules of a borrowed thing if they speak of the rest of its room, which isn't there.
// A gate would otherwise find its boss gone, and open.
func (s *stray) lull(w *world.World, e *world.Entity) {
	s.BrainLulled, s.RulesLulled = looksAbout(brain.Brain.Get(e)), looksAbout(brain.Rules.Get(e))
	// An enemy that stays put can be touched from the next room, but doesn't attack from out of sight.
	s.BrainLulled = s.BrainLulled || e.Has(brain.Brain) && e.Has(components.Stompable) && e.Body.Layer&physics.Enemies != 0
	if s.BrainLulled {
		w.Enable(e, brain.Brain, false)
	}
	if s.RulesLulled {
		w.Enable(e, brain.Rules, false)
	}
}

// rouse undoes every lull.
func rouse(w *world.World) {
	for i := range *strays.Get(w) {
		s := &(*strays.Get(w))[i]
		if e := w.Find(s.ID); e != nil && s.BrainLulled {
			w.Enable(e, brain.Brain, true)
		}
		if e := w.Find(s.ID); e != nil && s.RulesLulled {
			w.Enable(e, brain.Rules, true)
		}
		s.BrainLulled, s.RulesLulled = false, false
	}
	engine.World.Flush(w)
}

// looksAbout reports whether any word in some settings has a signal, or names others however far away they are.
func looksAbout[T any](settings *T) bool {
	for word := range engine.Words(settings) {
		_, touches := word.Interface().(brain.Feeler)
		if _, strikes := word.Interface().(interface{ Struck() }); touches || strikes || reflect.Indirect(word).Kind() != reflect.Struct {
			continue
		}
		for field, value := range reflect.Indirect(word).Fields() {
			if !field.IsExported() {
				continue
			}
			who, _ := value.Interface().(brain.Who)
			distant := who != brain.Who{} && who.Within == 0 && !slices.Contains(engine.Pronouns, who.Is)
			if ref := field.Tag.Get("ref"); distant || ref == "heard" || ref == "sent" {
				return true
			}
		}
	}
	return false
}
