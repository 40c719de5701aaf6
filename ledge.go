// Package ledge is a deterministic 2D platformer simulation that needs no window.
//
// [Load] reads the built-in content, with any plugins and mods. [Content.Level] finds a level in it, and
// [Level.Start] returns a [world.World] to step, snapshot, restore and hash. The same content, options and input
// give the same state, bit for bit, on every machine.
//
// Package app adds the window and the command line, and package ledgetest helps to test an enemy.
package ledge

import (
	"cmp"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"

	"github.com/ledge-engine/ledge/brain"
	_ "github.com/ledge-engine/ledge/components" // for its side
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/inside"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/sim/lints"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/routes"
	_ "github.com/ledge-engine/ledge/systems" // for its side
	"github.com/ledge-engine/ledge/world"
)

//go:embed archetypes levels assets locales layers.yaml campaign.yaml
var builtinContent embed.FS

// Plugin is what a Go package adds to the game: components, systems, events, Brain words and content.
type Plugin = world.Plugin

// Builtin returns Ledge's own components, systems and content. It is a plugin like any other, and always
// comes first, so there is no need to pass it to [Load].
func Builtin() Plugin {
	return Plugin{
		Name:       "ledge",
		Components: append(declared.Components(), brain.Brain, brain.Rules, routes.Navigator),
		Systems:    rules.Order(),
		Events:     append(declared.Events(), brain.Changed, brain.Signalled, brain.Said, brain.Chose, brain.DialogueEnded, engine.Ended),
		Words:      append(vocabulary.Words(), rules.MoreWords()...),
		Content:    builtinContent,
		Lints:      lints.All(),
	}
}

var (
	declared = inside.Side[interface {
		Components() []world.AnyComponent
		Events() []world.AnyEvent
	}]()
	vocabulary = inside.Side[interface{ Words() []world.Word }]()
	rules      = inside.Side[interface {
		Order() []world.System
		MoreWords() []world.Word
	}]()
)

// Config says what to load besides the built-in content.
type Config struct {
	Plugins []Plugin
	// Mods are the paths of folders and zips.
	Mods []string
	// Standalone leaves out Ledge's levels, their runs and its campaign. Its archetypes, art and sounds stay usable.
	Standalone bool
}

// Content is a set of archetypes and levels. It is safe for concurrent use.
type Content struct{ library *content.Library }

// Load reads the content. The error has a line for each misuse of a plugin, or each mistake in a file.
func Load(config Config) (*Content, error) {
	reg, err := registry.New(append([]Plugin{Builtin()}, config.Plugins...)...)
	if err != nil {
		return nil, err
	}
	library, problems := content.Load(reg, content.Options{Mods: config.Mods, Standalone: config.Standalone})
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return &Content{library}, nil
}

// FS returns the files of all the content, such as "levels/keep.yaml". A mod's replace those of the same name before it.
func (c *Content) FS() fs.FS { return c.library.FS() }

// LevelNames lists the levels, sorted.
func (c *Content) LevelNames() []string { return c.library.LevelNames() }

// Level loads a level by its name, or by the path of a YAML, Tiled or LDtk file.
func (c *Content) Level(nameOrPath string) (*Level, error) {
	return wrap(c.library.Level(nameOrPath))
}

// ParseLevel loads a level from YAML text. name stands for its file in messages, and names it in a session
// and in its recordings, which hold the text too.
func (c *Content) ParseLevel(name string, yaml []byte) (*Level, error) {
	text, err := limit.Text(yaml)
	if err != nil {
		return nil, err
	}
	return wrap(c.library.ParseLevel(name, text))
}

func wrap(level *content.Level, problems diag.List) (*Level, error) {
	if level == nil {
		return nil, problems.Err()
	}
	return &Level{level}, nil
}

// Level is a loaded level. It is safe for concurrent use, and the worlds that one Level starts at one tick rate
// can restore each other's snapshots.
type Level struct{ level *content.Level }

// As returns the level with another archetype as its player.
func (l *Level) As(archetype string) (*Level, error) {
	level, err := l.level.As(archetype)
	if err != nil {
		return nil, err
	}
	return &Level{level}, nil
}

// WithVariables returns the level with values that its worlds start with, such as those of a saved game.
func (l *Level) WithVariables(variables map[world.Variable]int) (*Level, error) {
	if len(variables) > world.MaxVariables {
		return nil, fmt.Errorf("there are more than the limit of %d variables; use fewer", world.MaxVariables)
	}
	for _, name := range slices.Sorted(maps.Keys(variables)) {
		if err := name.Err(); err != nil {
			return nil, err
		}
		if value := variables[name]; value < -world.MaxValue || value > world.MaxValue {
			return nil, fmt.Errorf("the variable %s can't be %d; use a whole number from %d to %d", name, value, -world.MaxValue, world.MaxValue)
		}
	}
	return &Level{l.level.WithVariables(maps.Clone(variables))}, nil
}

// From returns the level with a journey that its worlds go on from, at its checkpoint. Call it on the level in which
// the journey began. The notes are sentences for the player on what has since moved or ceased to exist, which is never
// an error. Variables that [Level.WithVariables] gives come before the journey's own.
func (l *Level) From(journey rooms.Journey) (level *Level, notes []string, err error) {
	from, notes, err := l.level.From(journey)
	if err != nil {
		return nil, nil, err
	}
	return &Level{from}, notes, nil
}

// Options are the settings of one simulation. The zero value is the usual one.
type Options struct {
	// TPS is the number of ticks in a second, from 10 to 1000. 0 means 50.
	TPS int
	// Seed starts the sequence of [world.World.Random].
	Seed uint64
	// Players is how many there are at the start, from 1 to 4. 0 means 1. More can join; see [world.World.StepParty].
	Players int
}

func (o Options) rate() (int, error) {
	tps := cmp.Or(o.TPS, world.DefaultTPS)
	if tps < limit.MinTPS || tps > limit.MaxTPS {
		return 0, fmt.Errorf("a rate of %d ticks a second is out of range; use %d to %d", tps, limit.MinTPS, limit.MaxTPS)
	}
	return tps, nil
}

// Start begins a simulation of the level, at tick 0.
func (l *Level) Start(options Options) (*world.World, error) {
	tps, err := options.rate()
	if err != nil {
		return nil, err
	}
	level, err := l.seated(options)
	if err != nil {
		return nil, err
	}
	return level.NewWorld(tps, options.Seed), nil
}

func (l *Level) seated(options Options) (*content.Level, error) {
	if options.Players < 0 || options.Players > world.MaxPlayers {
		return nil, fmt.Errorf("there can't be %d players; use 1 to %d", options.Players, world.MaxPlayers)
	}
	return l.level.WithParty(world.PartyOf(options.Players))
}

func init() { inside.Offer(side{}) }

// side is how the window hands its content out, and takes a level back.
type side struct{}

func (side) ContentOf(library *content.Library) *Content { return &Content{library} }
func (side) Loaded(l *Level) *content.Level              { return l.level }
