package replay_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/internal/tools/soak"
	"github.com/ledge-engine/ledge/ledgetest"
	"github.com/ledge-engine/ledge/world"
)

func playground(t *testing.T, plugins ...ledge.Plugin) *world.World {
	t.Helper()
	return ledgetest.Open(t, "playground", plugins...).World
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, text []byte) *replay.Recording {
	t.Helper()
	r, err := replay.Parse("run.input", text)
	check(t, err)
	return r
}

func randomInputs(ticks int) (inputs []world.Input) {
	monkey := soak.NewMonkey(1)
	for range ticks {
		inputs = append(inputs, monkey.Next())
	}
	return inputs
}

func TestARecordingPlaysBackExactly(t *testing.T) {
	header := replay.Header{Level: "a #b\n10 jump", As: "hero", Mods: []string{"one 1.0", `"two"`, "'3'"}, TPS: 50, Seed: 1 << 63,
		Invincible: true}
	inputs, w := randomInputs(333), playground(t)
	r := parse(t, replay.Record(header, w, inputs))
	if !reflect.DeepEqual(r.Header, header) || !slices.Equal(slices.Collect(r.Inputs()), inputs) {
		t.Errorf("it came back as %+v, with %d ticks", r.Header, r.Ticks())
	}
	again := playground(t)
	if tick := r.Play(again); tick != 0 || again.Hash() != w.Hash() || r.Expect.Unmet(replay.OutcomeOf(again)) != nil {
		t.Errorf("it drifted at tick %d", tick)
	}
}

func TestDriftIsFoundAtItsVeryTick(t *testing.T) {
	lower := ledgetest.Archetypes("player: {patch: true, components: {Motor: {jump_height: 5}}}")
	for _, wait := range []int{0, 17, 49, 50, 123} {
		inputs := append(make([]world.Input, wait), slices.Repeat([]world.Input{world.Jump}, 10)...)
		w := playground(t, lower)
		if tick := parse(t, replay.Record(replay.Header{}, playground(t), inputs)).Play(w); tick != wait+1 || w.Tick() != wait+10 {
			t.Errorf("a jump at tick %d drifted at %d, and played to %d", wait+1, tick, w.Tick())
		}
	}
}

func TestACrashLosesOnlyTheLastSecond(t *testing.T) {
	path, w := filepath.Join(t.TempDir(), "run.input"), playground(t)
	recorder, err := replay.Create(path, replay.Header{Level: "playground"})
	check(t, err)
	for _, input := range randomInputs(170) {
		w.Step(input)
		check(t, recorder.Add(w))
	}
	written, err := os.ReadFile(path)
	check(t, err)
	check(t, recorder.Close(w))
	if ticks := parse(t, written).Ticks(); ticks != 150 {
		t.Errorf("%d ticks of 170 were on disk", ticks)
	}
	// The crash may come in the middle of a write.
	for size := strings.Index(string(written), "#@ hash 100"); size < len(written); size++ {
		if r := parse(t, written[:size]); r.Ticks() < 100 {
			t.Fatalf("cut to %d bytes, it has %d ticks", size, r.Ticks())
		}
	}
}

func TestRewindRetracesEveryTickInBoundedMemory(t *testing.T) {
	path, w := filepath.Join(t.TempDir(), "run.input"), playground(t)
	recorder, err := replay.Create(path, replay.Header{})
	check(t, err)
	rewind, hashes := replay.NewRewind(w), map[int]uint64{0: w.Hash()}
	play := func(inputs []world.Input) {
		for _, input := range inputs {
			w.Step(input)
			rewind.Add()
			check(t, recorder.Add(w))
			hashes[w.Tick()] = w.Hash()
		}
	}
	play(randomInputs(2000))
	for rewind.Back() {
		if w.Hash() != hashes[w.Tick()] {
			t.Fatalf("tick %d came back changed", w.Tick())
		}
	}
	if seconds := (2000 - w.Tick()) / w.TPS(); seconds < replay.RewindSeconds || seconds > replay.RewindSeconds+1 {
		t.Errorf("it went back %d seconds", seconds)
	}

	play(randomInputs(75))
	check(t, recorder.Close(w))
	r, err := replay.Load(path)
	check(t, err)
	if again := playground(t); r.Play(again) != 0 || again.Hash() != w.Hash() {
		t.Error("the recording doesn't follow the run that was kept")
	}
}

func TestExpectations(t *testing.T) {
	outcome := replay.Outcome{FinishedAt: 9, Deaths: 1, Gems: 2}
	for header, want := range map[string]string{
		"":                                     "[]",
		"#@ expect finishes\n#@ expect gems 2": "[]",
		"#@ expect unfinished":                 "[finishes, and shouldn't]",
		"#@ EXPECT deaths: 0\n#@ expect gems 3\n": "[deaths: 1, not 0 gems: 2, not 3]",
	} {
		if got := fmt.Sprint(parse(t, []byte(header)).Expect.Unmet(outcome)); got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
	}
}

// The sample must open in every later release.
func TestTheStoredSampleOpens(t *testing.T) {
	r, err := replay.Load("testdata/format1.input")
	check(t, err)
	w := ledgetest.Open(t, r.LevelPath()).World
	if tick := r.Play(w); tick != 0 || !r.OtherRules() || r.Expect.Unmet(replay.OutcomeOf(w)) != nil {
		t.Errorf("it drifted at tick %d, and ended as %+v", tick, replay.OutcomeOf(w))
	}
}
