# A running bird. Use gets a player on and off. It outruns and outjumps them, and a blow only throws them off.
strider:
  components:
    Body: {size: [1.8, 1.6], mass: 2, layer: prop, mask: [terrain, enemy, prop, pickup]}
    Mount: {seat: [-0.15, -0.45], bucks: true}
    Motor: {speed: 14, accel_time: 0.3, decel_time: 0.2, jump_height: 8, time_to_apex: 0.48, air_jump_scale: 0.6}
    CornerCorrection:
    PlatformMomentum:
    Stomper:
    Remembered: {place: true}
    Returns: {always: true, reset: true}
    Prompt: {text: "{use} Ride", range: 2.5}
    Sprite: {sheet: strider, layer: 19}
    Feel:
      on:
        mounted: {sound: strider, particles: dust, count: 5, squash: 0.25}
        dismounted: {sound: jump, squash: -0.15}
        jumped: {sound: jump, particles: dust, count: 6, from: 0, squash: -0.2}
        jumped.air: {sound: air_jump, particles: puff, count: 5, spread: 6}
        landed: {sound: land, particles: dust, count: 7, from: 0, squash: 0.2}
        move_changed.run: {particles: dust, count: 2, from: 0, spread: 1, fall: -8, every: 0.14}
