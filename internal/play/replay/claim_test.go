package replay_test

import (
	"os"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/replay"
)

const counting = `tiles: |
  ........
  ........
  ........
  .P......
  ########
legend: {P: hero}
entities:
  - archetype: gem
    name: clerk
    at: [7, 1]
    components:
      Rules: [{when: {event: {event: jumped, who: player}}, do: [{add: jumps}, {add: my.seen}, {add: game.jumps}, {send: hop}]}]
`

func TestVariablesEventsAndSignalsAreExpected(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("l.yaml", []byte(counting), 0o600))
	library, _ := content.Load(contenttest.Registry(t), content.Options{})
	for line, want := range map[string]string{
		"var jumps 2": "", "VAR game.jumps 2 # both": "", "event jumped": "", "event jumped.air 1 to player 1": "",
		"event jumped never to player 2": "", "event died never": "", "signal hop 2 from clerk to hero": "",
		"var my.seen 2 of clerk": "", "var my.seen 0": "",
		"var my.seen 2 of player 1":   "r.input:2: my.seen is 0, not 2",
		"var my.seen 0 of player 2":   "r.input:2: whoever should have my.seen isn't there at the end",
		"var jumps 3":                 "r.input:2: jumps is 2, not 3",
		"event jumped never":          "r.input:2: the event jumped came 2 times, not 0 times",
		"event jumped to clerk":       "r.input:2: the event jumped came 0 times, not once or more",
		"signal hop 1":                "r.input:2: the signal hop came 2 times, not once",
		"var jumsp 0":                 `r.input:2: nothing uses the variable "jumsp"; did you mean "jumps"?`,
		"event deid never":            `r.input:2: there is no event "deid"; did you mean "died"?`,
		"signal hop never from clerc": `r.input:2: nothing has the name, archetype or tag "clerc"; did you mean "clerk"?`,
	} {
		r, err := replay.Parse("r.input", []byte("#@ level l.yaml\n#@ expect "+line+"\n5\n5 jump\n5\n5 jump\n5\n"))
		check(t, err)
		result, err := r.Judge(library, nil)
		check(t, err)
		if got := result.Faults(); got != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestABadExpectationHasItsLine(t *testing.T) {
	for _, line := range []string{"var", "var a", "var a b", "var a 1 of hero", "event", "event a 1 2", "event a to", "signal a -1"} {
		if _, err := replay.Parse("r.input", []byte("5\n#@ expect "+line+"\n")); err == nil || !strings.HasPrefix(err.Error(), "r.input:2:") {
			t.Errorf("%s: got %v", line, err)
		}
	}
}
