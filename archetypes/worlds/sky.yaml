# A floor that can be jumped up through, and dropped through.
cloud:
  extends: any_floor
  components:
    Body: {one_way: true}
    Sprite: {sheet: cloud}

# Throws whoever touches it upward, which gives back their air jump. It bursts, and comes back.
balloon:
  settings:
    away: {default: 2, description: "Seconds until it comes back."}
  components:
    Body: {type: static, size: [1.6, 2], sensor: true, layer: pickup}
    Returns: {always: true, reset: true}
    Sprite: {sheet: balloon, layer: 8}
    Feel: {on: {state_changed.burst: {sound: spring, particles: puff, count: 5, spread: 7}}}
    Brain:
      start: whole
      states:
        whole: {next: [{when: {touching: player}, to: burst}]}
        burst:
          enter: [{push: {speed: [0, 28], who: other}}, {play: hit}]
          next: [{when: {after: 0.2}, to: gone}]
        gone: {enter: [{hide: $away}], next: [{when: {has: Body}, to: whole}]}

# A wind that comes and goes, and bears some of the weight of what is in it. It shows half a second before it blows.
gust:
  extends: wind
  settings:
    speed: [8, 0]
    blow: {default: 2.5, description: "Seconds for which it blows."}
    lull: {default: 1, description: "Seconds from its end until it shows again."}
  components:
    Zone: {gravity: 0.6}
    Brain:
      start: calm
      states:
        calm: {enter: [{disable: Zone}, {disable: Sprite}], next: [{when: {after: $lull}, to: rising}]}
        rising: {enter: [{enable: Sprite}, {sound: gust}], next: [{when: {after: 0.5}, to: blowing}]}
        blowing: {enter: [{enable: Zone}], next: [{when: {after: $blow}, to: calm}]}

# For a rope's Chain.link. A rope has half as many of these, so it costs much less to swing.
long_link:
  palette: false
  extends: rope_link
  components:
    Body: {size: [0.25, 2.25]}
    Sprite: {fit: true}

feather:
  extends: pellet
  components:
    Body: {size: [0.7, 0.7]}
    Sprite: {sheet: feather}

# The last boss. It keeps to the air about its place, and can be stomped only while it is winded, after a dive.
# It beats its wings before it throws feathers, and turns red before it dives. After two stomps it also blows a gale
# from the right, and after four it rages. Its arena answers the variables roc_winded, roc_gale and roc_rage.
roc:
  extends: [any_enemy, boss_feel, any_boss]
  components:
    Body: {size: [4, 2.6], sensor: true, facing: left}
    Life: {health: 6, hurt_grace: 1, knockback: [0, 0], respawn_delay: 1.2}
    Stompable: {bounce: 24, linger: 1.2}
    BossBar: {title: The Roc}
    Sprite: {sheet: roc, layer: 10}
    Feel:
      on:
        state_changed.screech: {sound: roc, shake: 0.3}
        state_changed.rage: {sound: roc, particles: feather, count: 16, spread: 12, fall: 8, shake: 0.7}
        state_changed.dive: {sound: dive, trail: 0.5}
        state_changed.feint: {sound: dive, trail: 0.5}
        state_changed.winded: {sound: gust, particles: feather, count: 5, fall: 8}
        died: {sound: roc, particles: feather, count: 40, spread: 16, fall: 8, freeze: 0.3, shake: 0.8}
    Rules:
      - {when: {event: died}, do: [{set: {name: roc_winded, to: 0}}, {set: {name: roc_rage, to: 0}}]}
    Brain:
      start: waiting
      interrupts:
        - {when: hurt, to: hurt}
      states:
        waiting:
          enter:
            - disable: Stompable
            - set: {name: roc_winded, to: 0}
            - set: {name: roc_gale, to: 0}
            - set: {name: roc_rage, to: 0}
          next:
            - {when: {variable: $channel}, to: screech}
        screech:
          enter: [face, {disable: Stompable}, {set: {name: roc_winded, to: 0}}, {play: flap}]
          next:
            - {when: {all: [{health_below: 3}, {not: {variable: roc_rage}}]}, to: rage}
            - {when: {after: 0.8}, to: ruffle}
        rage:
          enter: [{play: warn}]
          next:
            - {when: {after: 1.2}, to: shatter}
        shatter:
          enter: [{set: roc_rage}, {sound: crumble}]
          next:
            - {when: {after: 0.6}, to: ruffle}

        ruffle:
          enter: [face, {enable: Hazard}, {play: flap}, {sound: warn}]
          next:
            - {when: {after: 0.7}, to: volley}
        volley:
          enter:
            - sound: shoot
            - if:
                when: {variable: roc_rage}
                do: [{shoot: {archetype: feather, speed: 12, aim: true, count: 5, spread: 24}}]
                else: [{shoot: {archetype: feather, speed: 11, aim: true, count: 3, spread: 28}}]
          next:
            - {when: {all: [{after: 0.6}, {health_below: 5}]}, to: wheel}
            - {when: {after: 0.9}, to: mark}

        wheel:
          enter: [{face: right}]
          do: [{charge: 16}]
          next:
            - {when: {after: 0.8}, to: inhale}
        inhale:
          enter: [{face: left}, {play: flap}, {sound: gust}]
          next:
            - {when: {after: 0.6}, to: gale}
        gale:
          enter: [{set: roc_gale}, {play: flap}, {sound: shoot}, {shoot: {archetype: feather, speed: 14, aim: true}}]
          next:
            - {when: {after: 1}, to: gale_again}
        gale_again:
          enter: [{play: flap}, {sound: shoot}, {shoot: {archetype: feather, speed: 14, aim: true, count: 2, spread: 20}}]
          next:
            - {when: {all: [{after: 1.2}, {variable: roc_rage}]}, to: mark_feint}
            - {when: {after: 1.2}, to: mark}

        # In its rage it dives twice.
        mark_feint:
          enter: [face, {set: {name: roc_gale, to: 0}}, {play: warn}, {sound: roc}]
          next:
            - {when: {after: 0.7}, to: feint}
        feint:
          enter: [{play: dive}]
          do: [{dive: 20}]
          next:
            - {when: {any: [arrived, {after: 2}]}, to: pull_up}
        pull_up:
          do: [{return_home: 14}]
          next:
            - {when: arrived, to: mark}
        mark:
          enter: [face, {set: {name: roc_gale, to: 0}}, {play: warn}, {sound: roc}]
          next:
            - {when: {after: 0.7}, to: dive}
        dive:
          enter: [{play: dive}]
          do: [{dive: 18}]
          next:
            - {when: {any: [arrived, {after: 2}]}, to: climb}
        climb:
          enter: [{disable: Hazard}]
          do: [{return_home: 12}]
          next:
            - {when: arrived, to: winded}

        winded:
          enter: [{play: stunned}, {enable: Stompable}, {set: roc_winded}]
          next:
            - {when: {all: [{after: 3}, {variable: roc_rage}]}, to: screech}
            - {when: {after: 4.5}, to: screech}
        hurt:
          enter: [{play: hurt}, {disable: Stompable}]
          next:
            - {when: {after: 1.2}, to: screech}
