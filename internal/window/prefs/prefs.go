// Package prefs is the player's settings, and their file.
package prefs

import (
	"fmt"

	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/view"
)

// The ranges of the settings.
var (
	VolumeRange      = view.Range{Min: 0, Max: 100, Step: 10, Unit: "%"}
	SensitivityRange = view.Range{Min: 20, Max: 200, Step: 20, Unit: "%"}
	DeadZoneRange    = view.Range{Min: 10, Max: 60, Step: 5, Unit: "%"}
	TouchSizeRange   = view.Range{Min: 70, Max: 150, Step: 10, Unit: "%"}
	DelayRange       = view.Range{Min: 0, Max: 200, Step: 20}
	SpeedRange       = view.Range{Min: 50, Max: 100, Step: 10, Unit: "%"}
)

// Settings are the player's choices. Numbers are percentages.
type Settings struct {
	save.Header
	play.Choices
	Music          int               `json:"music"`
	Sounds         int               `json:"sounds"`
	FullScreen     bool              `json:"full_screen"`
	ReduceShake    bool              `json:"reduce_shake"`
	ReduceFlashing bool              `json:"reduce_flashing"`
	LookX          Look              `json:"look_x"`
	LookY          Look              `json:"look_y"`
	DeadZone       int               `json:"dead_zone"`
	TouchSize      int               `json:"touch_size"`
	Bindings       controls.Bindings `json:"bindings"`
	// Language is a code, or empty to follow the system.
	Language string `json:"language"`
	// Joining is whether a press on another device adds a player.
	Joining bool   `json:"joining"`
	Player2 Guest  `json:"player_2"`
	Player3 Guest  `json:"player_3"`
	Player4 Guest  `json:"player_4"`
	Online  Online `json:"online"`
}

// Online is the choices for playing online.
type Online struct {
	Name string `json:"name"`
	// Delay is how late the player's input acts, in milliseconds.
	Delay int `json:"delay"`
	// Address is the relay that the player last entered.
	Address string `json:"address"`
}

// Guest is the choices of a player who joins.
type Guest struct {
	// Style is empty for the first player's.
	Style    string            `json:"style"`
	Bindings controls.Bindings `json:"bindings"`
}

func (s *Settings) guest(slot int) *Guest {
	return [...]*Guest{&s.Player2, &s.Player3, &s.Player4}[slot-1]
}

// BindingsOf returns those of the player in a slot, from 0.
func (s *Settings) BindingsOf(slot int) *controls.Bindings {
	if slot == 0 {
		return &s.Bindings
	}
	return &s.guest(slot).Bindings
}

// StyleOf returns that of the player in a slot, from 0.
func (s *Settings) StyleOf(slot int) *string {
	if slot == 0 {
		return &s.Style
	}
	return &s.guest(slot).Style
}

// Look is how one axis of looking responds.
type Look struct {
	Sensitivity int  `json:"sensitivity"`
	Invert      bool `json:"invert"`
}

// Defaults returns a new player's settings.
func Defaults() Settings {
	guest := Guest{Bindings: controls.GuestDefaults()}
	return Settings{
		Header: save.Header{Version: save.SettingsVersion}, Choices: play.DefaultChoices(),
		Music: 70, Sounds: 80, DeadZone: 25, TouchSize: 100,
		LookX: Look{Sensitivity: 100}, LookY: Look{Sensitivity: 100},
		Bindings: controls.Defaults(),
		Joining:  true, Player2: guest, Player3: guest, Player4: guest,
	}
}

// Check implements [save.Document].
func (s *Settings) Check() error {
	for _, field := range []struct {
		name  string
		value int
		view.Range
	}{
		{"slot", s.Slot, view.Range{Max: save.Slots - 1}},
		{"music", s.Music, VolumeRange},
		{"sounds", s.Sounds, VolumeRange},
		{"look_x.sensitivity", s.LookX.Sensitivity, SensitivityRange},
		{"look_y.sensitivity", s.LookY.Sensitivity, SensitivityRange},
		{"dead_zone", s.DeadZone, DeadZoneRange},
		{"touch_size", s.TouchSize, TouchSizeRange},
		{"online.delay", s.Online.Delay, DelayRange},
		{"assists.speed", s.Assists.Speed, SpeedRange},
	} {
		if field.value < field.Min || field.value > field.Max {
			return fmt.Errorf("%s is %d, outside %d to %d", field.name, field.value, field.Min, field.Max)
		}
	}
	return nil
}
