//go:build !js

package play_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/world"
)

type values = map[world.Variable]int

const boots, order world.Variable = "game.boots", "order"

// market is a host with 10 coins and a guest, at a long delay, in a level that has some rules.
type market struct {
	*table
	t                 *testing.T
	host, guest, late *play.Session
	line              *onlinetest.Line
	refusals          int
}

func newMarket(t *testing.T, seed int, rules string, plugins ...ledge.Plugin) *market {
	all := newPlayers(t, 3, contenttest.Files{
		"archetypes/b.yaml": "market: {components: {Body: {type: static, sensor: true}, Rules: [" + rules + "]}}",
		"levels/yard.yaml":  room(8, "runner, at: [2.5, 1]", "market, at: [7, 1]"),
	}, plugins...)
	m := &market{table: newTable(seed, 100*time.Millisecond), t: t, host: all[0], guest: all[1], late: all[2]}
	m.host.Report = func(err error) {
		if m.refusals++; !strings.Contains(err.Error(), "cost nothing") {
			t.Error(err)
		}
	}
	m.set(coins, 10)
	m.line = m.join(m.host)
	m.join(m.guest)
	contenttest.Must(t, enter(m.host, "yard", 1))
	m.until(0, func() bool { return m.host.Online.Playing() && m.host.Attempt.World.Tick() > 20 })
	return m
}

func (m *market) set(name world.Variable, value int) {
	contenttest.Must(m.t, m.host.SetVariable(name, value))
}
func (m *market) add(name world.Variable, n int) { m.set(name, m.host.Variable(name)+n) }

// saved returns what the host's next level would start with.
func (m *market) saved() values {
	idle, saved := &play.Session{Library: m.host.Library, Store: m.host.Store, Choices: m.host.Choices}, values{}
	for _, name := range []world.Variable{coins, potions, boots} {
		if value := idle.Variable(name); value != 0 {
			saved[name] = value
		}
	}
	return saved
}

func (m *market) buy(price int) {
	m.add(coins, -price)
	m.add(potions, 1)
}

// want fails unless the host, its save and recording, the guest and one who joins now all come to some values.
func (m *market) want(want values) {
	m.t.Helper()
	m.join(m.late)
	m.run(150, 0)
	m.host.Save()
	for i, s := range m.sessions {
		if got := maps.Collect(s.Attempt.World.Variables()); !maps.Equal(got, want) || !s.Online.Playing() {
			m.t.Errorf("player %d has %v, not %v", i+1, got, want)
		}
	}
	maps.DeleteFunc(want, func(name world.Variable, _ int) bool { return !name.Lasting() })
	if saved := m.saved(); !maps.Equal(saved, want) {
		m.t.Errorf("the save has %v, not %v", saved, want)
	}
	replays(m.t, m.host.Library, m.host.Attempt.Recording())
}

func TestWhatRulesDoDuringTheHostsRoundTripStands(t *testing.T) {
	buy := func(m *market) { m.buy(4) }
	buyBoots := func(m *market) {
		if m.host.Variable(boots) == 0 {
			m.add(coins, -4)
			m.set(boots, 1)
		}
	}
	twice := func(do func(*market)) func(*market) {
		return func(m *market) {
			do(m)
			m.run(3, 0)
			do(m)
		}
	}
	flag := func(m *market) { m.set(boots, m.host.Variable(boots)|1) }
	choose := func(m *market) { m.set(order, 2) }
	orderPotion := func(m *market) { m.add(coins, -4); m.set("potion", 1) }
	buyInAStall := func(m *market) { m.line.Stall(time.Second); twice(buy)(m) }
	buyAndDrop := func(ticks int) func(*market) {
		return func(m *market) { buy(m); m.run(ticks, 0); m.line.Cut(time.Second) }
	}
	const coin, spend = "{add: game.coins}", "{add: {name: game.coins, amount: -5}}"
	for name, c := range map[string]struct {
		rule     string
		screen   func(*market)
		want     values
		refusals int
	}{
		"a coin is taken":                  {coin, buy, values{coins: 7, potions: 1}, 0},
		"two purchases":                    {coin, twice(buy), values{coins: 3, potions: 2}, 0},
		"both add one":                     {"{add: game.potions}", buy, values{coins: 6, potions: 2}, 0},
		"some coins are spent":             {spend, buy, values{coins: 1, potions: 1}, 0},
		"too many for a second purchase":   {spend, twice(buy), values{coins: 1, potions: 1}, 1},
		"a thief sets them to nothing":     {"{set: {name: game.coins, to: 0}}", buy, values{}, 1},
		"a rule gives what is being sold":  {"{set: game.boots}", buyBoots, values{coins: 10, boots: 1}, 1},
		"both set a flag":                  {"{set: game.boots}", flag, values{coins: 10, boots: 1}, 0},
		"both choose a value":              {"{set: {name: order, to: 3}}", choose, values{coins: 10, order: 2}, 0},
		"a count is put to 0":              {spend, func(m *market) { m.set(coins, 0) }, values{}, 0},
		"a value is set as it was":         {coin, func(m *market) { m.add(coins, 0) }, values{coins: 11}, 0},
		"a rule clears each of two orders": {coin, twice(orderPotion), values{coins: 3, potions: 2}, 0},
		"it drops before the relay hears":  {coin, buyAndDrop(2), values{coins: 7, potions: 1}, 0},
		"it drops before the answer":       {coin, buyAndDrop(11), values{coins: 7, potions: 1}, 0},
		"its input comes late":             {coin, buyInAStall, values{coins: 3, potions: 2}, 0},
		"a guest tries": {coin, func(m *market) {
			if !errors.Is(m.guest.SetVariable(coins, 6), play.ErrGuest) || m.guest.Variable(coins) != 10 {
				m.t.Error("it wasn't refused")
			}
		}, values{coins: 11}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t, 1, "{when: {after: 1}, once: true, do: ["+c.rule+"]},"+
				"{when: {variable: potion}, do: [{set: {name: potion, to: 0}}, {add: game.potions}]}")
			m.until(0, func() bool { return m.host.Attempt.World.Tick() >= 44 })
			c.screen(m)
			if m.want(c.want); m.refusals != c.refusals {
				t.Errorf("the host was told of %d refusals", m.refusals)
			}
		})
	}
}

func TestAPurchaseOnTheWayOutKeepsTheCoinsThatCameMeanwhile(t *testing.T) {
	m := newMarket(t, 1, "{when: {after: 1}, once: true, do: [{add: game.coins}]}")
	m.until(0, func() bool { return m.host.Attempt.World.Tick() >= 46 })
	m.buy(4)
	m.until(0, func() bool { return coins.Get(m.host.Attempt.World) == 11 })
	m.host.Disconnect()
	if saved := belongingsOf(m.host).Variables; !maps.Equal(saved, values{coins: 7, potions: 1}) {
		t.Errorf("the save has %v", saved)
	}
}

// A hook runs on every machine, and the next player stands in while the host is away.
func TestAHookCountsOnceWhoeverIsTheHost(t *testing.T) {
	const hooked, last = world.Variable("hooked"), 420
	for name, mishap := range map[string]func(m *market){
		"the host leaves":         func(m *market) { m.host.Disconnect() },
		"it drops for good":       func(m *market) { m.line.Cut(time.Hour) },
		"it stalls for good":      func(m *market) { m.line.Stall(time.Hour); m.run(400, 0); m.line.Cut(time.Hour); m.line.Stall(0) },
		"it drops and returns":    func(m *market) { m.line.Cut(2 * time.Second) },
		"it comes back at once":   func(m *market) { m.line.Cut(0) },
		"it stalls and goes on":   func(m *market) { m.line.Stall(2 * time.Second) },
		"it returns only briefly": func(m *market) { m.line.Cut(time.Second); m.run(90, 0); m.line.Cut(time.Second) },
	} {
		for seed, every := range []int{1, 7, 30} {
			m := newMarket(t, seed, "")
			for _, s := range m.sessions {
				s.Online.Round().Delay = seed * 5
				s.OnTick = func() {
					if tick := s.Attempt.World.Tick(); tick > last/2 && tick <= last && tick%every == 0 {
						contenttest.Must(t, s.SetVariable(hooked, s.Variable(hooked)+1))
					}
				}
			}
			m.until(0, func() bool { return m.host.Attempt.World.Tick() > last/2+30 })
			mishap(m)
			m.run(500, 0)
			if got, want := hooked.Get(m.guest.Attempt.World), last/2/every; got != want {
				t.Errorf("%s: a hook has counted %d of %d", name, got, want)
			}
		}
	}
}

func TestWhatOnlyAGuestsHookSetsIsForgotten(t *testing.T) {
	m := newMarket(t, 1, "")
	m.guest.OnTick = func() { m.guest.OnTick = nil; contenttest.Must(t, m.guest.SetVariable(coins, 99)) }
	m.run(10, 0)
	shown := m.guest.Variable(coins)
	m.run(60, 0)
	m.host.Disconnect()
	if m.run(60, 0); shown != 10 || m.guest.Variable(coins) != 10 {
		t.Errorf("the guest saw %d coins, and then %d", shown, m.guest.Variable(coins))
	}
}

func TestAStandInIsToldOfAPurchaseThatTheHostsReturnUndoes(t *testing.T) {
	m, bought, refusals := newMarket(t, 1, ""), 0, 0
	m.guest.Report = func(error) { refusals++ }
	m.line.Cut(time.Second)
	m.until(0, m.guest.Online.Hosting)
	m.until(0, func() bool {
		if m.guest.Online.Hosting() {
			bought++
			contenttest.Must(t, m.guest.SetVariable(potions, m.guest.Variable(potions)+1))
		}
		return !m.guest.Online.Hosting()
	})
	if m.run(90, 0); refusals != 1 || m.guest.Variable(potions) != m.host.Variable(potions) || m.host.Variable(potions) >= bought {
		t.Errorf("after %d purchases and %d refusals there are %d", bought, refusals, m.host.Variable(potions))
	}
}

func TestASystemThatCountsWithSetLosesNothingOfTheHosts(t *testing.T) {
	const at = 60
	raise := func(m *market) { m.add(coins, 5) }
	for name, c := range map[string]struct {
		system func(w *world.World)
		screen func(*market)
		want   values
	}{
		"a raise":    {func(w *world.World) { coins.Set(w, coins.Get(w)+1) }, raise, values{coins: 16}},
		"a purchase": {func(w *world.World) { coins.Set(w, coins.Get(w)+1) }, func(m *market) { m.buy(4) }, values{coins: 7, potions: 1}},
		"both count from 0": {
			func(w *world.World) { potions.Set(w, potions.Get(w)+1) }, func(m *market) { m.add(potions, 1) }, values{coins: 10, potions: 2},
		},
		"a reward with its flag": {func(w *world.World) {
			if boots.Get(w) == 0 {
				boots.Set(w, 1)
				coins.Set(w, coins.Get(w)+3)
			}
		}, func(m *market) { raise(m); m.add(boots, 1) }, values{coins: 18, boots: 1}},
		"a system can't take a higher value": {
			func(w *world.World) { boots.Set(w, []int{2}[boots.Get(w)]) }, raise, values{coins: 15, boots: 2},
		},
		"a new value follows the host's": {func(w *world.World) { coins.Set(w, 11) }, raise, values{coins: 11}},
	} {
		t.Run(name, func(t *testing.T) {
			m := newMarket(t, 1, "", ledge.Plugin{Name: "count", Systems: []world.System{{Name: "count", Run: func(w *world.World) {
				if w.Tick() == at {
					c.system(w)
				}
			}}}})
			m.until(0, func() bool { return m.host.Attempt.World.Tick() >= at-8 })
			c.screen(m)
			if m.want(c.want); m.refusals != 0 {
				t.Errorf("the host was told of %d refusals", m.refusals)
			}
		})
	}
}

func TestNoCoinIsLostOrMadeOverABadNetwork(t *testing.T) {
	const earned, spent, hooked world.Variable = "earned", "spent", "hooked"
	for seed := range 4 {
		m, random := newMarket(t, seed, `{when: {after: 0.1}, do: [{add: game.coins}, {add: earned}]},
			{when: {all: [{after: 0.5}, {variable: {name: game.coins, at_least: 3}}]},
			 do: [{add: {name: game.coins, amount: -3}}, {add: {name: spent, amount: 3}}]}`), rand.New(rand.NewPCG(uint64(seed), 0))
		bought, hooks := 0, 0
		m.host.OnTick = func() {
			if seed%2 == 1 && m.host.SetVariable(hooked, m.host.Variable(hooked)+1) == nil {
				hooks++
			}
		}
		for range 300 {
			m.host.Online.Round().Delay = seed * 3
			switch m.run(3, 0); {
			case m.host.Online.State() != online.Present || m.host.Online.Behind():
			case random.IntN(60) == 0:
				m.line.Cut(time.Second)
			case random.IntN(30) == 0:
				m.line.Stall(time.Second)
			case m.host.Variable(coins) >= 2 && random.IntN(3) == 0:
				m.buy(2)
				bought++
			}
		}
		m.host.OnTick = nil
		m.run(200, 0)
		w := m.guest.Attempt.World
		got := maps.Collect(w.Variables())
		if got[coins] < 0 || got[coins]+2*got[potions]+got[spent] != 10+got[earned] || got[potions] < 10 || got[hooked] != hooks ||
			got[potions] != bought-m.refusals {
			t.Errorf("seed %d: after %d purchases, %d refusals and %d hooks there are %v", seed, bought, m.refusals, hooks, got)
		}
	}
}
