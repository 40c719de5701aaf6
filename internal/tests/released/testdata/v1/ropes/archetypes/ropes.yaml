# A rope is a gem that swings.
rope:
  extends: gem
  components:
    Body: {type: kinematic, layer: [pickup, rope]}
    Rope: {length: 1.5}

# A switch is on for a while after the player has come near.
switch:
  components:
    Body: {type: static, size: [1, 1], sensor: true}
    Sprite: {sheet: spring}
    Switch:
    Brain:
      start: wait
      states:
        wait:
          next: [{when: {touched: 2}, to: lit}]
        lit:
          enter: [{refill: 30}, {hide: 2}]
          next: [{when: {not: is_on}, to: spent}]
        spent:
