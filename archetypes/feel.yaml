# How events look and sound. None of this affects the simulation.

player_feel:
  abstract: true
  components:
    Feel:
      on:
        jumped: {sound: jump, particles: dust, count: 4, from: 0, squash: -0.25}
        jumped.air: {sound: air_jump, particles: dust, count: 7, from: 0, spread: 6, fall: 20}
        jumped.wall: {sound: wall_jump, particles: dust, count: 4, from: 0.3, squash: -0.2}
        landed: {sound: land, particles: dust, count: 5, from: 0, squash: 0.3, dip: 0.15}
        move_changed.run: {particles: dust, count: 1, from: 0, spread: 0.8, fall: -8, every: 0.22}
        move_changed.wall_slide: {particles: dust, count: 1, from: 0.9, spread: 1, fall: -10, every: 0.08}
        dashed: {sound: dash, particles: dust, count: 6, trail: 0.25, squash: 0.2}
        slammed: {sound: slam, trail: 0.3, squash: -0.3}
        slam_landed: {sound: slam_land, particles: dust, count: 14, from: 0, spread: 12, squash: 0.45, shake: 0.35}
        crouched: {sound: crouch, squash: 0.15}
        stood_up: {squash: -0.12}
        slid: {sound: slide}
        move_changed.slide: {particles: dust, count: 1, from: 0, spread: 1.5, fall: -8, every: 0.04}
        skidded: {sound: skid}
        move_changed.skid: {particles: dust, count: 2, from: 0, spread: 2.5, fall: -10, every: 0.05}
        ledge_grabbed: {sound: grip, particles: dust, count: 3, from: 0.85, spread: 2, squash: -0.12}
        wall_grabbed: {sound: grip, particles: dust, count: 2, from: 0.7, spread: 1.5}
        move_changed.wall_climb: {sound: scrabble, every: 0.2}
        move_changed.tired: {sound: scrabble, every: 0.14}
        move_changed.mantle: {sound: mantle}
        exhausted: {sound: tired, particles: droplet, count: 2, from: 0.95, fall: 20}
        glided: {sound: glide, particles: dust, count: 3, from: 1, spread: 3, squash: 0.12}
        flipped: {sound: flip, particles: spark, count: 5, spread: 4, squash: 0.25}
        bounced: {squash: -0.3}
        hurt: {sound: hurt, particles: spark, flash: 0.15, freeze: 0.08, shake: 0.2}
        died: {sound: die, particles: spark, count: 16, spread: 9, flash: 0.15, freeze: 0.1, shake: 0.3}
        respawned: {sound: respawn, particles: puff, count: 5, spread: 7, squash: -0.4}
        joined: {sound: respawn, particles: puff, count: 5, spread: 7, squash: -0.4}
        caught_up: {sound: respawn, particles: puff, count: 5, spread: 7, squash: -0.4}
        quit: {particles: puff, count: 8, spread: 7}

enemy_feel:
  abstract: true
  components:
    Feel:
      on:
        stomped: {sound: stomp, particles: puff, count: 4, from: 0.3, spread: 7, freeze: 0.05}
        died: {sound: stomp, particles: puff, count: 4, from: 0.3, spread: 7}
        state_changed.charge: {particles: dust, count: 2, from: 0, fall: -8, every: 0.06}
        state_changed.stunned: {particles: spark, count: 5, squash: -0.25, shake: 0.1}

boss_feel:
  abstract: true
  components:
    Feel:
      on:
        stomped: {sound: boss_hit, particles: spark, count: 14, spread: 8, freeze: 0.12, flash: 0.2, shake: 0.3}
        landed: {sound: slam_land, particles: dust, count: 14, from: 0, spread: 12, squash: 0.25, shake: 0.35}
        state_changed.charge: {particles: dust, count: 3, from: 0, fall: -8, every: 0.05}
        state_changed.stunned: {particles: spark, count: 10, spread: 10, squash: -0.15, shake: 0.4}
        died: {sound: boss_roar, particles: puff, count: 18, spread: 14, freeze: 0.25, shake: 0.6}

pellet_feel:
  abstract: true
  components:
    Feel:
      on:
        expired: {particles: puff, count: 1, spread: 0}

crate_feel:
  abstract: true
  components:
    Feel:
      on:
        stomped: {sound: crate, particles: splinter, count: 10, from: 0.8, spread: 9, fall: 18, freeze: 0.03}
        died: {sound: crate, particles: splinter, count: 10, spread: 9, fall: 18}

block_feel:
  abstract: true
  components:
    Feel:
      on:
        landed: {sound: land, particles: dust, from: 0}
        died: {sound: crush, particles: puff, count: 8, spread: 7}

spring_feel:
  abstract: true
  components:
    Feel:
      on:
        sprung: {sound: spring, particles: dust, count: 4, from: 0}

gem_feel:
  abstract: true
  components:
    Feel:
      on:
        activated: {sound: gem, particles: spark, count: 7}

checkpoint_feel:
  abstract: true
  components:
    Feel:
      on:
        activated: {sound: checkpoint, particles: spark, count: 10, from: 0.9, spread: 6, squash: -0.2}

goal_feel:
  abstract: true
  components:
    Feel:
      on:
        activated: {sound: goal, particles: spark, count: 24, spread: 9}
        unlocked: {sound: checkpoint, particles: spark, count: 14}
