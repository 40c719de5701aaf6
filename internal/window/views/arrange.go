package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/order"
)

// piece is a layer, a HUD item, a menu item or a screen.
type piece[T any] struct {
	order.Place
	plugin string
	value  T
	// own marks Ledge's. One that is gone was replaced or removed, and stays for others to be placed by.
	own, gone bool
}

func place(name, before, after, replaces string) order.Place {
	return order.Place{Name: name, Before: before, After: after, Replaces: replaces}
}

// list is the pieces of one kind.
type list[T any] struct {
	kind   string
	pieces []*piece[T]
}

// checker gathers the mistakes in a game's plugins.
type checker struct {
	errs []error
	// gone leads from each name, of any kind, to its piece's flag.
	gone map[string]*bool
}

func (c *checker) refuse(plugin, format string, args ...any) {
	c.errs = append(c.errs, fmt.Errorf("%s: %s", strings.TrimSpace("view "+plugin), fmt.Sprintf(format, args...)))
}

// add takes a piece. missing names a field that it needs and lacks, if there is one.
func (l *list[T]) add(c *checker, p piece[T], missing string) {
	if p.Name == p.Replaces {
		p.Name = ""
	}
	switch {
	case p.Label() == "":
		c.refuse(p.plugin, "a %s has no Name; give it one", l.kind)
	case c.gone[p.Name] != nil:
		c.refuse(p.plugin, "the name %q is already taken; choose another, or say Replaces: %[1]q", p.Name)
	case strings.HasPrefix(p.Name, "ledge:") && !p.own:
		c.refuse(p.plugin, "the name %q is kept for Ledge; leave out \"ledge:\"", p.Name)
	case missing != "":
		c.refuse(p.plugin, "the %s %q has no %s; give it one", l.kind, p.Label(), missing)
	default:
		l.pieces = append(l.pieces, &p)
		if p.Name != "" {
			c.gone[p.Name] = &p.gone
		}
	}
}

func (l *list[T]) index(name string) int {
	return slices.IndexFunc(l.pieces, func(p *piece[T]) bool { return p.Name == name })
}

func (l *list[T]) arrange(c *checker) {
	refuse := func(p *piece[T], err error) { c.refuse(p.plugin, "%v", err) }
	placed := order.Arrange(l.kind, l.pieces, func(p *piece[T]) order.Place { return p.Place }, refuse)
	l.pieces = nil
	for _, p := range placed {
		p.Piece.gone = p.Replaced
		l.pieces = append(l.pieces, p.Piece)
	}
}

// Unknown is the error for a name that isn't one of those known.
func Unknown(kind, name string, known []string) error {
	return fmt.Errorf("there is no %s %q; %s", kind, name, diag.Suggest(name, known))
}
