package examples_test

import (
	"os"
	"strings"
	"testing"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/app"
	"github.com/ledge-engine/ledge/examples/hopper"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestSentryLobsAtThePlayer(t *testing.T) {
	room := ledgetest.Draw(t, `
		..................
		..P.......S.......
		##################`, ledgetest.Legend{'P': "player", 'S': "sentry"}, ledge.Plugin{Name: "sentry", Content: os.DirFS("sentry")})
	room.Until(100, 0, func() bool { return !room.Alive("player") })
	if cause := room.History("died", "player")[0].Kind; !strings.HasPrefix(cause, "lob") {
		t.Errorf("the player died of %s", cause)
	}
}

func TestTheExamplesPassCheck(t *testing.T) {
	var out strings.Builder
	if app.Run(strings.Fields("check --strict --mods-folder= --mod sentry outpost pond"), &out, &out, hopper.Plugin) != 0 {
		t.Error(out.String())
	}
}
