package wiring_test

import (
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/wiring"
)

func TestWiresJoinWhatSharesAChannel(t *testing.T) {
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	level, problems := library.ParseLevel("room", []byte(`
legend: {s: switch, d: door, r: {archetype: door, with: {channel: red}}, k: key, l: locked_door, t: teleporter}
tiles: |
  s.d.r.k.k.l.t.t
  ###############`))
	contenttest.Must(t, problems.Err())
	want := []wiring.Wire{{From: 1, To: 2, Name: "main"}, {From: 4, To: 6, Name: "keys"}, {From: 5, To: 6, Name: "keys"},
		{From: 7, To: 8, Name: "teleporter_main"}, {From: 8, To: 7, Name: "teleporter_main"}}
	if got := wiring.Wires(level); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
