package view_test

import (
	"fmt"
	"image/color"
	"os"
	"strconv"

	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/physics"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

const (
	coins world.Variable = "game.coins"
	boots world.Variable = "game.boots"
)

// try does what any command does first: it checks the game's views. A real game calls Main.
func try(plugin view.Plugin) {
	game := app.Game{Name: "Ember Keep", Version: "1.0", Views: []view.Plugin{plugin}}
	game.Run([]string{"--version"}, os.Stdout, os.Stdout)
}

// Every walker shines a beam as far as the next wall.
func ExampleLayer() {
	beams := view.Layer{Name: "beams", Before: "entities", Draw: func(f *view.Frame) {
		w := f.World()
		components.Patrol.Each(w, func(e *world.Entity, _ *components.PatrolData) {
			from := f.Centre(e)
			hit, _ := w.Raycast(from, from.Add(physics.Vec{X: e.Body.Facing.Times(12)}), physics.Terrain, e)
			f.Line(from, hit.Point, 2, color.RGBA{255, 60, 60, 255})
		})
	}}
	try(view.Plugin{Layers: []view.Layer{beams}})
	// Output: ember-keep version 1.0
}

func ExampleHUDItem() {
	purse := view.HUDItem{Name: "purse", Replaces: "hud.gems", Show: func(f *view.Frame) view.Widget {
		return f.Counter(view.Sprite{Sheet: "icons", Animation: "gem"}, strconv.Itoa(f.Variable(coins)))
	}}
	try(view.Plugin{HUD: []view.HUDItem{purse}, Removes: []string{"hud.deaths"}})
	// Output: ember-keep version 1.0
}

func ExamplePass() {
	dusk := view.Pass{
		Name: "dusk",
		Kage: []byte(`//kage:unit pixels
package main

var Light float

func Fragment(_ vec4, src vec2) vec4 {
	return imageSrc0At(src) * vec4(Light, Light, 1, 1)
}`),
		Uniforms: func(f *view.Frame) map[string]any { return map[string]any{"Light": max(1-f.Seconds/60, 0.4)} },
	}
	try(view.Plugin{Passes: []view.Pass{dusk}})
	// Output: ember-keep version 1.0
}

// A shop opens whenever the player collects something.
func ExampleScreen() {
	shop := view.Screen{Name: "shop", Title: "Shop", Items: func(s *view.Session) []view.Item {
		buy := view.Button("Spring boots", func() {
			s.SetVariable(coins, s.Variable(coins)-5)
			s.SetVariable(boots, 1)
		})
		buy.Note, buy.Disabled = "5 coins", s.Variable(coins) < 5 || s.Variable(boots) == 1
		return []view.Item{view.Label(fmt.Sprint("You have ", s.Variable(coins))), buy, view.Button("Leave", s.Close)}
	}}
	open := func(s *view.Session, events []view.Event) {
		view.Each(events, components.Collected, func(*world.Entity, components.Item) { s.Open("shop") })
	}
	try(view.Plugin{Screens: []view.Screen{shop}, OnTick: open})
	// Output: ember-keep version 1.0
}

func ExampleMenuItem() {
	const difficulty world.Variable = "game.difficulty"
	item := view.MenuItem{Name: "difficulty", Menu: "setting", Show: func(s *view.Session) view.Item {
		return view.Choice("Difficulty", []string{"Kind", "Cruel"}, s.Variable(difficulty), func(n int) { s.SetVariable(difficulty, n) })
	}}
	try(view.Plugin{Name: "keep", Menus: []view.MenuItem{item}})
	item.Menu = "title"
	try(view.Plugin{Name: "keep", Menus: []view.MenuItem{item}})
	// Output:
	// view keep: there is no menu "setting"; did you mean "settings"?
	// ember-keep version 1.0
}
