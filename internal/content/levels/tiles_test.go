package levels

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/world"
)

func TestARunOfWedgesIsOneSlope(t *testing.T) {
	var problems diag.List
	level := draft{Level: &Level{Level: &world.Level{}}}
	level.readTiles([]row{{text: "<>><<<<{{}"}}, nil, &problems)
	for x, want := range []physics.Slope{
		{Right: 1}, {Left: 1, Right: 0.5}, {Left: 0.5},
		{Right: 0.25}, {Left: 0.25, Right: 0.5}, {Left: 0.5, Right: 0.75}, {Left: 0.75, Right: 1},
		{Left: 1, Right: 0.5, Ceiling: true}, {Left: 0.5, Ceiling: true}, {Right: 1, Ceiling: true},
	} {
		if got, _ := level.Grid.At(x, 0).Slope(); got != want || len(problems) > 0 {
			t.Errorf("column %d is %+v, want %+v: %v", x, got, want, problems)
		}
	}
}

func TestARunOfAnotherLengthIsRefused(t *testing.T) {
	var problems diag.List
	level := draft{Level: &Level{Level: &world.Level{}}}
	level.readTiles([]row{{"..>>>.", diag.Pos{File: "a.yaml", Line: 4, Column: 3}}}, nil, &problems)
	const want = "a.yaml:4:5: error: this slope is 3 tiles long; write > for 45°, >> for 1 in 2 or >>>> for 1 in 4, and go on in the next row"
	if len(problems) != 1 || problems[0].Error() != want {
		t.Errorf("got %v", problems)
	}
}

func TestALegendKeepsAWedge(t *testing.T) {
	var problems diag.List
	level := draft{Level: &Level{Level: &world.Level{}}}
	level.readTiles([]row{{text: "<<<>"}}, map[rune]placed{'<': {recipe: &recipe{}}}, &problems)
	if len(problems) > 0 || len(level.entities) != 3 || level.Grid.At(0, 0) != physics.Empty || level.Grid.At(3, 0) != physics.SlopeDown {
		t.Errorf("got %+v: %v", level, problems)
	}
}
