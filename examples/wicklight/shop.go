package main

import (
	"fmt"
	"image"

	"github.com/ledge-engine/ledge/brain"
	"github.com/ledge-engine/ledge/view"
	"github.com/ledge-engine/ledge/world"
)

// These start with "game.", so they are saved. The knight's rules turn the last three into upgrades.
const (
	coins world.Variable = "game.coins"
	heart world.Variable = "game.heart"
	edge  world.Variable = "game.edge"
	wick  world.Variable = "game.wick"
)

type ware struct {
	name, help string
	price      int
	owned      world.Variable
}

var wares = []ware{
	{"Long wick", "Your lantern shines further.", 3, wick},
	{"Tallow heart", "One more candle of health.", 6, heart},
	{"Whetstone", "Your sword cuts twice as deep.", 9, edge},
}

func (w ware) item(s *view.Session) view.Item {
	item := view.Button(w.name, func() {
		s.SetVariable(coins, s.Variable(coins)-w.price)
		s.SetVariable(w.owned, 1)
		s.Sound("relic")
	})
	item.Help, item.Note = w.help, fmt.Sprint(w.price, " pence")
	item.Disabled = s.Variable(coins) < w.price
	if s.Variable(w.owned) > 0 {
		item.Note, item.Disabled = "Yours", true
	}
	return item
}

var shop = view.Screen{
	Name:  "shop",
	Title: "The Chandler",
	Area:  image.Rect(300, 150, 540, 260),
	Items: func(s *view.Session) []view.Item {
		items := []view.Item{view.Label(fmt.Sprintf("You have %d pence.", s.Variable(coins)))}
		for _, w := range wares {
			items = append(items, w.item(s))
		}
		return append(items, view.Button("Leave", s.Close))
	},
	Backdrop: func(f *view.Frame) {
		stage(f)
		portrait(f, view.Sprite{Sheet: "chandler", Seconds: f.Seconds}, image.Pt(160, floor), 5)
	},
}

// shopSignal is what the chandler's rule sends.
const shopSignal = "shop"

func openShop(s *view.Session, events []view.Event) {
	view.Each(events, brain.Signalled, func(_ *world.Entity, signal brain.Signal) {
		if signal.Signal == shopSignal {
			s.Open("shop")
		}
	})
}
