package jetpack_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/examples/jetpack"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestItInterruptsAndIsInterruptedAsItDeclares(t *testing.T) {
	for input, want := range map[string]components.Move{
		"5 jet":                        jetpack.Flying,
		"5 jet; 2 jet jump":            jetpack.Flying,
		"5 jet; 2 jet dash":            components.Dashing,
		"5 jet; 1 dash; 5 jet":         components.Dashing,
		"5 jet; 1 dash; 15 jet":        jetpack.Flying,
		"1; 22 right; 3 up":            components.Climbing,
		"1; 22 right; 3 up; 2 up jet":  jetpack.Flying,
		"1; 22 right; 3 up; 90 jet; 9": components.Falling,
	} {
		room := ledgetest.Draw(t, strings.Repeat(".....H....\n", 30)+".P...H....\n##########",
			ledgetest.Legend{'P': "{archetype: pilot, name: player}"}, jetpack.Plugin)
		room.Play(input)
		if got := components.Motor.Get(room.Entity("player")).Move; got != want {
			t.Errorf("after %s it does %s, not %s", input, got, want)
		}
	}
}

func TestTheSignIsForWhoeverHasIt(t *testing.T) {
	room := ledgetest.Open(t, "cliff", jetpack.Plugin)
	room.Step(0)
	player, sign := room.Entity("player"), components.Prompt.Get(room.Entity("sign"))
	with := sign.TextFor(room.World, player)
	room.Enable(player, jetpack.Jetpack, false)
	room.Step(0)
	if without := sign.TextFor(room.World, player); with != sign.Text || without != sign.Otherwise {
		t.Errorf("it says %q, and then %q", with, without)
	}
}
