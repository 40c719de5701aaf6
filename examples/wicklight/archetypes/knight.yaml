# Slow and heavy, with one low jump. He has no Stomper, so landing on an enemy hurts.
knight:
  components:
    Body: {size: [0.9, 1.9], solid: true, layer: player, mask: [terrain, enemy, prop, pickup, projectile]}
    Player:
    Motor: {speed: 7, accel_time: 0.22, decel_time: 0.12, jump_height: 3.6, time_to_apex: 0.38, fall_gravity: 1.5, max_jumps: 1}
    Climb: {speed: 6}
    LedgeNudge:
    Life: {health: 4, hurt_grace: 1.2, knockback: [7, 9], respawn_delay: 1.2}
    Camera: {lead: 2}
    Glow: {radius: 9}
    Sprite: {sheet: knight, layer: 20}
    Rules:
      - when: {all: [{after: 0.35}, {pressed: {action: attack, who: self}}]}
        do:
          - {play: swing}
          - {sound: swing}
          - if:
              when: {variable: game.edge}
              do: [{spawn: {archetype: keen_slash, offset: [1.6, 0]}}]
              else: [{spawn: {archetype: slash, offset: [1.6, 0]}}]
      - {when: {count: {who: blade, at_most: 0}}, do: [{play: idle}]}
      # What the shop sells.
      - {when: {variable: game.heart}, do: [{give: {Life: {health: 5}}}, heal]}
      - {when: {variable: game.wick}, do: [{give: {Glow: {radius: 14}}}]}
    Feel:
      on:
        jumped: {sound: leap, squash: -0.1}
        landed: {sound: clank, particles: ash, count: 4, from: 0, squash: 0.15, dip: 0.2}
        dashed: {sound: rush, trail: 0.3}
        slammed: {sound: rush, trail: 0.3}
        slam_landed: {sound: boom, particles: ash, count: 14, from: 0, spread: 12, shake: 0.4}
        hurt: {sound: wound, particles: mote, flash: 0.15, freeze: 0.1, shake: 0.25}
        died: {sound: snuff, particles: mote, count: 18, spread: 8, freeze: 0.15, shake: 0.3}
        respawned: {sound: kindle, particles: mote, fall: -10}

slash:
  components:
    Body: {type: kinematic, size: [2.4, 2.2], sensor: true}
    Weapon: {hurts: enemy}
    Lifetime: {time: 0.16}
    Tags: blade
    Sprite: {sheet: slash, layer: 21}

keen_slash:
  extends: slash
  components:
    Weapon: {damage: 2}
    Glow:
