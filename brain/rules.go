package brain

import (
	"cmp"
	"fmt"
	"math/bits"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// Rules is the component that holds rules: conditions with actions, and no states.
var Rules = world.NewComponent[RulesData]("Rules",
	"A list of conditions, each with what to do. It has a Brain's words, and needs no states.").Routine()

// MaxRules is how many rules an entity can have.
const MaxRules = 32

// RulesData is the struct of [Rules].
type RulesData struct {
	List []Rule `yaml:"list" short:"true" inherit:"add" doc:"The rules, tried in order on every tick. An heir's come after those that it inherits."`

	wants *wants `hash:"-"`
	// holding and spent have a bit for each rule: whether it held in the last tick, and whether it will never fire again.
	holding uint32 `keep:"true"`
	spent   uint32 `keep:"true"`
	// first tells the list that those are for, unless it is the archetype's. own are the archetype's meanwhile.
	first *Rule `shared:"true"`
	own   struct{ holding, spent uint32 }
	// born is the tick in which the entity appeared. fired is, for each rule, how long after that it last fired.
	born  int
	mind  Data
	fired [MaxRules]int32
}

// Rule is a condition, and what to do about it.
type Rule struct {
	When  Condition `yaml:"when" doc:"Fires the rule when it begins to hold, and each time that a touch, event, signal or press makes it. With no when or while, the rule fires once, at the start."`
	While Condition `yaml:"while" doc:"In place of when: fires the rule on every tick in which it holds, for each party."`
	Do    []Action  `yaml:"do" doc:"What firing does."`
	Else  []Action  `yaml:"else" doc:"Actions done once, when the condition stops holding."`
	Once  bool      `yaml:"once" doc:"After it has fired, it never does again."`
}

// Prepare implements [world.Preparer].
func (r *Rule) Prepare() error {
	if r.When != nil && r.While != nil {
		return world.BadSetting{Path: []string{"while"},
			Problem: "this rule has both when and while; keep one, and join conditions with all"}
	}
	return nil
}

// Prepare implements [world.Preparer].
func (r *RulesData) Prepare() error {
	r.wants = new(wantsOf(r))
	for i, rule := range r.List {
		for word := range engine.Words(&rule.Do) {
			if _, claims := word.Interface().(*claim); claims {
				r.wants.early |= 1 << i
			}
		}
		when := testOf(withRoom(cmp.Or(rule.When, rule.While), rule.Do))
		if r.wants.whens = append(r.wants.whens, when); when.needs.event {
			r.wants.onEvents |= 1 << i
		}
		if when.needs.touch {
			r.wants.onTouches |= 1 << i
		}
	}
	r.wants.late = (1<<min(len(r.List), MaxRules) - 1) &^ r.wants.early
	if len(r.List) > MaxRules {
		problem := fmt.Sprintf("this is past the limit of %d rules for one entity; move some to a part", MaxRules)
		return world.BadSetting{Path: []string{"list", strconv.Itoa(MaxRules)}, Problem: problem}
	}
	return nil
}

func (r *RulesData) prepared() bool { return r.wants != nil && len(r.wants.whens) == len(r.List) }

// adopt follows a gift of rules, or its end. The new ones start afresh, and the archetype's go on from where they were.
func (r *RulesData) adopt(archetype *RulesData) {
	var first *Rule
	if len(r.List) > 0 && (archetype == nil || len(archetype.List) == 0 || &r.List[0] != &archetype.List[0]) {
		first = &r.List[0]
	}
	switch {
	case first == r.first:
	case first == nil:
		r.holding, r.spent = r.own.holding, r.own.spent
	case r.first == nil:
		r.own.holding, r.own.spent = r.holding, r.spent
		fallthrough
	default:
		r.holding, r.spent = 0, 0
	}
	r.first = first
}

// Status reports whether the condition of the rule at an index held in the last tick, and whether the rule has fired
// its once.
func (r *RulesData) Status(i int) (holds, spent bool) { return r.holding>>i&1 != 0, r.spent>>i&1 != 0 }

// Start implements [world.Starter].
func (r *RulesData) Start(w *world.World, _ *world.Entity) { r.born = w.Tick() }

// Switched implements [world.Switcher]. While the rules are off, their clocks stand still.
func (r *RulesData) Switched(w *world.World, _ *world.Entity, _ bool) { r.born = w.Tick() - r.born }

// runRules is the system that runs all [Rules], in ID order. Each rule is tried once in a tick, and what one rule does
// reaches another's events and signals only in the next, so no loop among them can hang.
func runRules(w *world.World) {
	endGrants(w)
	resumeGrowth(w)
	runClocks(w)
	t := trials.Get(w)
	t.begin(w, listen(w), true)
	c := t.context(w)
	Rules.Each(w, func(e *world.Entity, rules *RulesData) {
		if !rules.prepared() {
			_ = rules.Prepare() // Go code has made them
		}
		if due := rules.due(w, t, e, rules.wants.late); due != 0 {
			if first := rules.next(w, t, e, due); first < MaxRules {
				c.turnTo(e, &rules.mind)
				rules.run(&c, first, rules.wants.late)
			}
		}
		if rules.mind.jumping {
			c.turnTo(e, &rules.mind)
			holdJump(c)
		}
	})
	repayDue(w) // for the dead, who may respawn before the next runBrains
}

// runClaims is the system that runs the rules which claim an action, between intent and the Motor. They answer the
// last tick's events, as a Brain does.
func runClaims(w *world.World) {
	renewClaims(w)
	t := trials.Get(w)
	t.notices, t.inRule = *past.Get(w), true // runBrains has listed the players
	t.directory.stir()
	Rules.Each(w, func(e *world.Entity, rules *RulesData) {
		if rules.wants != nil && rules.wants.early != 0 && rules.prepared() {
			c := t.context(w)
			c.turnTo(e, &rules.mind)
			rules.run(&c, rules.next(w, t, e, rules.due(w, t, e, rules.wants.early)), rules.wants.early)
		}
	})
}

// run tries the rules that have a bit in which, from the first that may do anything.
func (r *RulesData) run(c *Context, first int, which uint32) {
	for i, list := first, r.first; i < MaxRules; {
		r.try(c, i)
		later := which &^ (2<<(i%MaxRules) - 1)
		if later == 0 || r.first != list || !r.prepared() { // an action may have replaced the list
			break
		}
		i = r.next(c.World, c.trial, c.Entity, r.due(c.World, c.trial, c.Entity, later&(r.wants.early|r.wants.late)))
	}
	r.mind.Since = 0
}

// due returns the bits of some rules, less those that are spent, or that wait for an event or a touch when e has none.
func (r *RulesData) due(w *world.World, t *trial, e *world.Entity, which uint32) (due uint32) {
	inlineOuter(func() {
		if due = which &^ r.spent; len(t.notices) == 0 {
			due &^= r.wants.onEvents &^ r.holding
		}
		if waiting := r.wants.onTouches &^ r.holding; due&waiting != 0 && !isTouched(w, e) {
			due &^= waiting
		}
	})
	return due
}

// next returns the first of the rules that are due which may do anything now, or else MaxRules.
func (r *RulesData) next(w *world.World, t *trial, e *world.Entity, due uint32) int {
	for ; due != 0; due &= due - 1 {
		i := bits.TrailingZeros32(due)
		switch test, held := &r.wants.whens[i], r.holding>>i&1 != 0; {
		case test.plain && r.List[i].While == nil:
			if test.isSo(w, e) != held {
				return i
			}
		case held || !t.lacks(w, e, test, r.since(i)):
			return i
		}
	}
	return MaxRules
}

// since returns the tick after a rule last fired.
func (r *RulesData) since(i int) int { return r.born + int(r.fired[i]) + 1 }

func (r *RulesData) try(c *Context, i int) {
	rule, bit, t := &r.List[i], uint32(1)<<i, c.trial
	was, fired, list := r.holding&bit != 0, false, r.first
	since := r.since(i)
	r.mind.Since = since
	holds := c.search(r.wants.whens[i].when, found{}, func() bool {
		begins := t.fresh || !was && !fired
		// The dead answer only what has just happened, such as their death.
		if (begins || rule.While != nil) && (t.fresh || components.Alive(c.Entity)) {
			t.once = rule.Once
			r.act(*c, rule.Do, begins)
			r.mind.Since, fired, t.once = since, true, false
		}
		// A state begins once, however many parties it holds for.
		return (!fired || !rule.Once) && (t.fresh || rule.While != nil || r.wants.forks)
	})
	if r.first != list {
		if list == nil {
			r.own.holding |= bit // it has fired, and its own list is now put aside
			if rule.Once {
				r.own.spent |= bit
			}
		}
		return
	}
	if fired && rule.While == nil {
		r.fired[i] = int32(c.World.Tick() - r.born)
	}
	if fired && rule.Once {
		r.spent |= bit
	}
	was = r.holding&bit != 0 // an action may have released it
	if holds == was {
		return
	}
	r.holding ^= bit
	if was {
		t.found = found{}
		r.act(*c, rule.Else, true)
	}
}

func (r *RulesData) act(c Context, actions []Action, entering bool) {
	if other := c.trial.other; other != nil {
		r.mind.Other = other.ID
	}
	c.mindParty()
	r.mind.Since = c.World.Tick()
	if !entering {
		r.mind.Since--
	}
	do(c, actions)
}
