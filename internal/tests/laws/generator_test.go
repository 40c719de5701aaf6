package laws

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/play/replay"
)

func TestTheGeneratorPlacesEveryArchetypeAndTile(t *testing.T) {
	var all strings.Builder
	for seed := range uint64(300) {
		all.WriteString((&Trial{Rand: rand.New(rand.NewPCG(seed, 0))}).Level(Options{Ticks: 1}).YAML())
	}
	wanted := strings.Fields(`### == H ^ .v /# #\ <# <<# <<<<# #> {# {{{{ }`)
	for _, a := range library().Archetypes() {
		if !a.Abstract {
			wanted = append(wanted, "archetype: "+a.Name+",")
		}
	}
	for _, text := range wanted {
		if !strings.Contains(all.String(), text) {
			t.Errorf("no level has %q", text)
		}
	}
}

func TestThePrintedInputReplaysATrial(t *testing.T) {
	Seeds(t, 20, func(tr *Trial) {
		l := tr.Level(Options{})
		played := tr.Play(l)
		recording, err := replay.Parse("keys.input", []byte(l.Input()))
		if err != nil {
			tr.Fatalf("%v", err)
		}
		level, _ := tr.Load(l).WithParty(recording.Party)
		w := level.NewWorld(recording.TPS, recording.Seed)
		for range l.Keys {
			w.StepParty(recording.Next(w))
		}
		if w.Hash() != played.Hash() {
			tr.Fatalf("the replay differs")
		}
	})
}
