# A run key, a held lift, and a wall jump that takes jump and a press away from the wall.
player_acrobat:
  extends: any_player
  components:
    Motor:
      speed: 5
      accel_time: 0
      decel_time: 0
      jump_height: 2.01531640    # these two make gravity 24.81 (9.81 and a pull of 15) and a jump leave at 10
      time_to_apex: 0.40306328
      fall_gravity: 1
      jump_cut: 1
      max_jumps: 1
    Sprint: {speed: 8}
    AirSteer: {half_life: 0.02}
    AirFacing:
    HoldLift: {lift: 20, time: 0.25}    # a lift of 5 in place of the pull of 15
    WallJump:
      slide_speed: 0
      push: 6.2609903            # with height_scale, 14 along (1, 2)
      height_scale: 1.568
      away_window: 0.1
      lock_time: 0.25
      cooldown: 0.25
    Sprite: {sheet: hero_acrobat}
