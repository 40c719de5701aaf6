package components

import (
	"github.com/ledge-engine/ledge/world"
)

// Tags gives an entity more names for rules to find it by.
var Tags = world.NewComponent[TagsData]("Tags", "Gives it names that any number of entities can share, for rules to find it by.")

// TagsData is the struct of [Tags].
type TagsData struct {
	Names []string `yaml:"names" short:"true" inherit:"add" doc:"The names. An heir's are added to those that it inherits."`
}

// Counter shows a variable in the HUD. It never affects the simulation.
var Counter = world.NewComponent[CounterData]("Counter", "Shows a variable in the HUD of any level that it is placed in, even once it is gone.")

// CounterData is the struct of [Counter].
type CounterData struct {
	Variable world.Variable `yaml:"variable" required:"true" ref:"variable" doc:"What it shows. Of several counters for one variable, the first counts."`
	Icon     string         `yaml:"icon" ref:"sprite" doc:"A sheet whose first frame goes before the figure."`
	Label    string         `yaml:"label" doc:"A word that goes before the figure."`
	Full     int            `yaml:"full" range:"0,1000000" doc:"Unless 0, it is a bar that is full at this value."`
	HideZero bool           `yaml:"hide_zero" doc:"Shows nothing while the variable is 0."`
}
