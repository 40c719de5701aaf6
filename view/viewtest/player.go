package viewtest

import (
	"image"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/internal/window/controls"
	"github.com/ledge-engine/ledge/internal/window/screens"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// Player is a person at the keyboard. Unlike a [Shot], they go through menus, set off OnTick hooks and have a save,
// which starts empty and lasts as long as the test. Any error that they are shown fails the test.
type Player struct {
	t           testing.TB
	game        app.Game
	level, save string
	language    string
	running     *screens.Game
	held        []ebiten.Key
}

// Play starts a game at a level, or with "" at its title. Only [Player.Screenshot] needs a display.
func Play(t testing.TB, game app.Game, level string) *Player {
	t.Helper()
	p := &Player{t: t, game: game, level: level, save: t.TempDir()}
	p.start()
	t.Cleanup(p.quit)
	return p
}

func (p *Player) start() {
	p.t.Helper()
	options, err := load(p.game, Shot{Level: p.level, Language: p.language})
	p.must(err)
	options.Report = func(err error) { p.t.Errorf("the player was shown an error: %v", err) }
	running.Lock()
	defer running.Unlock()
	p.running, err = screens.NewTrial(options, p.save)
	p.must(err)
	p.must(p.running.Begin())
}

func (p *Player) quit() {
	p.t.Helper()
	p.must(p.running.Close())
}

func (p *Player) must(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// Keys holds keys for some frames, each a fiftieth of a second long, as in "30 ArrowRight Space; 1 Enter; 10".
// Keys are named as in actions.yaml. The last ones stay held until Keys is called again.
func (p *Player) Keys(script string) {
	p.t.Helper()
	for line := range strings.Lines(strings.ReplaceAll(script, ";", "\n")) {
		words := strings.Fields(line)
		if len(words) == 0 {
			continue
		}
		frames, err := strconv.Atoi(words[0])
		if err != nil || frames < 1 {
			p.t.Fatalf("%q isn't a number of frames; write, for example: 20 ArrowRight Space", words[0])
		}
		keys := make([]ebiten.Key, len(words)-1)
		for i, name := range words[1:] {
			p.must(keys[i].UnmarshalText([]byte(name)))
		}
		for range frames {
			p.frame(keys)
		}
	}
}

func (p *Player) frame(keys []ebiten.Key) {
	struck := slices.DeleteFunc(slices.Clone(keys), func(key ebiten.Key) bool { return slices.Contains(p.held, key) })
	p.held = keys
	running.Lock()
	defer running.Unlock()
	p.running.Update(controls.Devices{Keys: keys, Struck: struck, Focused: true}, time.Second/world.DefaultTPS)
}

// Reopen quits the game, and starts it again as [Play] did, with the save that it left.
func (p *Player) Reopen() {
	p.t.Helper()
	p.quit()
	p.held = nil
	p.start()
}

// ReopenAs is [Player.Reopen] with another version of the game, to test that it reads what this one saved.
func (p *Player) ReopenAs(game app.Game) {
	p.t.Helper()
	p.game = game
	p.Reopen()
}

// ReopenIn is [Player.Reopen] in a language, which is written as a [Shot]'s is.
func (p *Player) ReopenIn(language string) {
	p.t.Helper()
	p.language = language
	p.Reopen()
}

// Session returns the running game, to read its world and variables or to set the scene. It is good until Reopen.
func (p *Player) Session() *view.Session { return p.running.Session }

// Screenshot returns what the player sees. It needs a display, as the function [Screenshot] does.
func (p *Player) Screenshot() *image.RGBA {
	p.t.Helper()
	needDisplay(p.t)
	picture, err := capture(p.running.Play.Library.Look.Screen, func(screen *ebiten.Image) error {
		p.running.Draw(screen)
		return nil
	})
	p.must(err)
	return picture
}
