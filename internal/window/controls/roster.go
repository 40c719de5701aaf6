package controls

import (
	"math"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/lang"
	"github.com/ledge-engine/ledge/world"
)

// busyTime is how long after a lone player's last input a press on another pad must be someone else's.
const busyTime = 600 * time.Millisecond

// device is what a player holds. The zero value is none yet.
type device struct {
	keyboard, pad bool
	id            ebiten.GamepadID
}

var keyboard = device{keyboard: true}

type seat struct {
	taken  bool
	device device
	mapper Mapper
	frame  Frame
	// bindings are the player's own, less the keys that a partner has.
	bindings Bindings
}

// Roster is who is playing, and on what. A lone player can use any device, and each of several has one.
type Roster struct {
	seats [world.MaxPlayers]seat
	// buttons are those that each pad held in the last frame.
	buttons map[ebiten.GamepadID][]Control
	busy    time.Duration
}

// Setup is what a [Roster] needs of the settings.
type Setup struct {
	Bindings [world.MaxPlayers]*Bindings
	DeadZone float64
	// Open is whether anyone can join now.
	Open bool
}

// News lists the slots that changed in a frame. Yielded is whether the first player has lost keys to one who joined.
type News struct {
	Joined, Unplugged []int
	Yielded           bool
}

// Adopt takes the seats of a party, or with none the first. Each new player gets the next device that is pressed.
func (r *Roster) Adopt(party world.Party) {
	party[0].Playing = party[0].Playing || party.Count() == 0
	for slot := range r.seats {
		if s := &r.seats[slot]; s.taken != party[slot].Playing {
			*s = seat{taken: party[slot].Playing}
		}
	}
}

// Party returns the seats that are taken.
func (r *Roster) Party() (party world.Party) {
	for slot := range r.seats {
		party[slot].Playing = r.seats[slot].taken
	}
	return party
}

// Alone reports whether there is only one player.
func (r *Roster) Alone() bool { return r.Party().Count() <= 1 }

// First returns the lowest slot that is taken.
func (r *Roster) First() int {
	for slot := range r.seats {
		if r.seats[slot].taken {
			return slot
		}
	}
	return 0
}

// Leave frees a seat, unless it is the last.
func (r *Roster) Leave(slot int) {
	if !r.Alone() {
		r.seats[slot] = seat{}
	}
}

// Settle moves a lone player to the first seat.
func (r *Roster) Settle() {
	if r.Alone() {
		r.seats = [world.MaxPlayers]seat{{taken: true, device: r.seats[r.First()].device}}
	}
}

// Frame returns what one of several players asked for in this frame.
func (r *Roster) Frame(slot int) Frame { return r.seats[slot].frame }

// Device says what a player is using.
func (r *Roster) Device(slot int) string {
	switch d := r.seats[slot].device; {
	case d.pad:
		return lang.Text("gamepad")
	case d.keyboard:
		return lang.Text("keyboard")
	}
	return lang.Text("no device yet")
}

// LabelByName is [Mapper.LabelByName] for one of several players.
func (r *Roster) LabelByName(slot int, own *Bindings, name string) string {
	s := &r.seats[slot]
	if s.bindings.table != nil { // which takes a frame
		own = &s.bindings
	}
	return (&Mapper{OnPad: s.device.pad}).LabelByName(own, name)
}

// JoinKey returns a key with which someone could join now, if there is one.
func (r *Roster) JoinKey(setup Setup) Control {
	for slot := range r.seats {
		if key := setup.Bindings[slot].First(Jump, false); !r.seats[slot].taken && key != 0 && r.keyIsFree(key, setup) {
			return key
		}
	}
	return 0
}

// Update reads one frame that took dt.
func (r *Roster) Update(d Devices, setup Setup, dt time.Duration) (news News) {
	r.busy -= dt
	for slot := range r.seats {
		s := &r.seats[slot]
		if !s.device.pad || slices.ContainsFunc(d.Pads, func(p Pad) bool { return p.ID == s.device.id }) {
			continue
		}
		s.device = device{}
		if !r.Alone() {
			r.Leave(slot)
			news.Unplugged = append(news.Unplugged, slot)
		}
	}
	for _, key := range d.Struck {
		news.Joined = r.answerKey(Key(key), setup, news.Joined)
	}
	if r.seats[r.First()].device == keyboard && len(d.Keys) > 0 {
		r.busy = busyTime
	}
	for _, pad := range d.Pads {
		news.Joined = r.answerPad(pad, d.Pads, setup, news.Joined)
	}
	if r.buttons == nil {
		r.buttons = map[ebiten.GamepadID][]Control{}
	}
	clear(r.buttons)
	for _, pad := range d.Pads {
		r.buttons[pad.ID] = pad.Buttons
	}
	r.mapSeats(d, setup, dt)
	for _, slot := range news.Joined {
		r.seats[slot].frame = Frame{} // the press that joined does nothing else
		if first := r.seats[0]; r.seats[slot].device == keyboard && slot != 0 && first.taken && !first.device.pad &&
			setup.Bindings[0].shares(setup.Bindings[slot]) {
			news.Yielded = true
		}
	}
	return news
}

// keyIsFree reports whether nobody who could be at the keyboard has a key.
func (r *Roster) keyIsFree(key Control, setup Setup) bool {
	for slot := range r.seats {
		s := &r.seats[slot]
		if s.taken && (s.device == keyboard || r.Alone()) && setup.Bindings[slot].Uses(key) {
			return false
		}
	}
	return true
}

func (r *Roster) answerKey(key Control, setup Setup, joined []int) []int {
	// The first player's keys cover both halves, so the others have the first claim.
	for i := 1; i <= len(r.seats); i++ {
		slot := i % len(r.seats)
		s := &r.seats[slot]
		if s.taken && s.device == (device{}) && setup.Bindings[slot].Uses(key) && !r.guestHas(key, setup) {
			s.device = keyboard
			return joined
		}
	}
	for slot := range r.seats {
		jumps := setup.Bindings[slot].Of(Jump)
		if setup.Open && !r.seats[slot].taken && slices.Contains(jumps[:], key) && r.keyIsFree(key, setup) {
			r.seats[slot] = seat{taken: true, device: keyboard}
			return append(joined, slot)
		}
	}
	if r.Alone() {
		r.seats[r.First()].device = keyboard
	}
	return joined
}

func (r *Roster) guestHas(key Control, setup Setup) bool {
	for slot := 1; slot < len(r.seats); slot++ {
		if r.seats[slot].device == keyboard && setup.Bindings[slot].Uses(key) {
			return true
		}
	}
	return false
}

func (r *Roster) answerPad(pad Pad, all []Pad, setup Setup, joined []int) []int {
	const firmPush = 0.6
	this, lone := device{pad: true, id: pad.ID}, &r.seats[r.First()]
	fresh := slices.DeleteFunc(slices.Clone(pad.Buttons), func(c Control) bool { return slices.Contains(r.buttons[pad.ID], c) })
	inUse := len(pad.Buttons) > 0 || math.Hypot(pad.Move.X, pad.Move.Y) > firmPush
	if inUse && lone.device == this {
		r.busy = busyTime
	}
	if !inUse || r.holder(this) >= 0 || r.echoes(pad, all) {
		return joined
	}
	if waiting := r.holder(device{}); waiting >= 0 {
		r.seats[waiting].device = this
		return joined
	}
	// A lone player may only be changing devices, unless they are still using their own.
	asks := slices.Contains(fresh, PadStart) || len(fresh) > 0 && !r.Alone() || slices.Contains(fresh, PadA) && r.busy > 0
	for slot := range r.seats {
		if asks && setup.Open && !r.seats[slot].taken {
			r.seats[slot] = seat{taken: true, device: this}
			return append(joined, slot)
		}
	}
	if r.Alone() && r.busy <= 0 {
		lone.device = this
	}
	return joined
}

// holder returns the slot of the first player who has a device, or -1.
func (r *Roster) holder(d device) int {
	for slot := range r.seats {
		if r.seats[slot].taken && r.seats[slot].device == d {
			return slot
		}
	}
	return -1
}

// echoes reports whether a pad only repeats a player's, as when a system lists one pad twice.
func (r *Roster) echoes(pad Pad, all []Pad) bool {
	return slices.ContainsFunc(all, func(other Pad) bool {
		same := other.Move == pad.Move && slices.Equal(other.Buttons, pad.Buttons) && slices.Equal(r.buttons[other.ID], r.buttons[pad.ID])
		return same && r.holder(device{pad: true, id: other.ID}) >= 0
	})
}

// mapSeats gives each player what their own device did.
func (r *Roster) mapSeats(d Devices, setup Setup, dt time.Duration) {
	for slot := range r.seats {
		s := &r.seats[slot]
		if !s.taken {
			continue
		}
		s.bindings = *setup.Bindings[slot]
		for other := 1; other < len(r.seats); other++ {
			if r.seats[other].device == keyboard && (slot == 0 || other < slot) {
				s.bindings.yield(setup.Bindings[other])
			}
		}
		own := Devices{Focused: d.Focused}
		if slot == r.First() {
			own = d
		}
		own.Keys, own.Struck, own.Pads = nil, nil, nil
		if s.device == keyboard {
			own.Keys, own.Struck = d.Keys, d.Struck
		}
		if i := slices.IndexFunc(d.Pads, func(p Pad) bool { return s.device.pad && p.ID == s.device.id }); i >= 0 {
			own.Pads = d.Pads[i : i+1]
		}
		s.frame = s.mapper.Map(own, &s.bindings, setup.DeadZone, dt)
	}
}
