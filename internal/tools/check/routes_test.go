package check_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/tools/check"
)

func TestARoundThatCannotBeWalkedIsWarnedOf(t *testing.T) {
	contenttest.Files{"round.yaml": `tiles: |
  ..............................
  ######........................
  ######........................
  ######..............#.........
  ######..............#.........
  ######..............#.........
  ######........................
  ######........................
  ######........................
  ##############################
entities:
  - {archetype: player, at: [28, 1]}
  - {archetype: goal, at: [26, 1], name: yard}
  - {archetype: door, at: [20.5, 1]}
  - {archetype: gem, at: [2, 9], name: tower}
  - archetype: hunter
    at: [12, 1]
    components:
      Motor: {jump_height: 2, max_jumps: 1}
      WallJump: {height_scale: 0}
      Brain: {start: round, states: {round: {do: [{hunt: {between: [yard, tower]}}]}}}
`}.Enter(t)
	var found []string
	for _, p := range check.Run(contenttest.Registry(t), content.Options{}, []string{"round.yaml"}).Problems {
		if strings.Contains(p.Message, "by its own moves") {
			found = append(found, p.Error())
		}
	}
	if len(found) != 1 || !strings.Contains(found[0], "round.yaml:") || !strings.Contains(found[0], "hunter can't get from yard to tower") {
		t.Errorf("it found %q", found)
	}
}
