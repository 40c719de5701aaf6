# Hit from below, it gives its prize, once.
prize_block:
  settings:
    prize: {default: gem, description: "The archetype that it gives."}
  components:
    Body: {type: static, size: [2, 2], solid: true, layer: terrain}
    Sprite: {sheet: prize_block, layer: 5}
    Remembered:
    Rules:
      - when: {touched: {who: player, side: bottom}}
        once: true
        do: [{spawn: {archetype: $prize, offset: [0, 2.2]}}, {play: empty}, {sound: prize}]

# What a player wears until they die. It is then back in its place.
any_power:
  abstract: true
  components:
    Body: {type: static, sensor: true, layer: pickup}
    Returns: {always: true}
    Sprite: {layer: 21}
    Rules:
      - {when: {event: {event: died, who: parent}}, do: [despawn]}

armour:
  extends: any_power
  components:
    Sprite: {sheet: armour}
    Feel: {on: {died: {sound: armour_break, particles: splinter, count: 10, spread: 9, fall: 18}}}
    Rules:
      - when: {all: [{touching: player}, {not: {has: {component: Shield, who: other}}}]}
        do: [{give: {Shield: {}, who: other}}, attach, {play: worn}, {sound: armour}]
      - {when: {event: {event: died, who: parent}}, do: [{take: {component: Shield, who: parent}}]}
      - {when: {ask: {who: parent, if: {not: {has: Shield}}}}, do: [kill]}

ember:
  extends: any_power
  components:
    Body: {size: [0.9, 0.9]}
    Sprite: {sheet: ember}
    Rules:
      - when: {touching: player}
        do: [{attach: {as: worn}}, {play: worn}, {sound: ember}]
      - when: {all: [{after: 0.2}, {pressed: {action: attack, who: parent}}]}
        do: [{shoot: {archetype: fire, speed: 18}}, {sound: fire}, {noise: 12}]

fire:
  extends: pellet
  remove: [Hazard]
  components:
    Weapon: {hurts: enemy}
    Lifetime: {time: 0.9}
    Sprite: {sheet: fire}

dash_crystal:
  settings:
    away: {default: 2.5, description: "Seconds until it comes back."}
  components:
    Body: {type: static, sensor: true, layer: pickup}
    Sprite: {sheet: dash_crystal, layer: 8}
    Rules:
      - {when: {touching: player}, do: [{refill: other}, {hide: $away}, {sound: crystal}]}
