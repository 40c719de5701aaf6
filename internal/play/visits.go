package play

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/campaign"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

// owedFor is the seconds after which a guest's gains are saved. A host in another window on the same save has written
// them by then, so the two don't clash.
const owedFor = 2

// visit is a guest's part in a level that runs on the host's variables and journey. The guest's own save takes none of
// those. It gains the finish, the deaths, and what has been paid by things that never paid the guest.
type visit struct {
	// from is the first tick that the guest played, or 0.
	from int
	// owed are the gains that aren't in the slot yet, the first of them since the tick owedAt.
	owed   []gain
	owedAt int
}

type gain struct {
	thing string
	name  world.Variable
	// amount is added to the variable, or with set, is given to one that has nothing.
	amount int
	set    bool
}

// Attended reports whether the player had come by the last tick. One who joins late runs those before only to catch up.
func (a *Attempt) Attended() bool {
	return a.visit == nil || a.visit.from > 0 && a.World.Tick() >= a.visit.from
}

// gain notes what one thing has paid in the last tick. What it takes, and lives, are the host's alone.
func (a *Attempt) gain(thing string, payments []engine.Payment) {
	v := a.visit
	if v == nil || !a.Attended() {
		return
	}
	if len(v.owed) == 0 {
		v.owedAt = a.World.Tick()
	}
	sums := map[world.Variable]int{}
	for _, p := range payments {
		sums[p.Name] += p.Amount
	}
	for _, p := range payments { // the ledger takes the first of each name
		switch {
		case p.Amount < 0 || p.Name == components.LivesLeft:
		case p.Amount == 0:
			v.owed = append(v.owed, gain{thing, p.Name, p.Name.Get(a.World), true})
		default:
			v.owed = append(v.owed, gain{thing, p.Name, sums[p.Name], false})
		}
	}
}

// keepGains puts them in the slot.
func (s *Session) keepGains(v *visit) {
	if len(v.owed) == 0 {
		return
	}
	// Another open copy may have been paid by the same things, or have erased the slot.
	if s.fail(s.Slot().Sync()); s.Slot().Generation != s.Attempt.kept.generation {
		v.owed = nil
	}
	b := s.belongings()
	for _, g := range v.owed {
		switch {
		case g.set && b.Variables[g.name] == 0 && g.amount > 0:
			b.Variables[g.name] = g.amount
		case !g.set && !slices.Contains(b.Paid[g.name], g.thing):
			b.Paid[g.name] = append(slices.Clip(b.Paid[g.name]), g.thing)
			b.Variables[g.name] = min(b.Variables[g.name]+g.amount, world.MaxValue)
		}
	}
	v.owed = nil
	s.fail(s.Slot().Keep(b, s.scope()))
}

// Place is where the host is between levels, for the guests to follow. It comes from another machine.
type Place struct {
	// Screen is the name of one, and Level is the one that is selected there.
	Screen, Level string
	// Finished has a 1 for each listed level that the host has finished, and a 0 for each other.
	Finished string
}

// Lead tells the guests where the host is.
func (o *Online) Lead(screen, level string) {
	const mostLevels = 700 // which fit in a note
	if now := [...]string{screen, level}; o.led == now {
		return
	}
	var finished strings.Builder
	listed := o.s.Rules().Listed()
	for _, id := range listed[:min(len(listed), mostLevels)] {
		finished.WriteString(map[bool]string{false: "0", true: "1"}[o.s.Finished(id)])
	}
	note, _ := json.Marshal(Place{screen, level, finished.String()}) // it is only text
	o.led = [...]string{screen, level}
	o.SetNote(string(note))
}

// Place returns what the host last told them.
func (o *Online) Place() (p Place) {
	_ = json.Unmarshal([]byte(o.Note()), &p) // a note that can't be read says nothing
	return p
}

// hostFinished stands in for [Session.Finished] in a guest's campaign.
func (o *Online) hostFinished(level string) bool {
	finished, i := o.Place().Finished, campaign.IndexOf(o.s.Rules().Listed(), level)
	return i >= 0 && i < len(finished) && finished[i] == '1'
}
