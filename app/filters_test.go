package app_test

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestSimFilters(t *testing.T) {
	within(t, map[string]string{"step.yaml": step, "keys.input": "2\n2 jump\n80\n"})
	type line struct {
		Tick     int
		Entities []struct{ Name string }
		Events   []struct {
			Tick         int
			Type, Entity string
		}
		Vars map[string]int
	}
	sim := func(flags string) (lines []line) {
		t.Helper()
		r := run("sim step.yaml --input keys.input " + flags)
		r.want(t, 0)
		for text := range strings.Lines(r.stdout) {
			var l line
			if err := json.Unmarshal([]byte(text), &l); err != nil {
				t.Fatalf("%v in %s", err, text)
			}
			lines = append(lines, l)
		}
		return lines
	}
	for _, l := range sim("--entity goal --trace") {
		if len(l.Entities) != 1 || l.Entities[0].Name != "goal" || len(l.Events) > 0 {
			t.Fatalf("the goal alone gives %+v", l)
		}
	}
	if both := sim("--entity goal --entity player"); len(both) != 1 || len(both[0].Entities) != 2 || both[0].Vars != nil {
		t.Errorf("two names give %+v", both)
	}
	whole, events := sim("--events")[0], 0
	for _, l := range sim("--events --trace") {
		if l.Entities != nil || whole.Events[events].Tick != l.Tick || whole.Events[events].Type != l.Events[0].Type {
			t.Fatalf("%+v isn't in %+v", l, whole)
		}
		events += len(l.Events)
	}
	if events < 2 || events != len(whole.Events) || whole.Tick != 84 || whole.Entities != nil {
		t.Errorf("%d events are traced, and the run has %+v", events, whole)
	}
	if none := sim("--events --entity goal"); len(none) != 1 || len(none[0].Events) > 0 {
		t.Errorf("the goal's events are %+v", none)
	}
	if l := sim("--var coins=5")[0]; l.Vars["coins"] != 5 {
		t.Errorf("the variables are %v", l.Vars)
	}
	run("sim step.yaml --entity playr").want(t, 1, `did you mean "player"?`)
}
