# A slow, tough robot. A press of attack fires at once, and holding it charges a second shot.
gunner:
  extends: any_hero
  components:
    Motor: {speed: 7.5, jump_height: 3.6, time_to_apex: 0.34}
    Crouch: {creep_speed: 0, slide_speed: 17}
    Life: {health: 3}
    Sprite: {sheet: gunner}
    Parts: [charge_glow]
    Variables: {charge: 0}
    Counter: {variable: my.charge, icon: charged_shot, full: 100}
    Rules:
      - when: {pressed: attack}
        do: [{shoot: {archetype: shot, speed: 24}}, {sound: shot}]
      - while: {held: attack}
        do: [{set: {name: my.charge, to: {held_for: attack, times: 140, max: 100}}}]
      - when: {all: [{released: attack}, {variable: {name: my.charge, at_least: 100}}]}
        do: [{shoot: {archetype: charged_shot, speed: 20}}, {sound: charged_shot}]
      - when: {released: attack}
        do: [{set: {name: my.charge, to: 0}}]

charge_glow:
  components:
    Body: {type: static, sensor: true}
    Sprite: {sheet: charge_glow, layer: 21}
    Rules:
      - when: {variable: {name: my.charge, who: parent, at_least: 30}}
        do: [{play: charging}, {sound: charging}]
        else: [{play: idle}]
      - when: {variable: {name: my.charge, who: parent, at_least: 100}}
        do: [{play: full}, {sound: charged}]

shot:
  extends: fire
  components:
    Body: {size: [0.4, 0.4]}
    Lifetime: {time: 0.5}
    Sprite: {sheet: shot}

# It is an archetype of its own, so that a bulkhead can tell it from a shot, and a level can claim to need it.
charged_shot:
  extends: fire
  components:
    Body: {size: [0.8, 0.8]}
    Weapon: {damage: 3}
    Sprite: {sheet: charged_shot}

bulkhead:
  components:
    Body: {type: static, size: [2, 4], solid: true, layer: prop}
    Sprite: {sheet: bulkhead, layer: 5}
    Feel: {on: {died: {sound: blast, particles: rubble, count: 24, spread: 11, fall: 30, shake: 0.3}}}
    Rules:
      - {when: {touched: shot}, do: [{sound: clang}]}
      - {when: {touched: charged_shot}, do: [{add: bulkheads}, kill]}
