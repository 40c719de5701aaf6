// Package wire is what peers and a relay say to each other: JSON, one [Up] or [Down] in each WebSocket message.
package wire

import (
	"encoding/json"

	"github.com/ledge-engine/ledge/world"
)

const (
	// Version is the protocol's.
	Version = 1
	// DefaultPort is a relay's.
	DefaultPort = 5334
	// SendRate is how many times a second a game sends its input. A relay's work goes by messages, and not by ticks.
	SendRate = 25
)

// The limits that docs/relay.md states.
const (
	// MaxMessage is the most bytes in a message. Only the start of a level needs, and may have, over MaxSmall.
	MaxMessage = 1 << 20
	MaxSmall   = 128 << 10
	// MaxStart is the most bytes in [Begin.Start].
	MaxStart = 512 << 10
	MaxNote  = 1024
	// MaxName is in characters, and MaxWord, for a style, a variable or a token, in bytes.
	MaxName = 24
	MaxWord = 100
	// MaxParts is how many a peer can be compared by.
	MaxParts = 600
	// MaxChanges is how many variables an [Edit] can have.
	MaxChanges = 16
	// MaxEdits is how many of those can wait for a tick.
	MaxEdits = 32
)

// MaxAhead returns how many ticks an input may be ahead of the last that is confirmed.
func MaxAhead(tps int) int { return max(tps*6/10, 16) }

// Up is from a peer, and has one field set.
type Up struct {
	Hello *Hello `json:"hello,omitempty"`
	// Seats are the peer's players, in its own order.
	Seats *Seats `json:"seats,omitempty"`
	Input *Input `json:"input,omitempty"`
	Hash  *Hash  `json:"hash,omitempty"`
	Ping  *Ping  `json:"ping,omitempty"`
	Leave bool   `json:"leave,omitempty"`

	// The rest are for the host alone.
	Begin    *Begin  `json:"begin,omitempty"`
	EndLevel bool    `json:"end,omitempty"`
	Note     *string `json:"note,omitempty"`
	Lock     *bool   `json:"lock,omitempty"`
	Remove   int     `json:"remove,omitempty"`
	Close    bool    `json:"close,omitempty"`
}

// Down is from the relay, and has one field set.
type Down struct {
	Room  *Room  `json:"room,omitempty"`
	Level *Level `json:"level,omitempty"`
	// Ticks are the next that are confirmed. After a Level they start from the first.
	Ticks []Span `json:"ticks,omitempty"`
	Pong  *Pong  `json:"pong,omitempty"`
	// Agreed is a tick for which all who play have given the same hash.
	Agreed   int         `json:"agreed,omitempty"`
	Diverged *Divergence `json:"diverged,omitempty"`
	// Refusal is the last message.
	Refusal *Refusal `json:"refusal,omitempty"`
}

// Bytes encodes the message.
func (m Up) Bytes() []byte { return encode(m) }

// Bytes encodes the message.
func (m Down) Bytes() []byte { return encode(m) }

// Bytes encodes it as one of [Down.Ticks].
func (s Span) Bytes() []byte { return encode(s) }

func encode[T Up | Down | Span](m T) []byte {
	data, _ := json.Marshal(m) // they hold only text and whole numbers
	return data
}

// Mode says what a peer expects of the room.
type Mode int

// The modes. Return is for a peer that has dropped.
const (
	JoinOrMake Mode = iota
	Join
	Make
	Return
)

// Hello is a peer's first message.
type Hello struct {
	Version int  `json:"version"`
	Mode    Mode `json:"mode"`
	// Token is a secret by which the relay knows a peer that returns.
	Token string `json:"token"`
	Name  string `json:"name"`
	Seats Seats  `json:"seats"`
	// Parts must be the room's, and so must Level, if both have one.
	Parts []Part `json:"parts"`
	Level Part   `json:"level,omitzero"`
}

// Seat is a [world.Seat] less what it holds.
type Seat struct {
	Playing bool   `json:"on,omitempty"`
	As      string `json:"as,omitempty"`
}

// Seats says who plays.
type Seats [world.MaxPlayers]Seat

// SeatsOf returns those of a party.
func SeatsOf(party world.Party) (seats Seats) {
	for i, seat := range party {
		if seat.Playing {
			seats[i] = Seat{true, seat.As}
		}
	}
	return seats
}

// Held is what each seat holds.
type Held [world.MaxPlayers]world.Input

// Edit is the variables that the host has set together. It acts just before a tick.
type Edit struct {
	// By and Number tell a member its own.
	By     int `json:"by"`
	Number int `json:"number"`
	// Term is the room's. The edit counts only if that lasts until its tick.
	Term int `json:"term"`
	// Tick is the last that the host's world had run. Hooked is the last whose hooks it is from, or 0 for a screen's.
	Tick    int      `json:"tick"`
	Hooked  int      `json:"hooked,omitempty"`
	Changes []Change `json:"set"`
}

// Change is a variable that the host has set to Value, when it had Seen. Read is whether the host's game goes by its value.
type Change struct {
	Name  world.Variable `json:"name"`
	Value int            `json:"value"`
	Seen  int            `json:"seen,omitempty"`
	Read  bool           `json:"read,omitempty"`
}

// Input is a peer's part of some ticks in a row. It names no slot, so it can't be for another's seat.
type Input struct {
	Level  int     `json:"level"`
	First  int     `json:"first"`
	Frames []Frame `json:"frames"`
}

// Frame is a peer's part of one tick, in the order of its own [Seats].
type Frame struct {
	Held Held `json:"held,omitzero"`
	// Edit counts only from the host, as it reaches its save.
	Edit *Edit `json:"edit,omitempty"`
}

// Edits returns a list of its one, or nil.
func (f Frame) Edits() []Edit {
	if f.Edit == nil {
		return nil
	}
	return []Edit{*f.Edit}
}

// Hash is that of a peer's world after a confirmed tick.
type Hash struct {
	Level int    `json:"level"`
	Tick  int    `json:"tick"`
	Sum   uint64 `json:"sum"`
}

// Ping asks for a [Pong]. Both are in milliseconds.
type Ping struct {
	Stamp int `json:"stamp"`
	// Delay is the peer's round trip.
	Delay int `json:"delay"`
}

// Pong has the ping's stamp, and the delays by slot.
type Pong struct {
	Stamp  int                   `json:"stamp"`
	Delays [world.MaxPlayers]int `json:"delays"`
}

// Begin starts a level.
type Begin struct {
	Which Part `json:"which"`
	TPS   int  `json:"tps"`
	// Exact has the relay wait for everyone's input, and not keep to the clock.
	Exact bool `json:"exact,omitempty"`
	// Start is for the peers. The relay doesn't read it.
	Start []byte `json:"start"`
}

// Level is the one that is being played. Between levels it is zero.
type Level struct {
	Begin
	// Number counts the room's levels.
	Number int `json:"number"`
	// Seats are who started it, by slot, and Ticks is how many are confirmed by now.
	Seats Seats `json:"seats"`
	Ticks int   `json:"ticks"`
}

// Span is some confirmed ticks in which the same is held.
type Span struct {
	Count int  `json:"n"`
	Held  Held `json:"held,omitzero"`
	// Late has a bit for each slot whose input didn't come in time.
	Late uint8 `json:"late,omitempty"`
	// Seats, unless nil, are who plays from its first tick on. Edits are for that tick alone.
	Seats *Seats `json:"seats,omitempty"`
	Edits []Edit `json:"edits,omitempty"`
}

// Room is sent whenever it changes.
type Room struct {
	// Term counts the changes of host.
	Term int `json:"term"`
	// Members are those who are connected, in order of arrival. The first is the host.
	Members []Member `json:"members"`
	You     int      `json:"you"`
	Locked  bool     `json:"locked,omitempty"`
	Note    string   `json:"note,omitempty"`
	// Page is set if the relay serves a web build.
	Page bool `json:"page,omitempty"`
}

// Member is one peer.
type Member struct {
	ID   int    `json:"id"`
	Name string `json:"name"`
	// Slots are those of its seats, in its own order, with -1 for none.
	Slots [world.MaxPlayers]int `json:"slots"`
}

// Divergence is a tick after which two peers' worlds differed.
type Divergence struct {
	Tick  int       `json:"tick"`
	Names [2]string `json:"names"`
	// PlayOn is set for those who agree, when the level stops only for the second of the two.
	PlayOn bool `json:"on,omitempty"`
}
