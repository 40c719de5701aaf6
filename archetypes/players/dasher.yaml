# One full jump, three wall jumps, a dash and a slam.
player_dasher:
  extends: any_player
  components:
    Motor: {max_jumps: 1, jump_cut: 1}
    JumpCooldown: {time: 0.1}
    AirSpeedCap:
    WallJump:
      slide_speed: 0
      additive: true
      height_scale: 0.52892562   # rises at 20
      lock_time: 0
      max_jumps: 3
    Dash:
    Slam:
    Look:
    Sprite: {sheet: hero_dasher}
