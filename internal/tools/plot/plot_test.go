package plot

import (
	"bytes"
	"testing"

	"github.com/ledge-engine/ledge/ledgetest"
)

func TestAWalkersGraphIsDrawnThoughAFlyersRouteCameFirst(t *testing.T) {
	room := ledgetest.Parse(t, `
legend: {P: player, H: hunter, N: hornet}
tiles: |
  ..............................
  ...........................P..
  ........................######
  ..............................
  .N..........====..............
  ..............................
  ....H.........................
  ##############################
`)
	picture := New(room.World)
	for range 100 {
		room.Step(0)
		picture.Add(room.World)
	}
	if !bytes.Contains(picture.panels[0].image.Pix, []byte{graph.R, graph.G, graph.B, graph.A}) {
		t.Error("the plot has no graph")
	}
}
