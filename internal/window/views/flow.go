package views

import (
	"cmp"
	"slices"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/mirror"
	"github.com/ledge-engine/ledge/view"
)

// addFlow takes what a plugin has besides its pieces.
func (s *Set) addFlow(c *checker, p view.Plugin) {
	s.hooks = append(s.hooks, p)
	if p.Transition != nil {
		s.Transition = p.Transition
	}
	for _, saved := range p.Saves {
		switch k, err := public.KindOf(saved); {
		case k.Name == "":
			c.refuse(p.Name, "a saved value has no Name; give it one")
		case s.Saves(k.Name):
			c.refuse(p.Name, "two saved values are called %q; rename one", k.Name)
		case err != nil:
			c.refuse(p.Name, "%q can't be saved: %v", k.Name, err)
		default:
			s.Kinds = append(s.Kinds, k)
		}
	}
	for _, screen := range p.Screens {
		for i, name := range slices.Concat(screen.Keys, screen.Buttons) {
			control, err := controls.Spare(name, i >= len(screen.Keys))
			switch own := cmp.Or(screen.Name, screen.Replaces); {
			case err != nil:
				c.refuse(p.Name, "the screen %q can't be opened by that: %v", own, err)
			case s.Openers[control] != "":
				c.refuse(p.Name, "%s opens both %q and %q; choose another", name, s.Openers[control], own)
			default:
				s.Openers[control] = own
			}
		}
	}
}

// Saves reports whether a plugin lists a saved value of this name.
func (s *Set) Saves(name string) bool {
	return slices.ContainsFunc(s.Kinds, func(k play.Kind) bool { return k.Name == name })
}

// Tick calls the hooks for a tick of live play.
func (s *Set) Tick(session *view.Session, m *mirror.Mirror) {
	for _, p := range s.hooks {
		if p.OnTick != nil {
			p.OnTick(session, m.LastEvents())
		}
	}
}

// End calls the hooks for the end of a level, and reports whether there are any. next is the last that one gave.
func (s *Set) End(session *view.Session, end view.Ending) (next func(), heard bool) {
	for _, p := range s.hooks {
		if p.OnEnd == nil {
			continue
		}
		if own := p.OnEnd(session, end); own != nil {
			next = own
		}
		heard = true
	}
	return next, heard
}

// CanRestart reports whether every plugin lets the player restart.
func (s *Set) CanRestart(session *view.Session) bool {
	return !slices.ContainsFunc(s.hooks, func(p view.Plugin) bool { return p.CanRestart != nil && !p.CanRestart(session) })
}
