package main

import (
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/view/viewtest"
)

func TestAnUpgradeOutlastsQuitting(t *testing.T) {
	player := viewtest.Play(t, game, "testdata/stall.yaml")
	player.Session().SetVariable(coins, 7)
	const buyTheHeart = "5; 1 E; 5; 1 ArrowDown; 1; 1 Enter; 1"
	player.Keys(buyTheHeart + "; 1 Enter") // the second press must buy nothing

	player.Reopen()
	player.Keys("5")
	_, life := components.Life.First(player.Session().World())
	if purse := player.Session().Variable(coins); purse != 1 || life.Health != 5 {
		t.Errorf("the knight has %d pence and %d health, want 1 and 5", purse, life.Health)
	}
}

func TestAPennyPaysOnce(t *testing.T) {
	player := viewtest.Play(t, game, "testdata/purse.yaml")
	player.Keys("5; 100 R; 50")
	player.Reopen()
	if player.Keys("5"); player.Session().Variable(coins) != 1 {
		t.Errorf("the knight has %d pence, want 1", player.Session().Variable(coins))
	}
}
