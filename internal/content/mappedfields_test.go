package content_test

import (
	"fmt"
	"testing"

	"github.com/ledge-engine/ledge/components"
	"github.com/ledge-engine/ledge/world"
)

func mapProperty(name, value string) string {
	return `<property name="` + name + `" value="` + value + `"/>`
}

func classValue(name, members string) string {
	return `<property name="` + name + `" type="class"><properties>` + members + `</properties></property>`
}

func TestUneditedMembersKeepADrawnPath(t *testing.T) {
	saved := classValue("Path", mapProperty("loop", "false")+mapProperty("points", "[]")+mapProperty("speed", "5"))
	const line, ring = `<polyline points="0,0 32,0"/>`, `<polygon points="0,0 32,0 0,-16"/>`
	for _, c := range []struct{ properties, shape, want string }{
		{saved, line, "[{2 0}] false"},
		{saved, ring, "[{2 0} {0 1}] true"},
		{saved + `<property name="path" type="object" value="9"/>`, "", "[{2 0} {0 1}] true"},
		{mapProperty("Path.points", "[[4, 0]]") + saved, "", "[{4 0}] false"},
		{saved + mapProperty("Path.loop", "false"), ring, "[{2 0} {0 1}] false"},
		{classValue("Path", mapProperty("points", "[[3, 0]]")+mapProperty("speed", "5")), line, "[{3 0}] false"},
	} {
		level := cleanMap(t, "source: room.tmx", "",
			`<object type="platform"><properties>`+c.properties+`</properties>`+c.shape+`</object><object id="9">`+ring+`</object>`)
		path := components.Path.In(level.Placements[0].Prefab)
		if got := fmt.Sprint(path.Points, path.Loop); got != c.want || path.Speed != 5 {
			t.Errorf("%s%s: got %s at a speed of %v, want %s", c.properties, c.shape, got, path.Speed, c.want)
		}
	}
}

func TestUneditedMembersKeepADrawnSize(t *testing.T) {
	for properties, want := range map[string]string{
		classValue("Body", mapProperty("size", "[2, 2]")):    "{3 1.5}",
		classValue("Body", mapProperty("size", "[2.0,2.0]")): "{3 1.5}",
		classValue("Body", mapProperty("size", "[5, 1]")):    "{5 1}",
		mapProperty("Body.size", "[2, 2]"):                   "{2 2}",
	} {
		level := cleanMap(t, "source: room.tmx", "",
			`<object type="block" gid="1" y="48" width="48" height="24"><properties>`+properties+`</properties></object>`)
		if got := fmt.Sprint(world.Body.In(level.Placements[0].Prefab).Size); got != want {
			t.Errorf("%s: got %s, want %s", properties, got, want)
		}
	}
}
