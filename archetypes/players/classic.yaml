# Instant steering and one slow jump, whose height comes from gravity instead of a cut.
player_classic:
  extends: any_player
  components:
    Motor:
      speed: 5
      accel_time: 0
      decel_time: 0
      air_control: 1
      jump_height: 5.09683996    # these two make gravity 9.81 and a jump leave at 10
      time_to_apex: 1.01936799
      fall_gravity: 2.5
      jump_cut: 1
      max_fall_speed: 20
      max_jumps: 1
    LowJump: {gravity: 2}
    Sprite: {sheet: hero_classic}
