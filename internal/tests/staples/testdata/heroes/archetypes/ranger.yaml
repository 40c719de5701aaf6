ranger:
  extends: player
  components:
    Lives: 3
    Motor: {max_jumps: 1}
    Rules:
      - when: {all: [{pressed: attack}, {not: {count: {who: {is: boomerang, mine: true}}}}]}
        do: [{shoot: {archetype: boomerang, speed: 16}}]
      - {when: {pressed: dash}, do: [{move: {name: reel, shows: jump, to: {is: peg, within: 10}, then: [{push: {up: 12}}, {add: my.reels}]}}]}
      - {when: grounded, do: [{set: my.fresh}]}
      - when: {all: [{held: jump}, {moving: {way: down, faster: 4}}, {variable: my.fresh}]}
        do: [{set: {name: my.fresh, to: 0}}, {move: {name: flutter, shows: jump, for: 0.6, up: 2, until: {released: jump}}}]

boomerang:
  components:
    Body: {type: kinematic, size: [0.8, 0.8], sensor: true, layer: projectile}
    Weapon: {hurts: enemy}
    Sprite: {sheet: shell}
    Brain:
      start: out
      states:
        out: {do: [{charge: 16}], next: [{when: {any: [{after: 0.5}, wall_ahead]}, to: back}]}
        back: {do: [{chase: {who: maker, speed: 16}}], next: [{when: {touching: maker}, to: caught}]}
        caught: {enter: [{add: {name: my.catches, who: maker}}, despawn]}

peg:
  components:
    Body: {type: static, sensor: true}
    Sprite: {sheet: gem}
