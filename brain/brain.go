// Package brain runs the state machines and rules that are written in YAML, and lets Go add words to their vocabulary.
package brain

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Brain is the component that holds a state machine.
var Brain = world.NewComponent[Data]("Brain", "A state machine: states with actions, and ordered transitions with conditions.").Routine()

// Changed is the event of a Brain entering a state.
var Changed = world.NewEvent[Change]("state_changed", "Its Brain entered a state. The kind is that state.")

// Change is the details of [Changed].
type Change struct {
	State string `json:"state"`
}

// Variant returns the state, for [world.Event.Kind].
func (c Change) Variant() string { return c.State }

// Data is the struct of [Brain].
type Data struct {
	// machine and current are derived from the settings, and from State.
	machine *machine `hash:"-"`
	current *state   `hash:"-"`

	// Since is the tick in which it entered State.
	Since int
	// Target is the point that it flies to, and Arrived whether it has got there in this state.
	Target  physics.Vec
	Arrived bool
	// NoWay is whether it has last found no way to where it should go.
	NoWay bool
	// stop counts the places of a round, and stay runs while it waits at one.
	stop int
	stay world.Timer
	// Other is the other party to the last condition that had one, and that led to a state.
	Other world.ID
	// jumping holds the jump key until the top of the jump.
	jumping bool
	// aimed is whether a dive has chosen its Target in this state.
	aimed bool
	// released is whether its counts have been taken back, as it is about to go.
	released bool
	// State is the name of the current state, and empty before the first tick. It is read-only.
	State string `keep:"true"`

	First      string           `yaml:"start" required:"true" doc:"The state that it begins in."`
	States     map[string]State `yaml:"states" required:"true" doc:"Its states, by name."`
	Interrupts []Transition     `yaml:"interrupts" doc:"Transitions that are tried first, in every state but the one that they lead to."`
}

// State is one state of a [Brain]. Entering it stops whatever the last one was doing.
type State struct {
	Enter []Action     `yaml:"enter" doc:"Actions done once, on entering."`
	Do    []Action     `yaml:"do" doc:"Actions done on every tick."`
	Next  []Transition `yaml:"next" doc:"Tried in order on every tick; the first that holds is taken."`
}

// Transition is a way out of a [State].
type Transition struct {
	When Condition `yaml:"when" doc:"Without one, it always holds."`
	To   string    `yaml:"to" required:"true" doc:"The state to enter."`
}

// machine is the compiled form of the settings. Entities share it.
type machine struct {
	start  *state
	states map[string]*state
	wants
}

type state struct {
	name      string
	enter, do []Action
	exits     []exit // the interrupts, and then its own transitions
	counts    []tally
}

type exit struct {
	test
	to *state
}

// Prepare implements [world.Preparer]: it checks the states and compiles them.
func (d *Data) Prepare() error {
	names := slices.Sorted(maps.Keys(d.States))
	states := make(map[string]*state, len(names))
	for _, name := range names {
		states[name] = &state{name: name, enter: d.States[name].Enter, do: d.States[name].Do}
	}
	var problems []error
	find := func(name string, path ...string) *state {
		if states[name] == nil {
			problem := fmt.Sprintf("this Brain has no state %q; %s", name, diag.Suggest(name, names))
			problems = append(problems, world.BadSetting{Path: path, Problem: problem})
		}
		return states[name]
	}
	compile := func(transitions []Transition, path ...string) (exits []exit) {
		for i, t := range transitions {
			to := find(t.To, slices.Concat(path, []string{strconv.Itoa(i), "to"})...)
			exits = append(exits, exit{testOf(withRoom(t.When, d.States[t.To].Enter)), to})
		}
		return exits
	}

	d.machine, d.current = &machine{start: find(d.First, "start"), states: states, wants: wantsOf(d)}, nil
	interrupts := compile(d.Interrupts, "interrupts")
	for _, name := range names {
		s := states[name]
		others := slices.DeleteFunc(slices.Clone(interrupts), func(x exit) bool { return x.to == s })
		s.exits = append(others, compile(d.States[name].Next, "states", name, "next")...)
	}
	if len(problems) > 0 {
		return errors.Join(problems...) // a misspelt name would also make its state look unreachable
	}
	d.findCounts()
	reached := reachable(d.machine.start)
	for _, name := range names {
		if !reached[states[name]] {
			problem := fmt.Sprintf("nothing leads from the start to the state %q; add a transition to it, or remove it", name)
			problems = append(problems, engine.Unused{BadSetting: world.BadSetting{Path: []string{"states", name}, Problem: problem}})
		}
	}
	return errors.Join(problems...)
}

func reachable(start *state) map[*state]bool {
	reached := map[*state]bool{start: true}
	for queue := []*state{start}; len(queue) > 0; queue = queue[1:] {
		for _, x := range queue[0].exits {
			if !reached[x.to] {
				reached[x.to] = true
				queue = append(queue, x.to)
			}
		}
	}
	return reached
}
