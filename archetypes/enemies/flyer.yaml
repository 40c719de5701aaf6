# Hovers, through walls too, dives at the player, and returns.
flyer:
  extends: any_enemy
  components:
    Body: {size: [1.2, 1], sensor: true, facing: left}
    Path: {points: [[0, 0.6]], speed: 0.9, wait: 0.1}
    Sprite: {sheet: flyer}
    Brain:
      start: hover
      states:
        hover:
          enter: [follow_path]
          next:
            - {when: {all: [{after: 0.8}, {sees_player: 9}]}, to: warn}
        warn:
          enter: [face, {play: warn}, {sound: warn}]
          next:
            - {when: {after: 0.6}, to: dive}
        dive:
          enter: [{play: dive}, {sound: dive}]
          do: [{dive: 12}]
          next:
            - {when: {any: [arrived, {after: 1.2}]}, to: return}
        return:
          do: [{return_home: 4.5}]
          next:
            - {when: arrived, to: hover}

# Only hovers, which makes it a stepping stone.
flyer_drowsy:
  extends: flyer
  remove: [Brain]
  components:
    Body: {size: [1.6, 1]}
    Sprite: {sheet: flyer_drowsy}
    Stompable: {bounce: 24}
