package replay

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/names"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/fields"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// topic is what a claim is about, as its line spells it.
type topic string

const (
	ofVariable topic = "var"
	ofEvent    topic = "event"
	ofSignal   topic = "signal"

	mostClaims = 1000
)

// claim is a line that expects a variable's last value, or how often an event or a signal comes.
type claim struct {
	topic      topic
	name, kind string
	// count is nil for once or more.
	count *int
	// whom has the variable, or is whom the event happened to, or who hears the signal. from sends that.
	whom, from party
	line       string
	pos        diag.Pos
}

// party picks out entities by a name, an archetype, a tag or a layer. The zero one is anyone.
type party struct {
	name string
	// seat, unless 0, is the number of a player.
	seat int
}

func (p party) has(e *world.Entity) bool {
	player, tags := components.Player.GetEvenOff(e), components.Tags.Get(e)
	if e.Gone() {
		player, tags = components.Player.In(e.Prefab()), components.Tags.In(e.Prefab())
	}
	if p.name == "player" {
		return player != nil && (p.seat == 0 || p.seat == player.Slot+1)
	}
	return p.name == "" || e.IsCalled(p.name) || e.Body.Layer&engine.LayerCalled(p.name) != 0 ||
		tags != nil && slices.Contains(tags.Names, p.name)
}

// claim reads what follows "expect var", "expect event" or "expect signal".
func (p *parser) claim(about topic, text string) {
	example := map[topic]string{ofVariable: "coins 3", ofEvent: "jumped 2 to player", ofSignal: "open never"}[about]
	c := claim{topic: about, line: strings.TrimSpace(p.line)}
	c.name, text = splitWord(text)
	if c.name == "" || len(p.Expect.claims) == mostClaims {
		p.fail(string(about), "write up to %d such lines, each with a name, as in: #@ expect %s %s", mostClaims, about, example)
		return
	}
	p.pos.Column = 1 + strings.LastIndex(p.line, c.name)
	c.pos = p.pos
	if about == ofEvent {
		c.name, c.kind, _ = strings.Cut(c.name, ".")
	}
	if about == ofVariable {
		var value string
		value, text = splitWord(text)
		change, err := ParseChange(c.name, value)
		if err != nil {
			p.fail(c.name, "%v", err)
			return
		}
		c.count = &change.Value
	}
	for text != "" {
		var word string
		word, text = cutWord(text)
		switch _, err := strconv.Atoi(word); {
		case c.count == nil && word == "never":
			c.count = new(0)
		case c.count == nil && err == nil:
			c.count = new(p.number(word, 0, limit.Ticks))
		case text != "" && word == "from" && about == ofSignal:
			c.from, text = p.party(text)
		case text != "" && (word == "to" && about != ofVariable || word == "of" && world.Variable(c.name).Own()):
			c.whom, text = p.party(text)
		default:
			rest := map[topic]string{ofVariable: "of WHO, for a variable that starts with my.", ofEvent: "a count or never, and to WHO",
				ofSignal: "a count or never, from WHO and to WHO"}[about]
			p.fail(word, "%.40q won't do here; this line may end with %s", word, rest)
			return
		}
	}
	p.Expect.claims = append(p.Expect.claims, c)
}

func (p *parser) party(text string) (who party, rest string) {
	who.name, rest = splitWord(text)
	seat, after := splitWord(rest)
	if _, err := strconv.Atoi(seat); err == nil && who.name == "player" {
		who.seat, rest = p.number(seat, 1, world.MaxPlayers), after
	}
	return who, rest
}

// sightings returns how often its event or signal came in the tick that w has just run.
func (c *claim) sightings(w *world.World) (n int) {
	switch c.topic {
	case ofSignal:
		brain.Signalled.Each(w, func(sender *world.Entity, s brain.Signal) {
			if s.Signal == c.name && c.from.has(sender) && (s.To == nil || c.whom.has(s.To)) {
				n++
			}
		})
	case ofEvent:
		for _, e := range w.Events() {
			if names.Same(e.Type.Name(), c.name) && (c.kind == "" || e.Kind() == c.kind) && c.whom.has(e.Entity) {
				n++
			}
		}
	case ofVariable:
	}
	return n
}

// unmet says how a run that ended as w, with so many sightings, belies the claim, or returns nothing.
func (c *claim) unmet(w *world.World, seen int, known *vocabulary) string {
	if c.topic == ofVariable {
		owner, _ := components.FirstPlayer(w)
		if i := slices.IndexFunc(w.Entities(), c.whom.has); i < 0 {
			absent := "whoever should have " + c.name + " isn't there at the end"
			return fmt.Sprintf("%s:%d: %s", c.pos.File, c.pos.Line, cmp.Or(known.misspelling(c), absent))
		} else if c.whom != (party{}) && c.whom != (party{name: "player"}) {
			owner = w.Entities()[i]
		}
		seen = world.Variable(c.name).Of(w, owner)
	}
	what := fmt.Sprintf("the %s %s came %s", c.topic, c.name, times(seen))
	switch {
	case seen == 0 && known.misspelling(c) != "": // or a slip would pass as a 0
		what = known.misspelling(c)
	case c.count == nil && seen > 0 || c.count != nil && *c.count == seen:
		return ""
	case c.topic == ofVariable:
		what = fmt.Sprintf("%s is %d, not %d", c.name, seen, *c.count)
	case c.count == nil:
		what += ", not once or more"
	default:
		what += ", not " + times(*c.count)
	}
	return fmt.Sprintf("%s:%d: %s", c.pos.File, c.pos.Line, what)
}

func times(n int) string {
	if n == 1 {
		return "once"
	}
	return fmt.Sprint(n, " times")
}

// vocabulary is the names that a run of a level could show.
type vocabulary struct {
	names  map[topic][]string
	called []string
}

func (r *Recording) vocabularyOf(level *content.Level) *vocabulary {
	v := &vocabulary{names: map[topic][]string{}, called: []string{"player", "enemy", "prop", "pickup", "projectile"}}
	learn := func(about topic, name string) { v.names[about] = append(v.names[about], name) }
	built := map[*content.Built]bool{}
	for _, a := range level.Library.Archetypes() {
		built[&a.Built], v.called = true, append(v.called, names.Plain(a.Name))
	}
	for _, room := range level.Connected() {
		for i, origin := range room.Origins {
			built[origin.Built], v.called = true, append(v.called, room.Placements[i].Name)
		}
	}
	for b := range built {
		for _, ref := range b.Refs() {
			switch ref.Kind {
			case fields.RefVariable, fields.RefAssigned:
				learn(ofVariable, ref.Name)
			case fields.RefSent:
				learn(ofSignal, ref.Name)
			}
		}
		if b.Prefab != nil && components.Tags.In(b.Prefab) != nil {
			v.called = append(v.called, components.Tags.In(b.Prefab).Names...)
		}
	}
	for _, plugin := range level.Library.Registry.Plugins {
		v.names[ofSignal] = append(v.names[ofSignal], plugin.Signals...)
		for _, name := range plugin.Variables {
			learn(ofVariable, string(name))
		}
	}
	for _, event := range level.Library.Registry.Events {
		learn(ofEvent, event.Name())
	}
	for name := range r.named {
		learn(ofVariable, string(name))
	}
	return v
}

// misspelling says which name of a claim the content doesn't have, or returns nothing.
func (v *vocabulary) misspelling(c *claim) string {
	suggest := func(name string, known []string) string {
		return diag.Suggest(name, slices.Compact(slices.Sorted(slices.Values(known))))
	}
	same := func(name string) bool { return name == c.name || c.topic == ofEvent && names.Same(name, c.name) }
	if !slices.ContainsFunc(v.names[c.topic], same) {
		lack := map[topic]string{ofVariable: "nothing uses the variable", ofEvent: "there is no event", ofSignal: "nothing sends the signal"}
		return fmt.Sprintf("%s %.40q; %s", lack[c.topic], c.name, suggest(c.name, v.names[c.topic]))
	}
	for _, who := range [...]string{c.whom.name, c.from.name} {
		if who != "" && !slices.Contains(v.called, who) {
			return fmt.Sprintf("nothing has the name, archetype or tag %.40q; %s", who, suggest(who, v.called))
		}
	}
	return ""
}

// Check lists what the recording names that its level lacks. It plays nothing.
func (r *Recording) Check(level *content.Level) (problems diag.List) {
	_, err := level.As(r.As)
	problems.Add(r.PosOf("as"), err)
	_, err = level.Without(r.Without...)
	problems.Add(r.PosOf("without"), err)
	problems.Add(diag.Pos{File: r.File}, r.CheckStyles(level))
	if len(r.Expect.claims) == 0 {
		return problems
	}
	known := r.vocabularyOf(level)
	for _, c := range r.Expect.claims {
		if what := known.misspelling(&c); what != "" {
			problems.Errorf(c.pos, "%s", what)
		}
	}
	return problems
}

// PosOf returns the last line that gave a key, such as level.
func (r *Recording) PosOf(key string) diag.Pos {
	return diag.Pos{File: r.File, Line: r.lines[key], Column: 1}
}
