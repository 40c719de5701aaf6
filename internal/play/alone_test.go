//go:build !js

package play_test

import (
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/run"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/tests/rollback"
	"github.com/ledge-engine/ledge/world"
)

// BenchmarkAlone plays each level's run in a session that is in no room, in a recorded run, and in a bare world. A recording
// hashes every tick, for the ghost. It reports the session's time over each of the others', counting each level at its quickest.
func BenchmarkAlone(b *testing.B) {
	library, problems := content.Load(contenttest.Registry(b), content.Options{})
	contenttest.Must(b, problems.Err())
	scripts, err := rollback.Runs(library)
	contenttest.Must(b, err)
	var sums [3]time.Duration
	ticks := 0
	for _, script := range scripts {
		least := [3]time.Duration{time.Hour, time.Hour, time.Hour}
		for range max(b.N, 5) {
			setup := run.Setup{Level: library.LevelInside(script.Level)}
			s := newSession(library, new(save.Memory), func(err error) { b.Error(err) })
			contenttest.Must(b, s.Play(setup, world.PartyOf(1)))
			recorded, err := run.Start(setup)
			contenttest.Must(b, err)
			bare := setup.Level.NewWorld(world.DefaultTPS, 0)
			for i, step := range []func(world.Party){
				func(party world.Party) { s.Confirm(s.Step(party)); _ = s.Update(tickTime) },
				func(party world.Party) { _ = recorded.Step(run.Input{Party: party}) },
				bare.StepParty,
			} {
				began := time.Now()
				for tick := range script.Ticks() {
					step(world.PartyOf(1).Holding(script.At(tick + 1)))
				}
				least[i] = min(least[i], time.Since(began))
			}
			if s.Attempt.World.Hash() != bare.Hash() {
				b.Fatalf("%s went another way in the session", script.Level)
			}
		}
		ticks += script.Ticks()
		for i := range sums {
			sums[i] += least[i]
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(sums[0])/float64(ticks), "ns/tick")
	b.ReportMetric(float64(sums[0])/float64(sums[1]), "of-recorded")
	b.ReportMetric(float64(sums[0])/float64(sums[2]), "of-bare")
}
