package views

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// place is a piece's name, and where it asks to go.
type place struct {
	plugin, name            string
	before, after, replaces string
}

func (p place) anchor() string { return cmp.Or(p.before, p.after, p.replaces) }

// piece is a layer, a HUD item, a menu item or a screen.
type piece[T any] struct {
	place
	value T
	// own marks Ledge's. One that is gone was replaced or removed, and stays for others to be placed by.
	own, gone bool
}

// list is the pieces of one kind.
type list[T any] struct {
	kind            string
	placed, waiting []*piece[T]
}

// checker gathers the mistakes in a game's plugins.
type checker struct {
	errs []error
	// gone leads from each name, of any kind, to its piece's flag.
	gone  map[string]*bool
	names []string
}

func (c *checker) refuse(plugin, format string, args ...any) {
	c.errs = append(c.errs, fmt.Errorf("%s: %s", strings.TrimSpace("view "+plugin), fmt.Sprintf(format, args...)))
}

// add takes a piece. missing names a field that it needs and lacks, if there is one.
func (l *list[T]) add(c *checker, p *piece[T], missing string) {
	if p.name == p.replaces {
		p.name = ""
	}
	label := cmp.Or(p.name, p.replaces)
	switch {
	case label == "":
		c.refuse(p.plugin, "a %s has no Name; give it one", l.kind)
	case c.gone[p.name] != nil:
		c.refuse(p.plugin, "the name %q is already taken; choose another, or say Replaces: %[1]q", p.name)
	case strings.HasPrefix(p.name, "ledge:") && !p.own:
		c.refuse(p.plugin, "the name %q is kept for Ledge; leave out \"ledge:\"", p.name)
	case len(p.before+p.after+p.replaces) > len(p.anchor()):
		c.refuse(p.plugin, "the %s %q has more than one of Before, After and Replaces; keep one", l.kind, label)
	case missing != "":
		c.refuse(p.plugin, "the %s %q has no %s; give it one", l.kind, label, missing)
	default:
		l.waiting = append(l.waiting, p)
		if p.name != "" {
			c.gone[p.name], c.names = &p.gone, append(c.names, p.name)
		}
	}
}

func (l *list[T]) index(name string) int {
	return slices.IndexFunc(l.placed, func(p *piece[T]) bool { return p.name == name })
}

// arrange places what is waiting. A piece may name one that is listed after it.
func (l *list[T]) arrange(c *checker) {
	for {
		next := slices.IndexFunc(l.waiting, func(p *piece[T]) bool { return p.anchor() == "" || l.index(p.anchor()) >= 0 })
		if next < 0 {
			break
		}
		l.insert(c, l.waiting[next])
		l.waiting = slices.Delete(l.waiting, next, next+1)
	}
	var known []string
	for _, p := range l.placed {
		known = append(known, p.name)
	}
	for _, p := range l.waiting {
		if slices.ContainsFunc(l.waiting, func(other *piece[T]) bool { return other.name == p.anchor() }) {
			c.refuse(p.plugin, "the %s %q is placed by %q, which has no place itself; place it by another", l.kind, p.name, p.anchor())
		} else {
			c.refuse(p.plugin, "%v", Unknown(l.kind, p.anchor(), known))
		}
	}
}

func (l *list[T]) insert(c *checker, p *piece[T]) {
	if p.anchor() == "" {
		l.placed = append(l.placed, p)
		return
	}
	at := l.index(p.anchor())
	switch {
	case p.replaces != "":
		if l.placed[at].gone {
			c.refuse(p.plugin, "the %s %q is replaced twice; keep one", l.kind, p.replaces)
		}
		l.placed[at].gone = true
		at++
	case p.after != "":
		for i := at; i < len(l.placed); i++ {
			if i == at || l.placed[i].after == p.after || l.placed[i].replaces == p.after {
				at = i
			}
		}
		at++
	}
	l.placed = slices.Insert(l.placed, at, p)
}

// Unknown is the error for a name that isn't one of those known, which it lists.
func Unknown(kind, name string, known []string) error {
	known = slices.DeleteFunc(slices.Clone(known), func(name string) bool { return name == "" })
	return fmt.Errorf("there is no %s %q; use one of: %s", kind, name, strings.Join(known, ", "))
}
