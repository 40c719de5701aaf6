package trace

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/world"
)

// Options says what to print of a run.
type Options struct {
	// EveryTick prints a line after each tick, and not only after the last.
	EveryTick bool
	// Entities, unless empty, are the only ones that are printed, with their events. A name also stands for those
	// that are spawned under it, as pellet does for pellet#31.
	Entities []string
	// EventsOnly leaves out the state, and the ticks with no events. The one line of a run then has all its events.
	EventsOnly bool
}

// Printer prints one run.
type Printer struct {
	options Options
	out     io.Writer
	// known are the names at the start, and seen those of options.Entities that an entity has had.
	known []string
	seen  map[string]bool
	// gathered counts the events on the one line of a run, which is written as they come.
	gathered int
}

// NewPrinter starts on a world before its first tick.
func NewPrinter(out io.Writer, w *world.World, options Options) *Printer {
	p := &Printer{options: options, out: out, seen: map[string]bool{}}
	for _, e := range w.Entities() {
		p.known = append(p.known, e.Name())
	}
	p.look(w)
	return p
}

// Tick is to be called after each tick.
func (p *Printer) Tick(w *world.World) error {
	p.look(w)
	switch {
	case p.options.EveryTick && p.options.EventsOnly:
		return p.writeEvents(w)
	case p.options.EveryTick:
		return p.writeState(w)
	case p.options.EventsOnly:
		return p.gatherEvents(w)
	}
	return nil
}

// End is to be called after the last tick. It fails if a name was never any entity's.
func (p *Printer) End(w *world.World) (err error) {
	switch {
	case p.options.EveryTick:
	case !p.options.EventsOnly:
		err = p.writeState(w)
	case p.gathered == 0:
		_, err = fmt.Fprintf(p.out, `{"events":[],"tick":%d}`+"\n", w.Tick())
	default:
		_, err = fmt.Fprintf(p.out, `],"tick":%d}`+"\n", w.Tick())
	}
	for _, name := range p.options.Entities {
		if err == nil && !p.seen[name] {
			err = fmt.Errorf("no entity was called %.80q in this run; %s", name, diag.Suggest(name, p.known))
		}
	}
	return err
}

// look notes which of the names are in use, until all have been.
func (p *Printer) look(w *world.World) {
	for _, name := range p.options.Entities {
		if !p.seen[name] {
			p.seen[name] = slices.ContainsFunc(w.Entities(), func(e *world.Entity) bool { return isCalled(e, name) })
		}
	}
}

func isCalled(e *world.Entity, name string) bool {
	base, _, _ := strings.Cut(e.Name(), "#")
	return e.Name() == name || base == name
}

func (p *Printer) wants(e *world.Entity) bool {
	names := p.options.Entities
	return len(names) == 0 || e != nil && slices.ContainsFunc(names, func(name string) bool { return isCalled(e, name) })
}

func (p *Printer) writeEvents(w *world.World) error {
	events := p.eventsOf(w)
	if len(events) == 0 {
		return nil
	}
	return json.NewEncoder(p.out).Encode(struct {
		Tick   int     `json:"tick"`
		Events []event `json:"events"`
	}{w.Tick(), events})
}

func (p *Printer) gatherEvents(w *world.World) error {
	for _, e := range p.eventsOf(w) {
		text, err := json.Marshal(e)
		if err != nil {
			return err
		}
		before := ","
		if p.gathered == 0 {
			before = `{"events":[`
		}
		p.gathered++
		if _, err := fmt.Fprintf(p.out, `%s{"tick":%d,%s`, before, w.Tick(), text[1:]); err != nil {
			return err
		}
	}
	return nil
}
