puffball:
  extends: player
  components:
    Life: {health: 6}
    Motor: {max_jumps: 1000, air_jump_scale: 0.3}
    Rules:
      - when: {event: {event: jumped, kind: air}}
        do: [{give: {Motor: {max_fall_speed: 4}}}]
      - when: grounded
        do: [{give: {Motor: {max_fall_speed: 32}}}]
      - when: {all: [{pressed: attack}, {variable: my.full}]}
        do: [{shoot: {archetype: fire, speed: 18}}, {set: {name: my.full, to: 0}}]
      - while: {all: [{held: attack}, {not: {variable: my.full}}, {near: {who: enemy, ahead: 4}}]}
        do: [{push: {who: other, speed: [-10, 0]}}]
      - when: {all: [{held: attack}, {not: {variable: my.full}}, {near: {who: enemy, ahead: 0.8}}]}
        do: [{set: {name: my.full, to: {variable: {name: my.power, who: other}, plus: 1}}}, {despawn: other}]
      - when: {all: [{pressed: down}, {variable: my.full}]}
        do:
          - if: {when: {variable: {name: my.full, equals: 2}}, do: [{become: fire_puffball}]}
          - set: {name: my.full, to: 0}

fire_puffball:
  extends: puffball
  remove: [Rules]
  components:
    Rules:
      - {when: {pressed: attack}, do: [{shoot: fire}]}
      - {when: {event: hurt}, do: [{become: puffball}]}

hothead:
  extends: walker
  components:
    Variables: {power: 1}
