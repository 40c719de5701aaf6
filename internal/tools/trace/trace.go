// Package trace writes the state of a simulation as a line of JSON.
package trace

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

type frame struct {
	Tick      int                    `json:"tick"`
	Hash      string                 `json:"hash"`
	Level     string                 `json:"level"`
	Entities  []entity               `json:"entities"`
	Events    []event                `json:"events"`
	Variables map[world.Variable]int `json:"vars,omitempty"`
	Ending    engine.Ending          `json:"ending,omitzero"`
	Scene     bool                   `json:"scene,omitempty"`
}

type entity struct {
	Name      string       `json:"name"`
	Archetype string       `json:"archetype"`
	Player    int          `json:"player,omitempty"`
	X         float64      `json:"x"`
	Y         float64      `json:"y"`
	VX        float64      `json:"vx"`
	VY        float64      `json:"vy"`
	Facing    physics.Side `json:"facing"`
	Grounded  bool         `json:"grounded"`
	Wall      physics.Side `json:"wall"`
	Alive     bool         `json:"alive"`
	Flipped   bool         `json:"upside_down,omitempty"`
	Angle     *float64     `json:"angle,omitempty"`
	Health    *int         `json:"health,omitempty"`
	State     string       `json:"state,omitempty"`

	Variables map[world.Variable]int `json:"vars,omitempty"`
}

type event struct{ world.Event }

// MarshalJSON puts the details beside the type and the entity.
func (e event) MarshalJSON() ([]byte, error) {
	head, err := json.Marshal(struct {
		Type   string        `json:"type"`
		Entity *world.Entity `json:"entity"`
	}{e.Type.Name(), e.Entity})
	if err != nil {
		return nil, err
	}
	details, err := json.Marshal(e.Details())
	switch {
	case err != nil || string(details) == "{}":
		return head, err
	case details[0] == '{':
		return fmt.Appendf(head[:len(head)-1], ",%s", details[1:]), nil
	}
	return fmt.Appendf(head[:len(head)-1], `,"value":%s}`, details), nil
}

// writeState prints the state of w, and the events of its last tick.
func (p *Printer) writeState(w *world.World) error {
	if err := soak.Finite(w); err != nil {
		return fmt.Errorf("at tick %d, %w; a ledgetest room names the system that did it", w.Tick(), err)
	}
	f := frame{Tick: w.Tick(), Hash: fmt.Sprintf("%016x", w.Hash()), Level: w.Level().Room, Entities: []entity{}, Events: p.eventsOf(w)}
	f.Ending, f.Scene = engine.Endings.Peek(w), engine.Shows.Peek(w).On
	f.Variables = maps.Collect(w.Variables())
	for _, e := range w.Entities() {
		if !p.wants(e) {
			continue
		}
		body := e.Body // adding 0 turns −0 into 0
		listed := entity{
			Name: e.Name(), Archetype: e.Archetype(), X: body.Pos.X, Y: body.Pos.Y, VX: body.Vel.X + 0, VY: body.Vel.Y + 0,
			Facing: body.Facing, Grounded: body.Grounded, Flipped: body.UpsideDown, Alive: components.Alive(e),
			Variables: maps.Collect(e.Variables()),
		}
		if player := components.Player.GetEvenOff(e); player != nil && (w.Coop() || player.Slot > 0) {
			listed.Player = player.Slot + 1
		}
		if walls := components.WallSense.Get(e); walls != nil {
			listed.Wall = walls.Wall
		}
		if prop := components.Prop.Get(e); prop != nil {
			listed.Angle = new(prop.Angle + 0)
		}
		if life := components.Life.Get(e); life != nil {
			listed.Health = &life.Health
		}
		if mind := brain.Brain.Get(e); mind != nil {
			listed.State = mind.State
		}
		f.Entities = append(f.Entities, listed)
	}
	return json.NewEncoder(p.out).Encode(f)
}

func (p *Printer) eventsOf(w *world.World) []event {
	events := []event{}
	for _, e := range w.Events() {
		if p.wants(e.Entity) {
			events = append(events, event{e})
		}
	}
	return events
}
