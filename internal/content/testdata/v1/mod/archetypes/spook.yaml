format: 1

any_spook:
  abstract: true
  components:
    Body: {layer: [enemy, ghost]}
    Sprite: {sheet: spook}
    Feel: {on: {turned: {sound: boo}}}

spook:
  extends: [walker, any_spook]
  remove: [Stompable]
  components:
    Brain:
      start: roam
      states:
        roam:
          enter: [patrol]
          next: [{when: {all: [{after: 1}, {sees_player: {range: 4}}]}, to: stare}]
        stare:
          enter: [face, {play: stare}]
          next: [{when: {not: {distance: 4}}, to: roam}]

walker:
  patch: true
  components:
    Patrol: {speed: 4}
