# One jump and no other move, so that what is out of reach is plain to see. It rises 3.4 tiles, and just clears a gap of 7.
jumper:
  extends: any_player
  components:
    Motor: {max_jumps: 1, jump_height: 3.6, time_to_apex: 0.36}

tough_jumper: {extends: jumper, components: {Life: {health: 2}}}
wall_jumper: {extends: jumper, components: {WallJump: {}}}
dash_jumper: {extends: jumper, components: {Dash: {}}}
double_jumper: {extends: jumper, components: {Motor: {max_jumps: 2}}}
roller: {extends: jumper, components: {Rules: [{when: {pressed: use}, do: [{move: {name: roll, for: 0.3}}]}]}}
lunger: {extends: jumper, components: {Rules: [{when: {pressed: attack}, do: [{move: {name: lunge, for: 0.3}}]}]}}

still_walker: {extends: walker, components: {Patrol: {speed: 0}}}
still_thornback: {extends: thornback, components: {Patrol: {speed: 0}}}

# It never comes back.
brittle:
  extends: any_floor
  components:
    Body: {size: [2, 1]}
    Sprite: {sheet: ledge/crumble}
    Brain:
      start: whole
      states:
        whole: {next: [{when: stood_on, to: shaking}]}
        shaking: {next: [{when: {after: 0.5}, to: gone}]}
        gone: {enter: [{disable: Body}]}

# A door that is open until its switch is on.
shutter:
  components:
    Body: {type: static, size: [1, 3], solid: true, layer: terrain}
    Sprite: {sheet: ledge/door, layer: 4}
    Rules:
      - {when: {not: {variable: main}}, do: [{disable: Body}], else: [{enable: Body}]}

# On for two seconds, once.
fuse_switch:
  extends: any_switch
  components:
    Sprite: {sheet: ledge/timer_switch}
    Rules:
      - {when: {touched: player}, once: true, do: [{add: {name: $channel, for: 2}}]}

# Takes the second jump away, for good.
curse:
  extends: any_switch
  components:
    Sprite: {sheet: ledge/switch}
    Rules:
      - {when: {touched: player}, once: true, do: [{give: {Motor: {max_jumps: 1}, who: other}}]}

# Goes along its path once it is stood on, and stays there.
last_lift:
  extends: platform_thin
  components:
    Brain:
      start: waiting
      states:
        waiting: {next: [{when: stood_on, to: going}]}
        going: {enter: [follow_path], next: [{when: arrived, to: gone}]}
        gone: {}

# The far end of a teleporter that goes one way.
arrival: {extends: teleporter, remove: [Rules]}
