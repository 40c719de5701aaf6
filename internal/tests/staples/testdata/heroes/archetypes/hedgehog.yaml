hedgehog:
  extends: player
  components:
    Crouch: {creep_speed: 0}
    Counter: {variable: my.rings, label: Rings}
    Rules:
      - when: {all: [{pressed: jump}, {doing: crouch}]}
        do: [{claim: jump}, {add: {name: my.revs, max: 4}}]
      - when: {all: [{released: down}, {variable: my.revs}]}
        do:
          - move: {name: roll, shows: dash, for: 1, interrupts: true, ahead: {variable: my.revs, times: 4, plus: 10}, until: wall_ahead}
          - set: {name: my.revs, to: 0}
      - when: {doing: roll}
        do: [{give: {Weapon: {hurts: enemy}}}]
        else: [{take: Weapon}]
      - when: {variable: my.rings}
        do: [{give: Shield}]
      - when: {event: hurt}
        do:
          - shoot: {archetype: loose_ring, count: my.rings, angle: 90, spread: 25, speed: 16}
          - set: {name: my.rings, to: 0}

ring:
  components:
    Body: {type: static, size: [0.8, 0.8], sensor: true, layer: pickup}
    Sprite: {sheet: gem}
    Rules:
      - {when: {touched: player}, do: [{add: {name: my.rings, who: other}}, despawn]}

loose_ring:
  components:
    Body: {type: dynamic, size: [0.8, 0.8], layer: pickup, mask: terrain}
    Gravity:
    Bounce: {floors: 0.8}
    Lifetime: {time: 4}
    Sprite: {sheet: gem}
    Rules:
      - {when: {all: [{after: 0.6}, {touching: player}]}, do: [{add: {name: my.rings, who: other}}, despawn]}
