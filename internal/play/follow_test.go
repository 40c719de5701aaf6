//go:build !js

package play_test

import (
	"testing"

	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/run"
)

type follower struct{ step func(run.Input) error }

func (f *follower) Confirm(in run.Input) { _ = f.step(in) } // a failure shows in the hash
func (*follower) End(*online.Round)      {}

func (f *follower) Begin(r *online.Round) (begun *run.Run, err error) {
	begun, f.step, err = play.Follow(r, "")
	return begun, err
}

func TestAFollowerTakesBackWhatHasPaidTheHostBefore(t *testing.T) {
	host, room := newPlayers(t, 1, nil)[0], newTable(1, 0)
	room.join(host)
	for range 2 {
		contenttest.Must(t, enter(host, "yard", 1))
		room.finish(host)
	}
	line := room.network.Line()
	peer := online.Connect(online.Config{URL: "ws://relay/room", Dial: line.Dial, Library: host.Library, Game: new(follower)})
	for range 5 {
		room.network.Advance(tickTime)
		host.Online.Update(tickTime, 1000)
		peer.Update(tickTime, 1000)
	}
	if w := peer.Round().Run.World; w.Hash() != host.Attempt.World.Hash() || coins.Get(w) != 1 || got.Get(w) == 0 {
		t.Errorf("it has %d coins at tick %d", coins.Get(w), w.Tick())
	}
}
