package identity_test

import (
	"strings"
	"testing"

	"github.com/ledge-engine/ledge/internal/identity"
)

func TestIDIsSafeAsAFileName(t *testing.T) {
	for name, want := range map[string]string{
		"Ember Keep": "ember-keep", " Tom's ../Quest: II ": "toms-quest-ii", "Уступ 2": "уступ-2", `a\b|c?`: "a-b-c",
	} {
		game, err := identity.New(name, "", "", nil)
		if err != nil || game.ID != want {
			t.Errorf("%q has the ID %q (%v), want %q", name, game.ID, err, want)
		}
	}
}

func TestMistakesAreRefused(t *testing.T) {
	for _, c := range []struct{ name, id, version, icon, want string }{
		{name: " ", want: "has no Name"},
		{name: "a\nb", want: "can't be a game's Name"},
		{name: strings.Repeat("a", 51), want: "can't be a game's Name"},
		{name: "a", version: "1\n", want: "can't be a game's Version"},
		{name: "LEDGE!", want: "share Ledge's saves"},
		{name: "???", want: "set ID"},
		{name: "Con", want: "set ID"},
		{name: "a", id: "../b", want: "set ID"},
		{name: "a", icon: "GIF89a", want: "bytes of a PNG"},
	} {
		_, err := identity.New(c.name, c.id, c.version, []byte(c.icon))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}
