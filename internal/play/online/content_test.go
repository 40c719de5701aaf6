package online_test

import (
	"encoding/json"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/ledge-engine/ledge"
	"github.com/ledge-engine/ledge/internal/content"
	"github.com/ledge-engine/ledge/internal/content/contenttest"
	"github.com/ledge-engine/ledge/internal/play/online"
	"github.com/ledge-engine/ledge/internal/play/online/wire"
	"github.com/ledge-engine/ledge/internal/sim/engine"
	"github.com/ledge-engine/ledge/rooms"
	"github.com/ledge-engine/ledge/world"
)

func TestWhatDiffersIsNamedBeforePlay(t *testing.T) {
	files := contenttest.Files{}
	for _, folder := range []string{"same", "windows", "edited", "newer"} {
		maps.Copy(files, contenttest.Files{folder + "/mod.yaml": "name: caves\nversion: 1.0.0\n", folder + "/levels/cave.yaml": flat})
	}
	maps.Copy(files, contenttest.Files{
		"windows/levels/cave.yaml": "\ufeff" + strings.ReplaceAll(flat, "\n", "\r\n"), "windows/levels/cave.input": "10 right",
		"edited/levels/cave.yaml": strings.ReplaceAll(flat, "12", "13"), "newer/mod.yaml": "name: caves\nversion: 1.1.0\n",
	})
	files.Enter(t)
	with := func(mod string, plugins ...ledge.Plugin) func(*online.Config) {
		library, problems := content.Load(contenttest.Registry(t, plugins...), content.Options{Mods: []string{mod}})
		contenttest.Must(t, problems.Err())
		return func(c *online.Config) { c.Library = library }
	}
	level := func(name string) func(*online.Config) {
		return func(c *online.Config) { c.Level = c.Library.LevelInside(name) }
	}
	r, same := newRoom(t, 1), with("same")
	r.join(0, same, level("cave"))
	for want, edits := range map[string][]func(*online.Config){
		"the room has the mod caves, and you don't":          nil,
		"the mod caves is 1.1.0 here, and 1.0.0 in the room": {with("newer")},
		"the file levels/cave.yaml isn't the same":           {with("edited")},
		"you have the plugin rain, and the room doesn't":     {with("same", ledge.Plugin{Name: "rain"})},
		"the room plays the level cave, not gym":             {same, level("gym")},
		"the game is other here, and ledge in the room":      {same, func(c *online.Config) { c.Identity.ID = "other" }},
	} {
		m := r.join(0, edits...)
		if m.wantEnded(wire.Differs); m.Err().Error() != "this game differs from the room's: "+want {
			t.Errorf("it says %q, not %q", m.Err(), want)
		}
	}
	if m := r.join(0, with("windows"), level("cave")); m.Err() != nil {
		t.Error(m.Err())
	}
}

func TestBuildsWithNoVersionAreToldApartByHowTheyPlay(t *testing.T) {
	wind := func(speed float64) func(*online.Config) {
		blow := func(w *world.World) { w.Entities()[0].Body.Pos.X += speed }
		plugin := ledge.Plugin{Name: "wind", Systems: []world.System{{Name: "wind", Run: blow}}}
		library, problems := content.Load(contenttest.Registry(t, plugin), content.Options{})
		contenttest.Must(t, problems.Err())
		return func(c *online.Config) { c.Library = library }
	}
	r := newRoom(t, 1)
	r.join(0, wind(0.01))
	same, other := r.join(0, wind(0.01)), r.join(0, wind(0.02))
	if other.wantEnded(wire.Differs); same.Err() != nil || !strings.HasSuffix(other.Err().Error(), "the program isn't the same") {
		t.Errorf("they are told %v and %v", same.Err(), other.Err())
	}
}

func TestCommitsDifferOnlyIfBothAreKnown(t *testing.T) {
	commit := func(id string) []wire.Part { return []wire.Part{{Kind: wire.Commit, Name: "the commit", Value: id}} }
	if found := wire.Compare(commit("aaaaaaa"), nil); found != nil {
		t.Error(found)
	}
	const want = "the commit is aaaaaaa here, and bbbbbbb in the room"
	if found := wire.Compare(commit("aaaaaaa"), commit("bbbbbbb")); len(found) != 1 || found[0].String() != want {
		t.Error(found)
	}
}

func TestALevelOnDiskIsPlayedOnlyByThoseWhoNamedIt(t *testing.T) {
	contenttest.Files{
		"a/cave.yaml": flat, "b/copy.yaml": flat, "c/cave.yaml": flat + "name: Other\n", "cave.yaml": flat, "a/secret.yaml": flat,
	}.Enter(t)
	from := func(file string) func(*online.Config) {
		level, problems := builtin().Level(file)
		contenttest.Must(t, problems.Err())
		return func(c *online.Config) { c.Level = level }
	}
	var level *content.Level
	r := newRoom(t, 1)
	r.join(0, from("a/cave.yaml"), func(c *online.Config) { level = c.Level })
	r.join(0, from("c/cave.yaml")).wantEnded(wire.Differs)
	friend, stranger := r.join(0, from("b/copy.yaml")), r.join(0)
	r.start(level, online.Start{})
	stranger.wantEnded(wire.Differs) // though it has a file of that name
	if friend.round.Level.ID != "b/copy.yaml" {
		t.Errorf("the friend plays %s", friend.round.Level.ID)
	}
	if _, err := engine.Room(level.Level, "secret"); err == nil {
		t.Error("a room's name, as in a journey, opened a file")
	}
	for _, name := range []string{"cave.yaml", "./cave.yaml", "gym/../cave.yaml", "gym/../../cave", os.DevNull} {
		if builtin().LevelInside(name) != nil {
			t.Errorf("%s was opened", name)
		}
	}
}

func TestALateJoinerStartsFromTheHostsJourney(t *testing.T) {
	r, level := newRoom(t, 1), builtin().LevelInside("ledge/temple")
	journey := rooms.Save(level.NewWorld(world.DefaultTPS, 0))
	journey.Seconds = 90
	r.join(0).hold = func(int) world.Party { return holding(world.Right) }
	coins := map[world.Variable]int{"game.coins": 7}
	r.start(level, online.Start{Journey: &journey, Variables: coins, As: "player_dasher", Invincible: true})
	r.pass(time.Second)
	late := r.join(50 * ms)
	r.pass(time.Second)
	if late.round.Run.Seconds() < 91 || world.Variable("game.coins").Get(late.world()) != 7 {
		t.Errorf("its header is %+v", late.round.Header)
	}
	r.settle()
}

// scripted is a relay that says what it is told to.
type scripted struct{ messages []string }

func (*scripted) Send([]byte) {}
func (*scripted) Close()      {}

func (s *scripted) Receive() (data []byte, err error) {
	if len(s.messages) > 0 {
		data, s.messages = []byte(s.messages[0]), s.messages[1:]
	}
	return data, nil
}

// FuzzPeer has a relay send a room, a level with some start, and then any lines.
func FuzzPeer(f *testing.F) {
	level := flatLevel(f)
	journey, _ := json.Marshal(rooms.Save(level.NewWorld(world.DefaultTPS, 0)))
	f.Add(`{"as":"player","seed":3,"variables":{"a":1},"journey":`+string(journey)+`}`, `{"ticks":[{"n":3,"held":[18,1,0,0]}]}`)
	f.Add(`{}`, `{"ticks":[{"n":2,"late":1,"seats":[{"on":true,"as":"walker"},{},{},{"on":true,"as":"player"}],`+
		`"edits":[{"by":1,"tick":-4,"set":[{"name":"my.a","value":1},{"name":"a","value":1,"seen":9,"read":true}]}]}]}
{"pong":{"stamp":20,"delays":[1,2,3,4]}}
{"level":{"number":1,"ticks":4}}
{"ticks":[{"n":99999999}]}`)
	f.Add(`{}`, `{"room":{"members":[{"id":1,"name":"\u001b","slots":[3,-1,2,0]}],"you":1,"note":"a"}}
{"agreed":2}
{"diverged":{"tick":1,"on":true}}
{"diverged":{"tick":1,"names":["\u001b","b"]}}
{"level":{"number":2,"tps":10,"which":{"name":"../go.mod"},"seats":[{"on":true}],"start":"e30="}}`)
	f.Add(`{"text":"entities: []"}`, `{"refusal":{"reason":"differs","detail":"\u001b","differs":[{"kind":9,"name":"\n","ours":"b"}]}}`)
	f.Add(`{}`, `{"ticks":[{"n":2}]}
{"room":{"members":[{"id":2,"slots":[0,0,-1,-1]},{"id":1,"slots":[-1,3,3,-1]}],"you":1}}
{"refusal":{"reason":"stopped"}}`)
	f.Fuzz(func(t *testing.T, start, lines string) {
		first := wire.Level{Number: 1, Seats: wire.SeatsOf(world.PartyOf(2))}
		first.Begin = wire.Begin{TPS: world.DefaultTPS, Which: wire.Part{Value: level.Seal()}, Start: []byte(start)}
		link := &scripted{append([]string{
			`{"room":{"members":[{"id":1,"slots":[0,-1,-1,-1]}],"you":1}}`, string(wire.Down{Level: &first}.Bytes()),
		}, strings.Split(lines, "\n")...)}
		r := newRoom(t, 1)
		m := r.connect(0, func(c *online.Config) {
			c.Level, c.PlaysOn, c.Dial = level, true, func(string) online.Link { return link }
		})
		r.pass(4 * frame)
		var shown string
		for _, member := range m.Members() {
			shown += member.Name
		}
		if m.Err() != nil {
			shown += m.Err().Error()
		}
		if strings.ContainsAny(shown, "\x1b\n\r\u202e") {
			t.Errorf("it would show %q", shown)
		}
		if m.round != nil && m.round.Run != nil && m.round.Level == level && m.playedAlone().Hash() != m.world().Hash() {
			t.Error("its recording plays differently")
		}
	})
}
