package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/content/actions"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// action reads one word of an input line. It is 0 after a problem.
func (p *parser) action(word string) world.Input {
	name := names.Plain(strings.ToLower(word))
	if i := slices.Index(p.known, name); i >= 0 {
		return 1 << i
	}
	if !slices.Contains(p.Actions, world.Action(name)) {
		p.problems.Errorf(p.pos, "there is no action %.40q; %s", word, diag.Suggest(word, p.known))
		return 0
	}
	advice := "run it with the game or the mod that declares it"
	if len(p.Mods) > 0 {
		advice = fmt.Sprintf("it was recorded with the mods %s; load them with --mod", strings.Join(p.Mods, ", "))
	}
	p.problems.Errorf(p.pos, "this holds the action %.40q, which nothing declares now; %s", name, advice)
	p.stop = true
	return 0
}

// translate gives recorded actions the bits that they have in w.
func (r *Recording) translate(w *world.World, recorded world.Input) world.Input {
	held := recorded & (actions.Basic | actions.Optional)
	for i, name := range r.known {
		if (recorded &^ (actions.Basic | actions.Optional)).Has(1 << i) {
			held |= world.Action(name).Input(w)
		}
	}
	return held
}
