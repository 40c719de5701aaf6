hunter:
  extends: player
  components:
    Life: {health: 5}
    Variables: {missiles: 2}
    Counter: {variable: my.missiles, label: Missiles, more: [{variable: my.shots, label: Shots}]}
    Rules:
      - {when: {all: [grounded, {pressed: down}]}, do: [{become: morph_ball}]}
      - {when: {pressed: attack}, do: [{shoot: {archetype: fire, steer: true, speed: 20}}, {add: my.shots}]}
      - when: {all: [{pressed: use}, {variable: my.missiles}]}
        do: [{shoot: {archetype: missile, steer: true, speed: 20}}, {add: {name: my.missiles, amount: -1}}]
      - {while: {held: run}, do: [{claim: [left, right]}]}

morph_ball:
  extends: player
  components:
    Body: {size: [0.9, 0.9]}
    Life: {health: 5}
    Motor: {max_jumps: 0}
    Sprite: {sheet: shell}
    Rules:
      - {when: {all: [{pressed: up}, {fits: [1.2, 1.7]}]}, do: [{become: hunter}]}
      - {when: {all: [{pressed: attack}, {count: {who: {is: ball_bomb, mine: true}, at_most: 2}}]}, do: [{spawn: ball_bomb}]}

ball_bomb:
  components:
    Body: {type: static, size: [0.5, 0.5], sensor: true}
    Sprite: {sheet: bomb}
    Lifetime: {time: 0.6}
    Rules:
      - when: {event: expired}
        do: [{push: {who: {is: player, within: 1}, up: 18}}, {hurt: {who: {is: enemy, within: 1.5}}}]

missile:
  extends: fire
  components:
    Weapon: {damage: 5}

red_door:
  components:
    Body: {type: static, size: [1, 3], solid: true, layer: terrain}
    Sprite: {sheet: door}
    Rules:
      - {when: {touched: missile}, do: [despawn]}
