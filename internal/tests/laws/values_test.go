package laws

import (
	"math/rand/v2"
	"strings"
)

// reckon gives some players rules with variables of their own, computed numbers and moves.
func (tr *Trial) reckon(player *Thing) {
	own := &Trial{Rand: rand.New(rand.NewPCG(tr.Seed, 2))}
	if !own.OneIn(3) {
		return
	}
	var rules []string
	if has := player.Fields["Rules"]; has != "" {
		rules = append(rules, has[1:len(has)-1])
	}
	for range 4 {
		rules = append(rules, Pick(own,
			"{when: {all: [{released: jump}, {variable: my.ammo}]}, do: [{add: {name: my.ammo, amount: -1}}, "+
				"{shoot: {archetype: fire, steer: true, speed: {held_for: jump, times: 9, plus: 7.3}, "+
				"components: {Lifetime: {time: {variable: my.ammo, over: 7}}}, my: {n: my.ammo}}}]}",
			"{when: {all: [{pressed: jump}, {held: down}, grounded]}, do: [{claim: jump}, {move: {name: roll, for: 0.3, ahead: 13.7}}]}",
			"{when: {all: [{pressed: jump}, {not: grounded}]}, do: [{claim: jump}, "+
				"{move: {name: hover, for: 0.5, up: 0, until: {released: jump}}}]}",
			"{while: {all: [{held: up}, {variable: my.fuel}]}, "+
				"do: [{push: {up: 2.9, add: true, max: 7.7}}, {add: {name: my.fuel, amount: -1}}]}",
			"{when: {event: landed}, do: [{add: {name: my.fuel, amount: {air_time: self, times: 23}, max: 30, for: 1.3}}]}",
			"{while: {steering: ahead}, do: [{give: {Motor: {speed: {held_for: run, times: 3, plus: 8.3, max: 13}}, for: 0.1}}]}",
			"{when: {probe: {at: [1.13, 0.37], for: [solid, hazard]}}, do: [{add: my.bumps}]}",
			"{when: {compare: {speed: down, above: 19.3}}, do: [{push: {ahead: 3.1, lock: 0.1}}]}",
			"{when: {pressed: slam}, do: [{shoot: {archetype: fire, angle: 23, speed: 11.3, components: {Bounce: {hop: 7.9}, Gravity: {}}}}]}, "+
				"{when: {released: slam}, do: [{teleport: {to: {is: fire, mine: true}, swap: true}}]}",
			"{when: {pressed: dash}, do: [{move: {name: zip, to: {is: enemy, within: 9.3}, speed: 17.3, interrupts: true}}]}",
			"{when: {pressed: run}, do: [{give: {Bounce: {}, Weapon: {}, for: 1.3}}]}, {when: {event: hit}, do: [{add: my.ammo}]}",
		))
	}
	player.Fields["Variables"], player.Fields["Rules"] = "{ammo: 5, fuel: 20}", "["+strings.Join(rules, ", ")+"]"
}
