# Backs away from the player and lobs pellets. It can be stomped only while it catches its breath.
sentry:
  extends: walker
  components:
    Body: {size: [1.4, 1.2]}
    Sprite: {sheet: cannon}
    Brain:
      start: watch
      states:
        watch:
          enter: [patrol, {disable: Stompable}]
          next:
            - {when: {distance: 4}, to: retreat}
            - {when: {sees_player: 12}, to: aim}
        retreat:
          do: [{flee: 5}]
          next: [{when: {after: 0.6}, to: aim}]
        aim:
          enter: [face, {play: warn}, {sound: warn}]
          next: [{when: {after: 0.5}, to: rest}]
        rest:
          enter: [{shoot: {archetype: lob, speed: 8, lift: 14}}, {play: fire}, {sound: shoot}, {enable: Stompable}]
          next: [{when: {after: 1.5}, to: watch}]

lob: {extends: pellet, components: {Gravity: {acceleration: 30}}}
