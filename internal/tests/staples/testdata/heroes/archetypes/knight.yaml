knight:
  extends: player
  components:
    Life: {health: 5}
    Dash: {max_energy: 1, refill: 0}
    Counter: {variable: my.soul, label: Soul, full: 9}
    Rules:
      - when: {all: [{after: 0.3}, {pressed: attack}]}
        do:
          - if:
              when: {all: [{held: down}, {not: grounded}]}
              do: [{give: {Parts: [{archetype: low_slash, offset: [0, -1.7]}], for: 0.2}}]
              else:
                - if:
                    when: {held: up}
                    do: [{give: {Parts: [{archetype: slash, offset: [0, 1.7]}], for: 0.2}}]
                    else: [{give: {Parts: [{archetype: slash, offset: [1.5, 0]}], for: 0.2}}]
      - {when: {event: hit}, do: [{add: {name: my.soul, amount: 3, max: 9}}]}
      - {when: {event: {event: hit, kind: low_slash}}, do: [{push: {up: 22}}, refill]}
      - when: {all: [{pressed: use}, grounded, {variable: {name: my.soul, at_least: 3}}]}
        do:
          - move:
              name: focus
              shows: crouch
              for: 1
              ahead: 0
              until: {released: use}
              then: [{if: {when: {held: use}, do: [heal, {add: {name: my.soul, amount: -3}}]}}]
      - {while: grounded, do: [{set: {name: my.health, to: health}}]}    # for the recordings to read

slash:
  components:
    Body: {type: kinematic, size: [2, 1.7], sensor: true}
    Weapon: {hurts: enemy}
    Sprite: {sheet: puff}

low_slash: {extends: slash}
