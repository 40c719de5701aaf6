# Fires the way that it faces while the player is near. Body.facing turns it.
cannon:
  extends: any_enemy
  components:
    Body: {type: static, size: [1.4, 1.2], facing: left}
    Sprite: {sheet: cannon}
    Brain:
      start: idle
      states:
        idle:
          next:
            - {when: {all: [{after: 1.1}, {distance: 24}]}, to: warn}
        warn:
          enter: [{play: warn}]
          next:
            - {when: {after: 0.6}, to: fire}
        fire:
          enter: [{play: fire}, {sound: shoot}, {shoot: {archetype: pellet, speed: 9}}]
          next:
            - {when: {after: 0.3}, to: idle}

pellet:
  extends: pellet_feel
  components:
    Body: {type: kinematic, size: [0.6, 0.6], layer: projectile, mask: [terrain, prop]}
    Hazard:
    Projectile:
    Lifetime: {time: 3}
    Sprite: {sheet: pellet, layer: 15}
