package app_test

import "testing"

func TestCommandsTakeSeveralPlayers(t *testing.T) {
	within(t, map[string]string{
		"step.yaml":  step,
		"two.input":  "40 right jump | left\n",
		"join.input": "#@ level step.yaml\n#@ expect unfinished\n5\n#@ join 2 hero\n5 | jump\n#@ leave 1\n5\n",
	})
	run("sim step.yaml --players 4").want(t, 0, `"archetype":"player","player":4`)
	run("sim step.yaml --input two.input --plot two.png").want(t, 0, `"player":2`)
	run("sim step.yaml --input two.input --players 3 --as hero").want(t, 0, `"archetype":"hero","player":3`)
	run("sim step.yaml --input join.input --events").want(t, 0, `"tick":6,"type":"joined"`, `"tick":11,"type":"quit"`)
	run("test join.input").want(t, 0, "1 ok")
	run("soak step.yaml --players 3 --as hero --ticks 2000 --reloads 0").want(t, 0, "0 faults")
	run("sim step.yaml --input two.input --players 1").want(t, 2, "too few for the input")
	for _, command := range []string{"sim", "soak", "play"} {
		run(command+" step.yaml --players 5").want(t, 2, "use 1 to 4")
		run(command+" step.yaml --players 0").want(t, 2, "use 1 to 4")
	}
}
