package replay

import (
	"fmt"
	"strconv"

	"github.com/ledge-engine/ledge/world"
)

// Change is a variable that is set between two ticks, as by a shop. It belongs to the tick that follows it.
type Change struct {
	Name  world.Variable
	Value int
}

// ParseChange reads a variable's name and value.
func ParseChange(name, value string) (Change, error) {
	c := Change{Name: world.Variable(name)}
	if err := c.Name.Err(); err != nil {
		return c, err
	}
	var err error
	c.Value, err = strconv.Atoi(value)
	if err != nil || c.Value < -world.MaxValue || c.Value > world.MaxValue {
		return c, fmt.Errorf("%.40q can't be the value of %s; use a whole number from %d to %d", value, name, -world.MaxValue,
			world.MaxValue)
	}
	return c, nil
}

var errTooManyVariables = fmt.Errorf("this is past the limit of %d variables; use fewer", world.MaxVariables)

// Apply makes the change, unless w can't hold it.
func (c Change) Apply(w *world.World) error {
	if err := c.Name.Err(); err != nil {
		return err
	}
	if c.Value != 0 && c.Name.Get(w) == 0 {
		held := 0
		for range w.Variables() {
			held++
		}
		if held == world.MaxVariables {
			return errTooManyVariables
		}
	}
	c.Name.Set(w, c.Value)
	return nil
}

func apply(w *world.World, changes []Change) {
	for _, c := range changes {
		_ = c.Apply(w) // one that doesn't fit shows as drift
	}
}

// ChangesBefore returns the variables that are set just before a tick.
func (r *Recording) ChangesBefore(tick int) []Change { return r.changes[tick] }

// Step runs w's next tick as it was recorded. Past the end nothing is held.
func (r *Recording) Step(w *world.World) {
	apply(w, r.ChangesBefore(w.Tick()+1))
	w.StepParty(r.Next(w))
}

// variable reads the rest of a "var" or "set" line.
func (p *parser) variable(text string) (Change, bool) {
	name, value := splitWord(text)
	c, err := ParseChange(name, value)
	if err != nil {
		p.fail(name, "%v", err)
		return c, false
	}
	p.named[c.Name] = true
	if len(p.named) > world.MaxVariables {
		p.fail(name, "%v", errTooManyVariables)
		p.stop = true
	}
	return c, !p.stop
}

func (p *parser) startWith(text string) {
	c, ok := p.variable(text)
	if !ok {
		return
	}
	if p.Variables == nil {
		p.Variables = map[world.Variable]int{}
	}
	p.Variables[c.Name] = c.Value
}

func (p *parser) set(text string) {
	if c, ok := p.variable(text); ok {
		p.changes[p.Ticks()+1] = append(p.changes[p.Ticks()+1], c)
	}
}
