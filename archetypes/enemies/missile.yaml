# Turns toward the player, but not fast enough to follow a late dodge. It bursts on a wall.
homing_missile:
  settings:
    speed: {default: 7, description: "In tiles a second."}
    turn: {default: 120, description: "The most degrees a second by which it turns."}
  components:
    Body: {type: kinematic, size: [0.6, 0.6], layer: projectile, mask: [terrain, prop], facing: left}
    Flight: {turn: $turn}
    Hazard:
    Projectile:
    Lifetime: {time: 12}
    Sprite: {sheet: homing_missile, layer: 15, turns: true, offset: [0, -0.2]}
    Feel:
      on:
        state_changed.homing: {particles: dust, count: 1, spread: 0.5, every: 0.08}
        expired: {sound: burst, particles: cinder, count: 12, spread: 9, fall: 12, shake: 0.12}
    Brain:
      start: homing
      states:
        homing: {enter: [face], do: [{chase: $speed}]}    # one that was placed, and not fired, sets off toward the player's side

# Fires a homing missile the way that it faces, at a player whom it sees. Body.facing turns it.
launcher:
  extends: any_enemy
  settings:
    range: {default: 16, description: "How far it sees."}
    rest: {default: 3, description: "Seconds from a shot until it may aim again."}
  components:
    Body: {type: static, size: [1.4, 1.4], facing: left}
    Sprite: {sheet: launcher}
    Brain:
      start: idle
      states:
        idle: {next: [{when: {sees_player: $range}, to: warn}]}
        warn: {enter: [{play: warn}, {sound: warn}], next: [{when: {after: 0.7}, to: fire}]}
        fire:
          enter: [{play: fire}, {sound: launch}, {shoot: {archetype: homing_missile, speed: 7}}, {noise: 14}]
          next: [{when: {after: 0.3}, to: rest}]
        rest: {next: [{when: {after: $rest}, to: idle}]}
