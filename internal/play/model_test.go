//go:build !js

package play_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"strconv"
	"strings"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

// owned is the model of one slot: all that its player has.
type owned struct {
	// found has the bit of each coin that was ever picked up. Those that weren't spent on potions are in the purse.
	found, potions int
	deaths         int
	// note is a value of the game's own. Another, the receipt, always equals potions.
	note    int
	best    [len(levels)]float64
	journey journey
}

var note, receipt, option = counter("note", false), counter("receipt", false), counter("option", true)

func counter(name string, shared bool) play.Kind {
	return play.Kind{Name: name, Version: 1, Shared: shared, Read: func(_ int, data []byte) (any, error) { return strconv.Atoi(string(data)) }}
}

// journey is that of the hall, or the zero value.
type journey struct {
	seconds           float64
	got, gems, deaths int
}

func (o owned) coins() int { return bits.OnesCount(uint(o.found)) - o.potions }

func (o owned) withBest(other [len(levels)]float64) owned {
	for i, seconds := range other {
		if seconds > 0 && (o.best[i] == 0 || seconds < o.best[i]) {
			o.best[i] = seconds
		}
	}
	return o
}

func journeyIn(w *world.World) journey {
	score := components.ScoreOf(w)
	return journey{rooms.Seconds(w), got.Get(w), score.Gems, score.Deaths}
}

// ownedIn reads what a saved game holds, with every mod loaded.
func ownedIn(p save.Progress) (o owned, err error) {
	const loaded = "hats, quest, zoo"
	b := p.Belongings(loaded)
	for _, thing := range b.Paid[coins] {
		bit, _ := strconv.Atoi(thing[strings.LastIndex(thing, "c")+1:])
		o.found |= bit
	}
	o.potions = b.Variables[potions]
	o.note, _ = strconv.Atoi(string(b.Values[note.Name].Data))
	if paid, _ := strconv.Atoi(string(b.Values[receipt.Name].Data)); paid != o.potions {
		return o, fmt.Errorf("a receipt for %d is saved with %+v", paid, o)
	}
	for i, level := range levels {
		o.best[i], o.deaths = p.Overall(save.Category{Level: level}, loaded, 0).Seconds, o.deaths+p.Deaths[level]
	}
	if j := b.Journey("hall"); j.State != "" {
		var state struct {
			Variables map[world.Variable]int
			Players   []struct{ State map[string]string }
		}
		err = json.Unmarshal([]byte(j.State), &state)
		o.journey = journey{seconds: j.Seconds, got: state.Variables[got]}
		for _, player := range state.Players {
			gems, _ := strconv.Atoi(player.State["Player.Gems"])
			deaths, _ := strconv.Atoi(player.State["Player.Deaths"])
			o.journey.gems, o.journey.deaths = o.journey.gems+gems, o.journey.deaths+deaths
		}
	}
	if b.Variables[coins] != o.coins() || o.journey.got&^o.found != 0 {
		err = fmt.Errorf("%d coins are saved with %+v", b.Variables[coins], o)
	}
	return o, err
}

// disk is one copy's way to the storage that both share. The copy can be killed between any two writes.
type disk struct {
	*save.Memory
	// writes is how many more are made before that, if it is 0 or more.
	writes     int
	dead, full bool
}

func (d *disk) Write(name string, data []byte) error {
	d.dead = d.dead || d.writes == 0
	d.writes--
	if d.dead || d.full {
		return errors.New("there is no room")
	}
	return d.Memory.Write(name, data)
}

func (d *disk) Rename(from, to string) error {
	if d.dead {
		return fs.ErrClosed
	}
	return d.Memory.Rename(from, to)
}
