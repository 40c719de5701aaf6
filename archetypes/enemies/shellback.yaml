shellback:
  extends: walker
  components:
    Body: {size: [1.6, 1.4]}
    WallSense:
    Patrol: {speed: 2.5}
    Stompable: {harmless: true}
    Sprite: {sheet: shellback}
    Rules:
      - {when: stomped, do: [{become: shell}]}

# A touch kicks it. With use held, a touch picks it up, and letting go throws it.
shell:
  extends: any_enemy
  palette: true
  remove: [Hazard]
  components:
    Body: {size: [1.2, 1]}
    Gravity:
    Stompable: {harmless: true}
    Sprite: {sheet: shell}
    Rules:
      - {while: {all: [{has: Weapon}, wall_ahead]}, do: [{face: back}, {sound: bonk}]}
    Brain:
      start: resting
      states:
        resting:
          enter: [{take: Weapon}, {take: Hazard}]
          next:
            - {when: {all: [{touching: player}, {held: {action: use, who: other}}]}, to: carried}
            - {when: {any: [stomped, {touching: {who: player, side: flank}}]}, to: kicked}
        carried:
          enter: [{attach: {offset: [1, 0]}}, {sound: lift}]
          next:
            - {when: {not: {has: Attached}}, to: resting}    # its carrier has died
            - {when: {not: {held: {action: use, who: parent}}}, to: kicked}
        kicked:    # it spares the kicker for a moment
          enter: [{face: away}, detach, {give: {Weapon: {hurts: [enemy, prop]}}}, {play: spin}, {sound: kick}]
          do: [{charge: 14}]
          next: [{when: {after: 0.25}, to: sliding}]
        sliding:
          enter: [{give: Hazard}, {play: spin}]
          do: [{charge: 14}]
          next: [{when: stomped, to: resting}]
