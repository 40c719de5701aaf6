package maps_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestAWorldPlacesEachMapAtItsOwnSize(t *testing.T) {
	const infinite = `{"infinite":true,"width":1,"height":1,"tilewidth":16,"tileheight":16,
		"layers":[{"type":"objectgroup","name":"solid","objects":[{"x":-32,"y":32,"width":32,"height":16}]}]}`
	plain := header + `<objectgroup name="solid"><object width="16" height="16"/></objectgroup></map>`
	all := files{
		"m_0_0.tmx": plain, "m_0_1.tmx": `<?xml version="1.0" encoding="ISO-8859-1"?>` + plain, "far.tmj": infinite,
		"small.tmj": `{"width":2,"height":5,"tilewidth":16,"tileheight":16}`, "broken.tmx": "<ma",
	}
	const first = `{"maps":[{"fileName":"m_0_0.tmx","width":16,"height":16},`
	for world, want := range map[string]string{
		first + `{"fileName":"m_0_1.tmx","x":64,"width":8,"height":8}]}`:                              "[{m_0_1 {{4 0} {8 3}}}]",
		first + `{"fileName":"small.tmj","x":-32,"width":999,"height":16}]}`:                          "[{small {{-2 -2} {0 3}}}]",
		first + `{"fileName":"small.tmj","x":-48,"width":48,"height":48}]}`:                           "[]",
		first + `{"fileName":"far.tmj","width":256,"height":256}]}`:                                   "[{far {{-2 0} {0 1}}}]",
		first + `{"fileName":"broken.tmx","x":64,"width":16,"height":48}]}`:                           "[{broken {{4 0} {5 3}}}]",
		`{"patterns":[{"regexp":"m_(\\d+)_(\\d+)","multiplierX":64,"multiplierY":-48,"mapWidth":1}]}`: "[{m_0_1 {{0 3} {4 6}}}]",
	} {
		all["a.world"] = world
		equal(t, world, fmt.Sprint(load(t, all.fs(), "a.world", options).Neighbours), want)
	}
	all["a.world"] = `{"patterns":[{"regexp":"m_(\\d+)_(\\d+)","multiplierX":0}]}`
	refuses(t, all.fs(), "a.world", options, "a multiplier of 0")
}

func TestAFieldThatWasNeverEditedHasTodaysDefault(t *testing.T) {
	for _, c := range [][3]string{
		{`"defaultOverride":{"params":[ 2 ]}`, `[]`, "Patrol.speed=2"},
		{`"defaultOverride":{"params":["x"]}`, `[null]`, "Patrol.speed=x"},
		{`"defaultOverride":null,"canBeNull":true`, `[]`, ""},
		{`"defaultOverride":{"params":[2]}`, `[{"id":"V_Int","params":[5]}]`, "Patrol.speed=5"},
	} {
		field := `{"__identifier":"Patrol_speed","__value":5,"defUid":7,"realEditorValues":` + c[1] + `}`
		text := ldtkText(entityLayer(`{"__identifier":"walker","px":[0,0],"__pivot":[0,0],"fieldInstances":[` + field + `]}`))
		text = strings.Replace(text, `"defs":{`, `"defs":{"entities":[{"uid":6,"fieldDefs":[{"uid":7,`+c[0]+`}]}],`, 1)
		m := load(t, files{"a.ldtk": text, "art/t.png": blankPNG(32, 16)}.fs(), "a.ldtk", options)
		equal(t, c[0]+c[1], fields(m.Objects[0].Fields), c[2])
	}
}
