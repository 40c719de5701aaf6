package components

import (
	"slices"

	"github.com/ledge-engine/ledge/world"
)

// Tags gives an entity more names for rules to find it by.
var Tags = declare[TagsData]("Tags", "Gives it names that any number of entities can share, for rules to find it by.")

// TagsData is the struct of [Tags].
type TagsData struct {
	Names []string `yaml:"names" short:"true" inherit:"add" doc:"The names. An heir's are added to those that it inherits."`
}

// Counter shows a variable in the HUD. It never affects the simulation.
var Counter = declare[CounterData]("Counter", "Shows a variable in the HUD of any level that it is placed in, even once it is gone.")

// CounterData is the struct of [Counter].
type CounterData struct {
	Variable world.Variable `yaml:"variable" required:"true" ref:"variable" doc:"What it shows. One that starts with my. is shown for each player, or for the player that has this. Of several counters for one variable, the first counts."`
	Icon     string         `yaml:"icon" ref:"sprite" doc:"A sheet whose first frame goes before the figure."`
	Label    string         `yaml:"label" ref:"text" doc:"A word that goes before the figure."`
	Full     int            `yaml:"full" range:"0,1000000" doc:"Unless 0, it is a bar that is full at this value."`
	HideZero bool           `yaml:"hide_zero" doc:"Shows nothing while the variable is 0."`
	Over     bool           `yaml:"over" doc:"Shows it over its own entity, and not in the HUD. A name that starts with my. is then that entity's."`
	More     []Readout      `yaml:"more" inherit:"add" doc:"More variables for the HUD. An heir's come after those that it inherits."`
}

// Readout is one variable in the HUD.
type Readout struct {
	Variable world.Variable `yaml:"variable" required:"true" short:"true" ref:"variable" doc:"What it shows."`
	Icon     string         `yaml:"icon" ref:"sprite" doc:"A sheet whose first frame goes before the figure."`
	Label    string         `yaml:"label" doc:"A word that goes before the figure."`
	Full     int            `yaml:"full" range:"0,1000000" doc:"Unless 0, it is a bar that is full at this value."`
	HideZero bool           `yaml:"hide_zero" doc:"Shows nothing while the variable is 0."`
}

// InHUD yields what a counter, which may be nil, shows in the HUD.
func (c *CounterData) InHUD(yield func(Readout) bool) {
	if c != nil && (c.Over || yield(Readout{c.Variable, c.Icon, c.Label, c.Full, c.HideZero})) {
		slices.Values(c.More)(yield)
	}
}

// BossBar shows its entity's health in the HUD. It never affects the simulation.
var BossBar = declare[BossBarData]("BossBar", "Shows its health in the HUD during a fight, in place of the bar over its head.", Life)

// BossBarData is the struct of [BossBar].
type BossBarData struct {
	Title string         `yaml:"title" ref:"text" doc:"The name over the bar."`
	While world.Variable `yaml:"while" ref:"variable" doc:"If set, the fight is on while this variable isn't 0. Otherwise it is on while the entity is in view."`
}
