package replay_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/data/diag"
	"github.com/ledge-engine/ledge/internal/data/limit"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

func TestAnInputReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := []world.Input{0, world.Right | world.Jump, world.Right | world.Jump}
	for _, text := range []string{
		"1\n2 right jump\n",
		"\ufeff1\r\n2 right jump",
		"1\r2 right jump\r",
		"# a run\n\n  1 # wait\n\t2\tRight,  JUMP \n0 left\n",
		"1\n1 jump right\n1\u00a0right jump jump\n",
	} {
		recording, err := replay.Parse("in", []byte(text))
		contenttest.Must(t, err)
		if got := slices.Collect(recording.Inputs()); !slices.Equal(got, want) {
			t.Errorf("%q holds %v", text, got)
		}
	}
}

func TestMistakesInAnInput(t *testing.T) {
	for text, want := range map[string][]string{
		"10 right r\n2 jmup": {`in:1:10: error: there is no action "r"; did you mean "run"?`,
			`in:2:3: error: there is no action "jmup"; did you mean "jump"?`},
		"right 10":                {`in:1:1: error: "right" isn't a number of ticks`},
		" -1 left\n1.5":           {`in:1:2: error: "-1" isn't a number of ticks`, `in:2:1: error: "1.5" isn't`},
		"1,5 left":                {`in:1:3: error: there is no action "5"`},
		"100000000\n1":            {"in:2:1: error: this makes the input longer than the limit of 100000000 ticks"},
		"99999999999999999999999": {"in:1:1: error: this makes the input longer"},
		"#@ format 2\nnonsense":   {`in:1:11: error: this recording has format "2"…use a newer Ledge`},
		"#@ tps 5\n#@ lvel a":     {"in:1:8: error: …from 10 to 1000", `in:2:1: error: a recording has no "lvel"; did you mean "level"?`},
		"#@ hash 5 abc\n":         {"in:1:1: error: this hash line is damaged"},
	} {
		_, err := replay.Parse("in", []byte(text))
		problems, _ := errors.AsType[diag.List](err)
		contenttest.Expect(t, problems, want...)
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte("10 # wait\n20 right jump\n"))
	f.Add([]byte("#@ format 1\n#@ level \"a b\"\n#@ as hero\n#@ mod m 1\n#@ tps 50\n#@ seed 3\n#@ expect deaths 0\n5 left\n" +
		"#@ hash 5 0000000000000000 AAAA\n"))
	f.Add([]byte("#@ players 2\n#@ player 2 -\n#@ actions glide\n#@ var game.a 5\n#@ journey {\"room\":\"a\"}\n4 use | left\n" +
		"#@ join 2 hero\n#@ set b 1\n#@ leave 1\n1 | up\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		recording, err := replay.Parse("in", data)
		if err != nil {
			return
		}
		if n := recording.Ticks(); n < 0 || n > limit.Ticks || recording.At(n+1) != 0 {
			t.Fatalf("%d ticks, and then %v", n, recording.At(n+1))
		}
	})
}
