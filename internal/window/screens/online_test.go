//go:build !js

package screens

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/onlinetest"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/play/save"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/shell"
	"github.com/ledge-engine/ledge/internal/window/worldmap"
	"github.com/ledge-engine/ledge/view"
)

// party is some games on one network. A frame of any of them is a frame of all.
type party struct {
	t       *testing.T
	network *onlinetest.Network
	delay   time.Duration
	rigs    []*rig
	// hidden gets no frames, as a browser's tab.
	hidden *rig
}

func newParty(t *testing.T, delay time.Duration) *party {
	return &party{t: t, network: onlinetest.New(1), delay: delay}
}

// add opens a game that names a relay, at its title.
func (p *party) add(change func(*Options)) *rig {
	line := p.network.Line()
	line.Delay, line.Jitter = p.delay, p.delay/2
	r := newRig(p.t, "", func(o *Options) {
		if o.Identity.Relay, o.Network.Dial = "ws://relay", line.Dial; change != nil {
			change(o)
		}
	})
	r.beside = func() {
		p.network.Advance(20 * time.Millisecond)
		for _, other := range p.rigs {
			if other != r && other != p.hidden {
				other.frame(other.holding...)
			}
		}
	}
	p.rigs = append(p.rigs, r)
	return r
}

// pair returns a host and a guest in one room.
func (p *party) pair(change func(*Options)) (host, guest *rig) {
	inRoom := func(o *Options) {
		if o.Room = "ws://relay/room"; change != nil {
			change(o)
		}
	}
	host = p.add(inRoom)
	host.frames(40)
	guest = p.add(inRoom)
	guest.frames(40)
	return host, guest
}

// until runs frames until a screen takes input.
func (r *rig) until(name string) {
	r.t.Helper()
	for n := 0; n < 500 && r.Screen.Name() != name; n++ {
		r.frames(1)
	}
	r.on(name)
	r.frames(30)
}

func (r *rig) rowLabels() (all []string) {
	for _, item := range r.menu().Items {
		all = append(all, item.Label)
	}
	return all
}

func (r *rig) says(text string) {
	r.t.Helper()
	if all := strings.Join(r.rowLabels(), "\n"); !strings.Contains(all, text) {
		r.t.Fatalf("%q doesn't say %q, but:\n%s", r.Screen.Name(), text, all)
	}
}

// typeIn types some text, with the keys that make it.
func (r *rig) typeIn(text string) {
	for _, letter := range text {
		var key ebiten.Key
		_ = key.UnmarshalText([]byte{byte(letter)}) // any key will do for what has no name
		r.Update(controls.Devices{Focused: true, Keys: []ebiten.Key{key}, Struck: []ebiten.Key{key}, Typed: []rune{letter}}, time.Millisecond)
	}
	r.tap(controls.Confirm)
}

func TestFriendsJoinByCodeAndGoThroughTheCampaign(t *testing.T) {
	p := newParty(t, 40*time.Millisecond)
	host := p.add(nil)
	host.choose("Play online", "Your name")
	host.typeIn("Wanda {name}")
	host.choose("Host a game")
	host.frames(20)
	code := host.Screen.Name()

	typist := p.add(nil)
	typist.choose("Play online", "Join a game")
	typist.typeIn(strings.NewReplacer("0", "o", "1", "l").Replace(strings.ToLower(code)))
	typist.until(code)
	typist.says("Waiting for Wanda {name}")

	host.choose("Levels")
	typist.until("Levels")
	host.point("Two")
	if host.frames(20); typist.selected() != "Two" || typist.stop().Mark != worldmap.Locked {
		t.Errorf("the guest's map is at %q, which is %q", typist.selected(), typist.stop().Mark)
	}
	host.tap(controls.MenuLeft, controls.Confirm)
	typist.until("One")

	late := p.add(nil)
	late.onPad = true
	late.choose("Play online", "Join a game")
	at := 0
	for _, letter := range strings.ReplaceAll(code, "-", "") {
		to := strings.IndexRune(wire.CodeAlphabet, letter)
		for _, move := range []struct {
			action controls.Action
			times  int
		}{{controls.MenuUp, at / 10}, {controls.MenuRight, (to%10 - at%10 + 10) % 10}, {controls.MenuDown, to / 10}, {controls.Confirm, 1}} {
			late.tap(slices.Repeat([]controls.Action{move.action}, move.times)...)
		}
		at = to
	}
	late.tap(controls.Confirm)
	late.until("One")

	host.tap(controls.Pause)
	typist.finishLevel()
	host.tap(controls.Back)
	host.until("Results")
	if rows := typist.rowLabels(); !slices.Equal(rows, []string{"Online room"}) {
		t.Errorf("a guest's results offer %q", rows)
	}
	host.choose("Next level")
	late.until("Two")
	late.finishLevel()
	host.choose("Onward")
	typist.until("The end")
	for _, r := range p.rigs {
		if _, ranked := r.Play.Slot().Best(save.Category{Level: "one", Mods: "tiny", Players: 3}); !ranked || !r.Play.Finished("two") {
			t.Errorf("the records are %+v", r.Play.Slot().Records)
		}
		if len(r.reported) > 0 {
			t.Error(r.reported)
		}
	}
	host.quitLevel()
	typist.tap(controls.Back, controls.Confirm)
	typist.until(code)
	typist.says("Levels")
}

func TestEachEventIsShownOnceAndHooksHearOnlyConfirmedTicks(t *testing.T) {
	for _, delay := range []int{0, 200} {
		p, heard := newParty(t, 60*time.Millisecond), map[*view.Session]map[string]int{}
		ticks := map[*view.Session]int{}
		host, guest := p.pair(func(o *Options) {
			o.Views = []view.Plugin{{Name: "ear", OnTick: func(s *view.Session, events []view.Event) {
				if ticks[s]++; s.World().Tick() != ticks[s] {
					t.Fatalf("call %d is for tick %d", ticks[s], s.World().Tick())
				}
				heard[s] = count(heard[s], events)
				s.SetVariable("seen", 1) // only the host's counts, and no guest is told so
			}}}
		})
		guest.Settings.Online.Delay = delay
		host.choose("Start")
		host.until("One")
		jump, right := host.control(controls.Jump), host.control(controls.Right)
		for n := range 12 {
			guest.holding = [][]controls.Control{{jump}, nil, {right}, nil}[n%4]
			host.frames(3, [][]controls.Control{nil, {jump}, nil}[n%3]...)
			guest.holding = nil
			host.frames(20)
		}
		host.frames(20, right)
		host.frames(80)
		for _, r := range p.rigs {
			shown, confirmed := count(nil, r.level().Mirror.Events()), heard[r.Session]
			for name, n := range confirmed {
				if shown[name] < n || shown[name] > n && (name == "jumped" || name == "collected") {
					t.Errorf("with a delay of %d ms, %s was shown %d times, and happened %d times", delay, name, shown[name], n)
				}
			}
			if confirmed["jumped"] < 6 || confirmed["collected"] != 1 || len(r.reported) > 0 || r.Play.Variable("seen") != 1 {
				t.Errorf("what happened is %v, and %v was reported", confirmed, r.reported)
			}
		}
	}
}

func TestNoEffectComesBeforeItsPictureUnderALongInputDelay(t *testing.T) {
	hooked := 0
	host, guest := newParty(t, 0).pair(func(o *Options) {
		o.Views = []view.Plugin{{Name: "ear", OnTick: func(_ *view.Session, events []view.Event) {
			hooked += count(nil, events)["jumped"]
		}}}
	})
	host.Settings.Online.Delay, guest.Settings.Online.Delay = 200, 200
	host.choose("Start")
	host.until("One")
	for n := range 20 {
		guest.frames(1, guest.control(controls.Jump))
		e, _ := components.PlayerIn(guest.Play.Online.Round().Shown(), 1)
		rising, shown := e.Body.Vel.Y > 0, count(nil, guest.level().Mirror.Events())["jumped"]
		if rising != (n >= 10) || rising != (shown == 1) || !rising && hooked > 0 {
			t.Fatalf("in frame %d the player rises at %v, with %d effects and %d hooks", n, e.Body.Vel.Y, shown, hooked)
		}
	}
}

func count(sums map[string]int, events []view.Event) map[string]int {
	if sums == nil {
		sums = map[string]int{}
	}
	for _, e := range events {
		sums[e.Type.Name()]++
	}
	return sums
}

func TestOwnInputActsAtOnceAndAnothersIsCorrectedSmoothly(t *testing.T) {
	host, guest := newParty(t, 100*time.Millisecond).pair(nil)
	host.choose("Start")
	host.until("One")
	host.frames(100)
	seen := func(r *rig) (drawn, is float64) {
		e, _ := components.PlayerIn(r.Play.Online.Round().Shown(), 1)
		return e.Body.Pos.X + r.level().Scene.Slip(e.ID, 1).X, e.Body.Pos.X
	}
	start, _ := seen(guest)
	if guest.frames(2, guest.control(controls.Right)); !(first(seen(guest)) > start) || first(seen(host)) != start {
		t.Errorf("from %v, the guest sees %v, and the host %v", start, first(seen(guest)), first(seen(host)))
	}
	var drawnStep, realStep float64
	for n := range 80 {
		drawn, is := seen(host)
		guest.frames(1, []controls.Control{guest.control(controls.Right), 0}[min(n/16, 1)])
		nowDrawn, nowIs := seen(host)
		drawnStep, realStep = max(drawnStep, drawn-nowDrawn), max(realStep, is-nowIs)
	}
	if drawn, is := seen(host); realStep < 0.5 || drawnStep > realStep/2 || drawn != is {
		t.Errorf("a correction of %.2f tiles was drawn as %.2f, and it ends at %v for %v", realStep, drawnStep, drawn, is)
	}
}

func first(a, _ float64) float64 { return a }

func TestNothingThatOnePlayerDoesPartsTheGames(t *testing.T) {
	p := newParty(t, 20*time.Millisecond)
	host, guest := p.pair(nil)
	host.choose("Start")
	host.until("One")
	for _, r := range p.rigs {
		r.Settings.Assists.Speed, r.Settings.Assists.Rewind, r.Settings.Assists.Invincible = 50, true, true
		from := r.level().World.Tick()
		r.tap(controls.Debug, controls.Freeze, controls.StepTick, controls.NextStyle)
		r.frames(42, r.control(controls.Rewind))
		if ran := r.level().World.Tick() - from; ran < 45 {
			t.Errorf("%d ticks ran in 50 frames", ran)
		}
	}
	guest.holdRestart()
	guest.tap(controls.Pause)
	if rows := guest.rowLabels(); !slices.Equal(rows, []string{"Resume", "Players", "Online room", "Settings", "Quit"}) {
		t.Errorf("a guest's menu has %q", rows)
	}
	guest.tap(controls.Back)
	guest.frames(1, controls.Key(ebiten.KeySlash))
	if guest.frames(20); host.level().World.Party().Count() != 3 {
		t.Errorf("with two at the guest's machine, the party is %v", host.level().World.Party())
	}

	p.hidden = guest
	from := host.level().World.Tick()
	if host.frames(400); host.level().World.Tick()-from < 370 || host.level().World.Party().Count() != 1 {
		t.Errorf("beside a hidden tab, %d ticks ran of 400, with %v", host.level().World.Tick()-from, host.level().World.Party())
	}
	p.hidden = nil
	host.frames(60)
	host.finishLevel()
	guest.on("Results")
	if _, ranked := guest.Play.Slot().Best(save.Category{Level: "one", Mods: "tiny", Players: 3}); !ranked || len(host.reported) > 0 {
		t.Errorf("the records are %+v, and %v was reported", guest.Play.Slot().Records, host.reported)
	}
}

func TestAGameOverAndARestartTakeEveryone(t *testing.T) {
	host, guest := newParty(t, 20*time.Millisecond).pair(func(o *Options) {
		level, problems := o.Library.ParseLevel("pit", []byte(`name: Pit
tiles: ['....', '....', '####']
entities:
  - {archetype: player, at: [1, 1]}
  - archetype: sign
    at: [3, 1]
    components: {Rules: [{when: {variable: lose}, do: [game_over]}, {when: {variable: again}, do: [restart_level]}]}`))
		must(t, problems.Err())
		o.First.Level = level
	})
	guest.until("Pit")
	host.Session.SetVariable("lose", 1)
	guest.until("Game over")
	host.choose("Continue")
	guest.until("Pit")
	was := guest.level()
	host.Session.SetVariable("again", 1)
	host.tap(controls.Pause)
	if guest.frames(100); guest.level() == was || host.Screen != host.Playing {
		t.Error("the host's menu held up a restart")
	}
}

func TestAGuestAnswersADialogueAndSkipsASceneForEveryone(t *testing.T) {
	p := newParty(t, 40*time.Millisecond)
	host, guest := p.pair(func(o *Options) {
		level, problems := o.Library.ParseLevel("inn", []byte(`name: Inn
tiles: ['............', '............', '############']
entities:
  - {archetype: player, at: [1, 1]}
  - archetype: sign
    at: [8, 1]
    components:
      Body: {layer: pickup}
      Rules:
        - {when: {touched: player}, once: true, do: [{say: {pages: ["Stay?"], choices: [{text: "Yes", do: [{add: asked}]}]}}]}
        - {when: {variable: night}, do: [{scene: [{wait: 20}, {add: slept}]}]}`))
		must(t, problems.Err())
		o.First.Level = level
	})
	guest.until("Inn")
	jump := guest.control(controls.Jump)
	guest.frames(50, guest.control(controls.Right))
	for range 4 {
		guest.frames(40)
		guest.frames(2, jump)
	}
	host.Session.SetVariable("night", 1)
	guest.frames(40)
	guest.frames(400, jump) // which is 8 seconds
	for _, r := range p.rigs {
		if asked, slept := r.Play.Variable("asked"), r.Play.Variable("slept"); asked != 1 || slept != 1 || len(r.reported) > 0 {
			t.Errorf("it was answered %d times, the scene ended %d times, and %v was reported", asked, slept, r.reported)
		}
	}
}

func TestWhatGoesWrongIsSaidPlainly(t *testing.T) {
	downloads := t.TempDir()
	t.Setenv("HOME", downloads)
	t.Setenv("USERPROFILE", downloads)
	p := newParty(t, 0)
	host, guest := p.pair(nil)
	other := p.add(func(o *Options) { o.Room, o.Library.Mods[0].Version = "ws://relay/room", "2.0" })
	other.frames(10)
	other.says("You have 2.0, and the room has 1.0. (tiny)")
	other.choose("OK", "Join a game")
	other.typeIn("0123456789")
	other.frames(10)
	other.says("No room has that code")

	host.choose("Start")
	host.until("One")
	must(t, guest.level().SetVariable("astray", 1))
	host.frames(70)
	for _, r := range []*rig{host, guest} {
		r.says("no longer agree")
		r.choose("OK")
	}
	if files, _ := filepath.Glob(filepath.Join(downloads, "ledge-divergence*.input")); len(files) != 2 {
		t.Errorf("the recordings are %v", files)
	} else if data, _ := os.ReadFile(files[0]); !strings.Contains(string(data), "#@ level one") {
		t.Errorf("a recording is %q", data)
	}

	host.choose("Manage the room", "Remove Player 2", "Remove Player 2")
	host.frames(10)
	guest.says("The host has removed you")
	host.choose("Close the room", "Close the room")
	host.frames(10)
	host.says("The room was closed")
	host.choose("OK", "Back")
	host.on("")
}

func TestOneWhoDiffersIsToldAndTheOthersPlayOn(t *testing.T) {
	downloads := t.TempDir()
	t.Setenv("HOME", downloads)
	t.Setenv("USERPROFILE", downloads)
	p := newParty(t, 0)
	host, guest := p.pair(nil)
	odd := p.add(func(o *Options) { o.Room = "ws://relay/room" })
	host.frames(10)
	host.choose("Start")
	host.until("One")
	must(t, odd.level().SetVariable("astray", 1))
	host.frames(70)
	odd.says("no longer agree")
	odd.choose("OK")
	if files, _ := filepath.Glob(filepath.Join(downloads, "ledge-divergence*.input")); len(files) != 3 {
		t.Errorf("the recordings are %v", files)
	}
	guest.on("One")
	guest.finishLevel()
	host.choose("Next level")
	odd.until("Two")
}

func TestAHostOnThisNetworkRelaysUntilItQuitsAndThenAGuestPlaysOnAlone(t *testing.T) {
	host := newRig(t, "", func(o *Options) { o.Network.Address = "127.0.0.1:0" })
	guest := newRig(t, "", nil)
	host.choose("Play online", "Host on this network")
	host.says("This opens 127.0.0.1:0 to your network")
	host.choose("Open it")
	running := []*rig{host, guest}
	await := func(what string, done func() bool) {
		t.Helper()
		for start := time.Now(); !done(); time.Sleep(time.Millisecond) {
			if time.Since(start) > time.Minute {
				t.Fatalf("%s never came", what)
			}
			for _, r := range running {
				r.frame()
			}
		}
	}
	present := func(r *rig) func() bool { return func() bool { return r.Play.Online.State() == online.Present } }
	await("the room", present(host))
	host.frames(1)
	guest.choose("Play online", "Join a game")
	guest.typeIn(strings.TrimPrefix(host.rowLabels()[0], "Friends join with this code, at the address "))
	guest.typeIn(host.Screen.Name())
	await("the guest", present(guest))
	host.choose("Start")
	await("the level", func() bool { return guest.level() != nil && guest.level().World.Tick() > 5 })

	host.lobby.AskToLeave()
	host.says("Keep the game open")
	host.choose("Leave the room", "Back")
	host.on("")
	from := guest.level().World.Tick()
	await("play without the host", func() bool { return guest.Play.Online.Hosting() && guest.level().World.Tick() > from+20 })
	host.choose("Play online", "Host on this network", "Open it")
	await("a second room", present(host))
	if !guest.Play.InRoom() {
		t.Fatal("a second room ended the first")
	}

	host.quitLevel()
	running = running[1:]
	await("the news", func() bool { return guest.Screen != guest.Playing })
	guest.says("the game or relay that ran it has stopped")
	guest.frames(20)
	guest.choose("OK")
	guest.tap(controls.Pause)
	guest.on("Paused")
	from = guest.level().World.Tick()
	if guest.frames(20); guest.level().World.Tick() != from || slices.Contains(guest.rowLabels(), "Online room") {
		t.Errorf("alone, the level went on under a menu of %q", guest.rowLabels())
	}
	guest.tap(controls.Back)
	guest.finishLevel()
	guest.choose("Next level")
	if guest.on("Two"); guest.Play.Online != nil || !guest.Play.Finished("one") {
		t.Errorf("the records are %+v", guest.Play.Slot().Records)
	}
	guest.finishLevel()
}

func TestARoomThatWasNamedOnTheCommandLineIsJoinedByItsAddress(t *testing.T) {
	p := newParty(t, 0)
	host := p.add(func(o *Options) { o.Room = "ws://relay/pals" })
	host.frames(10)
	host.says("Friends join at ws://relay/PALS")
	guest := p.add(func(o *Options) { o.Identity.Relay = "" })
	guest.choose("Play online", "Join a game")
	guest.typeIn("ws://relay/pals")
	if guest.frames(10); len(host.Play.Online.Members()) != 2 {
		t.Errorf("the room has %v", host.Play.Online.Members())
	}
}

func TestAGamePlayedAloneOpensNoSocket(t *testing.T) {
	sockets := func() (n int) {
		open, _ := filepath.Glob("/proc/self/fd/*") // elsewhere than on Linux, only the dialling is watched
		for _, file := range open {
			if to, _ := os.Readlink(file); strings.HasPrefix(to, "socket:") {
				n++
			}
		}
		return n
	}
	before := sockets()
	r := newRig(t, "", func(o *Options) {
		o.Identity.Relay = "ws://127.0.0.1:1"
		o.Network.Dial = func(url string) online.Link { panic("it dialled " + url) }
	})
	r.Session.Open(shell.OnlineName)
	r.choose("Back", "Start")
	if r.finishLevel(); sockets() > before {
		t.Errorf("%d sockets are open, and %d were", sockets(), before)
	}
}
