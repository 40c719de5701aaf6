package coop

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/registry"
	"github.com/ledge-engine/ledge/internal/play/replay"
	"github.com/ledge-engine/ledge/world"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func playground(t *testing.T) *content.Level {
	t.Helper()
	reg, err := registry.New(ledge.Builtin())
	must(t, err)
	library, _ := content.Load(reg, content.Options{})
	level, problems := library.Level("playground")
	must(t, problems.Err())
	return level
}

func TestJoinsAndLeavesReplayAndRewind(t *testing.T) {
	level := playground(t)
	for _, party := range []world.Party{{}, world.PartyOf(4), {2: {Playing: true, As: "player_classic"}}} {
		header := replay.Header{Level: "playground", Party: party}
		_, w, err := header.Start(level)
		must(t, err)
		recorder, rewind, hashes := replay.NewRecorder(header), replay.NewRewind(w), []uint64{w.Hash()}
		for _, next := range comings(420) {
			w.StepParty(next)
			must(t, recorder.Add(w))
			rewind.Add()
			hashes = append(hashes, w.Hash())
		}
		recording, err := replay.Parse("run", recorder.Bytes(w))
		must(t, err)
		_, again, err := recording.Start(level)
		must(t, err)
		if drift := recording.Play(again); drift != 0 || again.Hash() != w.Hash() {
			t.Errorf("from %v, the replay drifts at tick %d", party, drift)
		}
		for rewind.Back() {
			if w.Hash() != hashes[w.Tick()] {
				t.Fatalf("from %v, the rewind differs at tick %d", party, w.Tick())
			}
		}
	}
}

func TestALineHasAPartForEachPlayer(t *testing.T) {
	level := playground(t)
	want := world.PartyOf(3).Holding(world.Right|world.Jump, 0, world.Left)
	for _, text := range []string{
		"40 right jump | | left", "40 Right,jump||LEFT\r\n", "\ufeff#@ players 3\n\n40 right jump |  | left # both\n1",
	} {
		recording, err := replay.Parse("run", []byte(text))
		must(t, err)
		_, w, err := recording.Start(level)
		must(t, err)
		if got := recording.Next(w); got != want {
			t.Errorf("%q gives %v", text, got)
		}
	}
}

func TestMistakesAboutPlayersNameTheirLine(t *testing.T) {
	level := playground(t)
	for text, want := range map[string]string{
		"1 | | | | left":             "run:1:9: error: this line has parts for more than the limit of 4",
		"#@ players 5":               "run:1:12: error: \"5\" won't do here",
		"#@ players 2\n1 | | left":   "run:2:7: error: player 3 isn't playing here",
		"1\n#@ players 2":            "run:2:1: error: this says who starts",
		"1\n#@ leave 1":              "run:2:1: error: this leaves nobody playing",
		"1\n#@ leave 2":              "run:2:1: error: player 2 isn't playing",
		"1\n#@ join 2 walker\n1":     "run:2:11: error: walker can't be played as",
		"#@ player 2 heroo\n1 | run": "run:1:13: error:",
		"| left":                     "run:1:1: error: \"|\" isn't a number of ticks",
	} {
		recording, err := replay.Parse("run", []byte(text))
		if err == nil {
			_, _, err = recording.Start(level)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %q", text, err, want)
		}
	}
}
