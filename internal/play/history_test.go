//go:build !js

package play_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/world"
)

var (
	histories = flag.Int("histories", 200, "how many TestNoHistoryLosesOrDoublesAnything tries")
	firstSeed = flag.Int("seed", 0, "the first of their seeds")
)

// TestNoHistoryLosesOrDoublesAnything plays, quits, kills, updates, erases and imports at random in two open copies of a
// game, and compares what is stored with a model of what the player owns.
func TestNoHistoryLosesOrDoublesAnything(t *testing.T) {
	var updates []*content.Library
	for _, mods := range [][]string{
		{"quest 1.0"}, {"quest 1.1"}, {"hats", "quest 1.1"}, {"quest 2", "hats 1"}, {"zoo", "hats 1", "quest 2"},
	} {
		updates = append(updates, install(t, nil, mods...))
	}
	seen := map[string]int{}
	for seed := *firstSeed; seed < *firstSeed+*histories; seed++ {
		chance := rand.New(rand.NewPCG(uint64(seed), 24))
		h := &history{t: t, seed: seed, Rand: chance, seen: seen, updates: updates, stored: new(save.Memory)}
		h.live()
	}
	t.Log(seen)
	for _, what := range []string{
		"coin", "coin again", "death", "room", "join", "finish", "resume", "lost to a kill", "overtaken", "conflict",
		"guest's coin", "guest's coin again", "guest's finish", "late guest",
	} {
		if seen[what] == 0 && *histories >= 200 {
			t.Errorf("no history had a %s", what)
		}
	}
}

// history is one player's, at two windows.
type history struct {
	*rand.Rand
	t    *testing.T
	seed int
	log  []string
	seen map[string]int

	// updates are the installed mods, and those to come.
	updates []*content.Library
	stored  *save.Memory
	// in has the focus, and other hasn't.
	in, other *window
	exports   []export

	// slots is what the player owns. unsaved are the states of the slot in use that a kill may leave, oldest first.
	slots   [save.Slots]owned
	unsaved []owned
	// backups must stay.
	backups []owned
	// option is a value for all slots.
	option any
}

type export struct {
	data  []byte
	slots [save.Slots]owned
}

// window is an open copy of the game.
type window struct {
	*play.Session
	disk *disk
	// write, unless nil, is in the background and hasn't run yet.
	write func()
	// past is the slot's model before each of the last ticks, and now what the attempt had come to after them.
	past []owned
	now  journey
	// left is the model as it was when the window lost the focus.
	left owned
}

func (h *history) check(ok bool, format string, args ...any) {
	if !ok {
		h.t.Helper()
		h.t.Fatalf("seed %d, after %s:\n%s", h.seed, strings.Join(h.log, ", "), fmt.Sprintf(format, args...))
	}
}

// must excuses an error of a copy that is dead, or whose disk is full.
func (h *history) must(err error) {
	h.check(err == nil || h.in.disk.dead || h.in.disk.full, "%v", err)
}

func (h *history) open(slot int) *window {
	w := &window{disk: &disk{Memory: h.stored, writes: -1}, left: h.slots[slot]}
	w.Session = newSession(h.updates[0], w.disk, h.must)
	w.Choices.Slot, w.Choices.Ghost, w.Store.Background = slot, false, func(write func()) { w.write = write }
	return w
}

func (h *history) model() *owned { return &h.slots[h.in.Choices.Slot] }

// changed notes a state that a kill may leave, and saved that only the present one will do.
func (h *history) changed() { h.unsaved = append(h.unsaved, *h.model()) }

func (h *history) saved() {
	if !h.in.disk.dead {
		h.unsaved = append(h.unsaved[:0], *h.model())
	}
}

func (h *history) live() {
	h.in, h.other = h.open(0), h.open(0)
	h.saved()
	actions := []struct {
		name   string
		weight int
		do     func()
		// mortal is set if the game may be killed in it.
		mortal bool
	}{
		{"play", 14, h.play, true}, {"buy", 2, h.buy, true}, {"rewind", 1, h.rewind, true}, {"restart", 2, h.restart, true},
		{"leave", 2, h.leave, true}, {"wait", 3, h.wait, false}, {"fill the disk", 1, h.fillDisk, false}, {"quit", 2, h.quit, true},
		{"kill", 2, func() { h.in.disk.dead = true }, true}, {"update", 2, h.update, false}, {"slot", 1, h.useSlot, false},
		{"export", 2, h.export, false}, {"import", 2, h.importOne, false}, {"erase", 1, h.erase, false},
		{"bring back", 2, h.bringBack, false}, {"switch", 3, h.switchWindow, false}, {"race", 3, h.race, false},
		{"host", 1, h.host, false}, {"visit", 1, h.visit, false},
		{"note", 3, h.note, true}, {"option", 2, h.setOption, true},
	}
	total := 0
	for _, a := range actions {
		total += a.weight
	}
	for range 6 + h.IntN(20) {
		pick, i := h.IntN(total), 0
		for ; pick >= actions[i].weight; i++ {
			pick -= actions[i].weight
		}
		h.log = append(h.log, actions[i].name)
		if actions[i].mortal && h.IntN(6) == 0 {
			h.in.disk.writes = h.IntN(3)
		}
		actions[i].do()
		if h.in.disk.writes = -1; h.in.disk.dead {
			h.revive()
		}
	}
	h.quit()
	h.expectStored()
}

// read returns what a copy of the game that starts now finds.
func (h *history) read() (slots [save.Slots]owned, backups []owned) {
	store, err := save.Open(h.stored)
	h.check(err == nil, "%v", err)
	for n, slot := range store.Slots {
		slots[n], err = ownedIn(slot.Progress)
		h.check(err == nil, "slot %d: %v", n+1, err)
	}
	for _, b := range store.Backups {
		o, err := ownedIn(b.Progress)
		h.check(err == nil, "a backup: %v", err)
		backups = append(backups, o)
	}
	for _, o := range h.backups {
		h.check(slices.Contains(backups, o), "the backup %+v is gone", o)
	}
	return slots, backups
}

func (h *history) expectStored() {
	h.check(h.storedOption() == h.option, "the option is %v, want %v", h.storedOption(), h.option)
	slots, _ := h.read()
	h.check(slots == h.slots, "the slots are\n%+v, want\n%+v", slots, h.slots)
}

// revive starts the game again after a kill. That may take the slot back to any one moment since it was saved.
func (h *history) revive() {
	h.log = append(h.log, "(killed)")
	slots, _ := h.read()
	left := slots[h.in.Choices.Slot]
	h.check(slices.Contains(h.unsaved, left), "a kill left %+v, which is none of\n%+v", left, h.unsaved)
	if left != *h.model() {
		h.seen["lost to a kill"]++
	}
	*h.model() = left
	h.check(slots == h.slots, "a kill left\n%+v, want\n%+v", slots, h.slots)
	h.in = h.open(h.in.Choices.Slot)
	h.saved()
}

// frame lets time pass. A write in the background ends when it likes.
func (h *history) frame(dt time.Duration) {
	w := h.in
	if w.write != nil && h.IntN(2) == 0 {
		w.write()
		w.write = nil
	}
	h.must(w.Update(dt))
}

func (h *history) enter() {
	w, level := h.in, levels[h.IntN(4)/3]
	h.check(enter(w.Session, level, 1+h.IntN(4)/3) == nil, "%s can't be played", level)
	h.saved()
	h.entered()
}

func (h *history) entered() {
	w, want := h.in, journey{}
	if w.Attempt.Level.ID == "hall" {
		want = h.model().journey
	}
	if want != (journey{}) {
		h.seen["resume"]++
	}
	w.past, w.now = nil, journeyIn(w.Attempt.World)
	w.Attempt.AllowRewind(true)
	has := w.Variable(coins)
	h.check(w.now == want && has == h.model().coins(), "it starts at %+v with %d coins, from %+v", w.now, has, *h.model())
}

func (h *history) play() {
	h.playFor(func() { h.frame(time.Duration(h.IntN(200)) * time.Millisecond) })
}

func (h *history) playFor(between func()) {
	w := h.in
	if w.Attempt == nil || w.Attempt.Outcome != nil {
		h.enter()
	}
	party := w.Attempt.World.Party()
	switch h.IntN(8) {
	case 0:
		party = world.PartyOf(3 - party.Count())
		h.seen["join"]++
	case 1:
		h.must(w.SetVariable(engine.GiveUp, 1))
	}
	for slot := range party.Count() {
		party[slot].Held = []world.Input{world.Right, world.Right, world.Right, world.Left}[h.IntN(4)]
	}
	for n := 1 + h.IntN(14); n > 0 && w.Attempt.Outcome == nil && !w.disk.dead; n-- {
		h.tick(party)
		between()
	}
}

// tick runs one, and brings the model up to what happened in the world.
func (h *history) tick(party world.Party) {
	w := h.in
	room := w.Attempt.World.Level().Room
	w.past = append(w.past, *h.model())
	w.Confirm(w.Step(party))
	h.ticked(room)
}

func (h *history) ticked(room string) {
	w, o := h.in, h.model()
	a, was := w.Attempt, w.now
	w.now = journeyIn(a.World)
	picked := w.now.got - was.got
	h.check(picked&was.got == 0, "a coin came back within one attempt: %b, and then %b", was.got, w.now.got)
	for what, happened := range map[string]bool{
		"coin": picked&^o.found != 0, "coin again": picked&o.found != 0, "death": w.now.deaths > was.deaths,
		"room": room != a.World.Level().Room, "finish": a.Finished(),
	} {
		if happened {
			h.seen[what]++
		}
	}
	o.found, o.deaths = o.found|picked, o.deaths+w.now.deaths-was.deaths
	if a.Level.ID == "hall" {
		o.journey = w.now
	}
	if a.Finished() {
		var best [len(levels)]float64
		best[slices.Index(levels[:], a.Level.ID)] = a.Seconds()
		if *o = o.withBest(best); a.Level.ID == "hall" {
			o.journey = journey{}
		}
	}
	if h.changed(); a.Finished() && !w.disk.full {
		h.saved()
	}
	h.check(w.Variable(coins) == o.coins(), "the player has %d coins, with %+v", w.Variable(coins), *o)
}

func (h *history) buy() {
	w, o := h.in, h.model()
	if o.coins() == 0 {
		return
	}
	h.must(errors.Join(w.SetVariable(coins, w.Variable(coins)-1), w.SetVariable(potions, w.Variable(potions)+1)))
	o.potions++
	h.set(receipt, o.potions)
	h.changed()
	h.frame(0)
}

func (h *history) set(k play.Kind, value int) {
	var data []byte
	if value != 0 {
		data = fmt.Append(nil, value)
	}
	h.must(h.in.SetValue(k, data))
}

func (h *history) note() {
	h.model().note = 1 + h.IntN(1000)
	h.set(note, h.model().note)
	h.changed()
	h.frame(0)
}

func (h *history) storedOption() any { return newSession(h.updates[0], h.stored, h.must).Value(option) }

func (h *history) setOption() {
	next := 1 + h.IntN(1000)
	h.in.Save()
	h.saved()
	h.set(option, next)
	h.in.Save()
	left := h.storedOption()
	h.check(left == next || h.in.disk.dead && left == h.option, "the option is %v, want %d", left, next)
	h.option = left
}

func (h *history) rewind() {
	w := h.in
	// The first tick stays, as a journey that is rewound to its start is still one.
	for n := h.IntN(10); n > 0 && w.Attempt != nil && w.Attempt.Outcome == nil && len(w.past) > 1 && !w.disk.dead; n-- {
		h.check(w.Attempt.Back(), "it can't be rewound")
		w.past[len(w.past)-1].note = h.model().note // no value is rewound
		*h.model(), w.past, w.now = w.past[len(w.past)-1], w.past[:len(w.past)-1], journeyIn(w.Attempt.World)
		h.set(receipt, h.model().potions)
		h.changed()
		h.frame(100 * time.Millisecond)
	}
}

func (h *history) restart() {
	w := h.in
	if w.Attempt == nil {
		return
	}
	if w.Attempt.Level.ID == "hall" && w.Attempt.Outcome == nil {
		h.model().journey = journey{}
		h.changed()
	}
	h.must(w.Restart(world.PartyOf(1)))
	h.saved()
	h.entered()
}

func (h *history) leave() {
	h.in.Leave()
	h.saved()
}

func (h *history) quit() {
	if h.leave(); !h.in.disk.dead {
		h.in = h.open(h.in.Choices.Slot)
	}
}

// wait expects coins, purchases and deaths to be saved within moments, with no pause.
func (h *history) wait() {
	w, now := h.in, *h.model()
	for range 3 {
		if h.must(w.Update(time.Second)); w.write != nil {
			w.write()
			w.write = nil
		}
	}
	slots, _ := h.read()
	o := slots[w.Choices.Slot]
	h.check(o.found == now.found && o.potions == now.potions && o.deaths == now.deaths && o.note == now.note,
		"%+v is saved, of %+v", o, now)
}

func (h *history) fillDisk() {
	if w := h.in; w.Attempt != nil && w.Attempt.Outcome == nil {
		w.disk.full = true
		h.play()
		w.Save()
		w.disk.full = false
		w.Save()
		h.saved()
	}
}

func (h *history) update() {
	if len(h.updates) > 1 {
		h.leave()
		h.other.Leave()
		h.updates = h.updates[1+h.IntN(min(len(h.updates)-1, 2)):]
		h.in, h.other = h.open(h.in.Choices.Slot), h.open(h.other.Choices.Slot)
		for i, level := range levels {
			h.check(h.in.Finished(level) == (h.model().best[i] > 0), "%s is finished: %v", level, h.in.Finished(level))
		}
	}
}

func (h *history) useSlot() {
	h.leave()
	h.must(h.in.UseSlot(h.IntN(save.Slots)))
	h.saved()
}

// export is done by either window, though the other may not have looked at the save for a long time.
func (h *history) export() {
	h.in.Save()
	h.saved()
	w := []*window{h.in, h.other}[h.IntN(2)]
	data, err := w.Export("tiny", new(settings))
	h.must(err)
	h.exports = append(h.exports, export{data, h.slots})
	if w == h.other {
		h.catchUp(w)
	}
}

type settings struct{ save.Header }

func (*settings) Check() error { return nil }

// replace changes whole slots, and may be killed. Each is then as it was or as it should be, and no game is gone.
func (h *history) replace(want [save.Slots]owned, do func() error) (survived bool) {
	h.leave()
	before, backups := h.read()
	if h.backups = nil; h.IntN(3) == 0 {
		h.in.disk.writes = h.IntN(4)
	}
	h.must(do())
	h.in.disk.writes = -1
	h.slots, h.backups = h.read()
	for n, o := range h.slots {
		h.check(o == want[n] || h.in.disk.dead && o == before[n], "slot %d is %+v, want %+v", n+1, o, want[n])
	}
	for _, o := range append(backups, before[:]...) {
		h.check(o == owned{} || slices.Contains(h.slots[:], o) || slices.Contains(h.backups, o), "%+v is gone", o)
	}
	h.unsaved = []owned{*h.model()}
	return !h.in.disk.dead
}

func (h *history) erase() {
	want, n := h.slots, []int{h.in.Choices.Slot, h.IntN(save.Slots)}[h.IntN(2)]
	want[n] = owned{}
	h.replace(want, func() error { return h.in.PutInSlot(n, save.Progress{}) })
}

func (h *history) bringBack() {
	if h.leave(); len(h.in.Store.Backups) > 0 {
		want, b := h.slots, h.in.Store.Backups[h.IntN(len(h.in.Store.Backups))]
		want[b.Slot], _ = ownedIn(b.Progress)
		h.replace(want, func() error { return h.in.PutInSlot(b.Slot, b.Progress) })
	}
}

func (h *history) importOne() {
	if len(h.exports) == 0 {
		return
	}
	h.leave()
	file := h.exports[h.IntN(len(h.exports))]
	in, err := save.ReadImport("tiny", file.data, new(settings))
	h.must(err)
	before, want, placings, chosen := h.slots, h.slots, h.in.Suggest(in), h.IntN(2) == 0
	for n, to := range h.Perm(save.Slots) {
		if chosen && !in.Slots[n].Empty() {
			placings[n] = play.Placing{Slot: to, RecordsOnly: h.IntN(3) == 0}
		}
		switch p := placings[n]; {
		case p.Slot == play.LeftOut:
		case p.RecordsOnly:
			want[p.Slot] = want[p.Slot].withBest(file.slots[n].best)
		default:
			h.check(chosen || want[p.Slot] == owned{}, "it suggests replacing slot %d", p.Slot+1)
			want[p.Slot] = file.slots[n]
		}
	}
	var undo func() error
	survived := h.replace(want, func() (err error) {
		undo, err = h.in.Import(in, placings)
		return err
	})
	if survived && h.IntN(2) == 0 {
		h.replace(before, undo)
	}
}

// swap moves the focus. The window that loses it pauses, and so saves.
func (h *history) swap() {
	h.in.Save()
	h.in.left = *h.model()
	h.in, h.other = h.other, h.in
	h.unsaved = []owned{*h.model()}
}

func (h *history) switchWindow() {
	h.swap()
	h.in.Save()
	h.catchUp(h.in)
}

// catchUp runs a frame of a window that has just read the save.
func (h *history) catchUp(w *window) {
	if err := w.Update(0); err != nil {
		h.check(errors.Is(err, play.ErrOvertaken) && w.Attempt == nil, "%v", err)
		h.seen["overtaken"]++
	}
	w.past, w.left = nil, h.slots[w.Choices.Slot]
}

// race plays on in the other window, which hasn't seen what was saved since. All of that must stay. What this window did
// joins it, or else can be brought back.
func (h *history) race() {
	w := h.other
	if w.Attempt == nil || w.Attempt.Outcome != nil {
		h.switchWindow()
		return
	}
	h.swap()
	theirs, base := *h.model(), w.left
	*h.model() = base
	h.playFor(func() {})
	if w.Attempt.Outcome == nil && h.IntN(3) == 0 {
		h.model().note = 1001 + h.IntN(1000)
		h.set(note, h.model().note)
	}
	ours := *h.model()
	w.Save()
	slots, backups := h.read()
	left := slots[w.Choices.Slot]

	beside := theirs.withBest(ours.best)
	beside.deaths += ours.deaths - base.deaths
	both := beside
	if ours.found != base.found {
		both.found = ours.found
	}
	if ours.journey != base.journey {
		both.journey = ours.journey
	}
	if ours.note != base.note {
		both.note = ours.note
	}
	clash := ours.found != base.found && (theirs.found != base.found || theirs.potions != base.potions) ||
		ours.journey != base.journey && theirs.journey != base.journey || ours.note != base.note && theirs.note != base.note
	kept := slices.Contains(backups, ours) || ours == base
	sound := left == both && !clash || (left == beside || left == theirs) && kept
	h.check(sound, "%+v and\n%+v, both from\n%+v, left\n%+v", ours, theirs, base, left)
	if clash {
		h.seen["conflict"]++
	}
	*h.model(), h.backups = left, backups
	h.saved()
	h.catchUp(w)
}
