package components

import "github.com/ledge-engine/ledge/world"

// What joins rooms, and what lasts in them. Package rooms does the rest.
var (
	Passage    = declare[PassageData]("Passage", "Takes the players to an entity of another level, or of its own.")
	Remembered = declare[RememberedData]("Remembered", "Stays gone, or as it was, when the players leave its room and come back.")
)

// PassageData is the struct of [Passage].
type PassageData struct {
	To    string         `yaml:"to" doc:"The level that it leads to. Without it, its own. With neither to nor at, it is only a place to arrive."`
	At    string         `yaml:"at" doc:"The name of the entity there at which they arrive. Without it, a passage that leads back, or else that level's player."`
	Enter PassageTrigger `yaml:"enter" doc:"What sets it off: a touch, or a press of up, down or use while touching it."`

	// Armed is set from the tick after the players arrive, and Inside by slot for those who were then in it, or
	// dead. So only walking in sets it off, also while a partner stands there.
	Armed  bool
	Inside [world.MaxPlayers]bool
}

// Leads reports whether it leads anywhere.
func (p *PassageData) Leads() bool { return p.To != "" || p.At != "" }

// UsesActions implements [world.ActionUser].
func (p *PassageData) UsesActions() []world.Action {
	if p.Enter == ByUse {
		return []world.Action{"ledge:use"}
	}
	return nil
}

// PassageTrigger is a way to set a [Passage] off.
type PassageTrigger uint8

// The ways.
const (
	ByTouch PassageTrigger = iota
	ByUp
	ByDown
	ByUse
)

// Choices lists the names of the ways, in order.
func (PassageTrigger) Choices() []string { return []string{"touch", "up", "down", "use"} }

// Input returns what must be pressed, which is nothing for a touch.
func (e PassageTrigger) Input() world.Input {
	return [...]world.Input{0, world.Up, world.Down, world.Use}[e]
}

// RememberedData is the struct of [Remembered].
type RememberedData struct {
	State bool `yaml:"state" default:"true" doc:"Also keeps what it has become, its spent rules, its Brain's state, its health and which components are off. Otherwise it starts afresh unless it is gone."`
	Place bool `yaml:"place" doc:"Also keeps where it is, as for a block that was pushed."`
}

// The events of going from room to room.
var (
	Entered = world.NewEvent[Arrival]("entered", "This player came through a passage or over an edge, or back to a checkpoint's room. Kinds: passage, edge, checkpoint.")
	Barred  = world.NewEvent[Refusal]("barred", "This player couldn't go on, because a room or an entity is missing or broken.")
)

// ArrivalKind is how the players came to a room.
type ArrivalKind string

// The ways.
const (
	ThroughPassage ArrivalKind = "passage"
	OverEdge       ArrivalKind = "edge"
	ToCheckpoint   ArrivalKind = "checkpoint"
)

// Arrival is the details of [Entered]. From and To are the names of rooms, and the same for a passage within one.
type Arrival struct {
	Kind ArrivalKind `json:"kind"`
	From string      `json:"from"`
	To   string      `json:"to"`
}

// Variant returns the kind, for [world.Event.Kind].
func (a Arrival) Variant() string { return string(a.Kind) }

// Refusal is the details of [Barred].
type Refusal struct {
	// Message is a sentence for the player, and Problem tells the level's author what to mend.
	Message string `json:"message"`
	Problem string `json:"problem"`
	// Text is the message with {room} in place of Room, for lang.Text.
	Text, Room string `json:"-"`
}
