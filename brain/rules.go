package brain

import (
	"fmt"
	"strconv"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

// Rules is the component that holds rules: conditions with actions, and no states.
var Rules = world.NewComponent[RulesData]("Rules", "A list of conditions, each with what to do. It has a Brain's words, and needs no states.").Routine()

// MaxRules is how many rules an entity can have.
const MaxRules = 32

// RulesData is the struct of [Rules].
type RulesData struct {
	List []Rule `yaml:"list" short:"true" inherit:"add" doc:"The rules, tried in order on every tick. An heir's come after those that it inherits."`

	wants *wants `hash:"-"`
	// holding and spent have a bit for each rule: whether it held in the last tick, and whether it will never fire again.
	holding uint32 `keep:"true"`
	spent   uint32 `keep:"true"`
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
		return world.BadSetting{Path: []string{"while"}, Problem: "this rule has both when and while; keep one, and join conditions with all"}
	}
	return nil
}

// Prepare implements [world.Preparer].
func (r *RulesData) Prepare() error {
	if len(r.List) > MaxRules {
		problem := fmt.Sprintf("this is past the limit of %d rules for one entity; move some to a part", MaxRules)
		return world.BadSetting{Path: []string{"list", strconv.Itoa(MaxRules)}, Problem: problem}
	}
	r.wants = new(wantsOf(r))
	return nil
}

// Status reports whether the condition of the rule at an index held in the last tick, and whether the rule has fired
// its once.
func (r *RulesData) Status(i int) (holds, spent bool) { return r.holding>>i&1 != 0, r.spent>>i&1 != 0 }

// Start implements [world.Starter].
func (r *RulesData) Start(w *world.World, _ *world.Entity) { r.born = w.Tick() }

// Switched implements [world.Switcher]. While the rules are off, their clocks stand still.
func (r *RulesData) Switched(w *world.World, _ *world.Entity, _ bool) { r.born = w.Tick() - r.born }

// RunRules is the system that runs all [Rules], in ID order. Each rule is tried once in a tick, and what one rule does
// reaches another's events and signals only in the next, so no loop among them can hang.
func (side) RunRules(w *world.World) {
	endGrants(w)
	resumeGrowth(w)
	t := trials.Get(w)
	t.players = livingPlayers(w, t.players[:0])
	t.notices, t.inRule = listen(w), true
	world.Each2(w, world.Body, Rules, func(e *world.Entity, body *physics.Body, rules *RulesData) {
		c := Context{World: w, Entity: e, Body: body, Brain: &rules.mind, Player: nearestTo(e, t.players), trial: t}
		for i := 0; i < len(rules.List); i++ { // an action may replace the list
			if rules.spent>>i&1 == 0 {
				rules.try(c, i)
			}
		}
		rules.mind.Since = 0
		if rules.mind.jumping {
			holdJump(c)
		}
	})
}

func (r *RulesData) try(c Context, i int) {
	rule, bit, t := &r.List[i], uint32(1)<<i, c.trial
	condition, was, fired := rule.When, r.holding&bit != 0, false
	if rule.While != nil {
		condition = rule.While
	}
	since := r.born + int(r.fired[i]) + 1
	r.mind.Since, t.tried = since, t.tried[:0]
	holds := c.search(condition, found{}, func() bool {
		begins := t.fresh || !was && !fired
		// The dead answer only what has just happened, such as their death.
		if (begins || rule.While != nil) && (t.fresh || components.Alive(c.Entity)) {
			t.once = rule.Once
			r.act(c, rule.Do, begins)
			r.mind.Since, fired, t.once = since, true, false
		}
		return !fired || !rule.Once
	})
	if fired && rule.While == nil {
		r.fired[i] = int32(c.World.Tick() - r.born)
	}
	if fired && rule.Once {
		r.spent |= bit
	}
	if holds == was {
		return
	}
	r.holding ^= bit
	if was {
		t.found = found{}
		r.act(c, rule.Else, true)
	}
}

func (r *RulesData) act(c Context, actions []Action, entering bool) {
	if other := c.trial.other; other != nil {
		r.mind.Other = other.ID
	}
	r.mind.Since = c.World.Tick()
	if !entering {
		r.mind.Since--
	}
	do(c, actions)
}
