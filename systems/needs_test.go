package systems_test

import (
	"testing"

	c "github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/ledgetest"
)

func TestASignNeedsAnActionThatThePlayerHasAUseFor(t *testing.T) {
	sign := at("sign", 3, 2, "Prompt: {needs: attack, text: Fire, otherwise: Find an ember}")
	r := room(t, tower, at("hero", 3, 2), at("ember", 8, 2), sign)
	reads := func() string { return c.Prompt.Get(r.Entity("sign")).TextFor(r.World, r.Player(0)) }
	r.Play("2")
	same(t, "with nothing", reads(), "Find an ember")
	r.Play("50 right")
	same(t, "with the ember", reads(), "Fire")
}

func TestASignCanNeedAMoveThatIsWrittenInYAML(t *testing.T) {
	moves := ledgetest.Archetypes(`
notice: {extends: sign, components: {Prompt: {needs: Roll, text: Roll, otherwise: Walk}}}
roller: {extends: player, components: {Rules: [{when: {pressed: dash}, do: [{move: {name: roll, for: 0.4, ahead: {health: self}}}]}]}}`)
	for archetype, want := range map[string]string{"roller": "Roll", "hero": "Walk"} {
		r := ledgetest.Draw(t, ".P.N.\n#####", ledgetest.Legend{'P': archetype, 'N': "notice"}, moves)
		r.Play("2")
		same(t, archetype, c.Prompt.Get(r.Entity("notice")).TextFor(r.World, r.Player(0)), want)
	}
}
