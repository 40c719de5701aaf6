mole:
  components:
    Body: {size: [1.2, 1.6], solid: true, layer: player, mask: [terrain, enemy, prop, pickup, projectile]}
    Player:
    Motor: {speed: 8, jump_height: 3.6, time_to_apex: 0.36, max_jumps: 1}
    LedgeNudge:
    Stomper:
    Life: {health: 2}
    Lives: 3
    Camera: {height: -1, margin: 9}
    Counter: {variable: game.amber, icon: amber}
    Sprite: {sheet: mole, layer: 20}
    Rules:
      - {when: {all: [{after: 0.25}, {held: attack}]}, do: [dig]}
      - {when: {held: attack}, do: [{play: dig}], else: [{play: idle}]}
    Feel:
      on:
        jumped: {sound: jump, squash: -0.15}
        landed: {sound: land, particles: dust, count: 4, from: 0, squash: 0.2}
        dug: {sound: crumble, particles: clod, count: 10, spread: 7, fall: 30, shake: 0.06}
        hurt: {sound: hurt, flash: 0.15, freeze: 0.08, shake: 0.25}
        died: {sound: die, particles: spark, count: 16, spread: 8, shake: 0.3}
        respawned: {sound: respawn, particles: spark, fall: -10}

# What is remembered stays gone when a saved run goes on.
amber:
  components:
    Body: {type: static, size: [0.9, 0.9], sensor: true, layer: pickup}
    Remembered:
    Sprite: {sheet: amber, layer: 8}
    Rules: [{when: {touched: player}, do: [{add: game.amber}, {sound: gem}, despawn]}]

wasp:
  extends: hornet
  settings: {speed: 3, range: 9}
  components:
    Remembered: {state: false}
    Sprite: {sheet: wasp}

beetle:
  extends: hunter
  settings: {speed: 3.5}
  remove: [WallJump, Climb, Returns]
  components:
    Body: {size: [1.4, 1.1]}
    Motor: {speed: 5, jump_height: 2.5, max_jumps: 1}
    Remembered: {state: false}
    Sprite: {sheet: beetle}

way_down:
  extends: goal
  components:
    Body: {size: [1.5, 2.5]}
    Sprite: {sheet: way_down}

notice:
  extends: sign
  components:
    Body: {type: kinematic, sensor: false, mask: [terrain]}
    Gravity:
    Prompt: {text: "{attack} digs ahead. Hold {down} or {up} to aim."}
    Sprite: {sheet: notice}
