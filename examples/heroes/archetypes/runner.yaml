# A hare who takes a while to reach a great speed. His highest jump is out of a skid.
runner:
  extends: any_hero
  components:
    Motor: {speed: 15, accel_time: 0.5, decel_time: 0.25, jump_height: 3.4, time_to_apex: 0.36}
    Skid: {from: 8, braking: 32, jump_scale: 1.9, push: 6}
    LedgeGrab:
    Sprite: {sheet: runner}
