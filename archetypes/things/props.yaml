# What Chipmunk moves and turns. Each goes back to its place when the player respawns.
any_prop:
  abstract: true
  components:
    Body: {solid: true, layer: prop, mask: [terrain, prop, player, enemy]}
    Prop:
    Returns: {always: true, reset: true}
    Sprite: {layer: 5}
    Feel:
      on:
        impact.hard: {sound: knock, particles: dust, count: 4, from: 0}
        snapped: {sound: creak, particles: splinter, count: 6, spread: 7, fall: 18}
        died: {sound: crate, particles: splinter, count: 10, spread: 9, fall: 18}

box:
  extends: any_prop
  resizable: true
  components:
    Body: {size: [2, 2]}
    Sprite: {sheet: box}

barrel:
  extends: any_prop
  resizable: true
  components:
    Body: {size: [2, 2]}
    Prop: {shape: circle, friction: 0.8, bounce: 0.15}
    Sprite: {sheet: barrel}

# A plank that is pinned at its middle. It can tilt either way by this many degrees.
seesaw:
  extends: any_prop
  resizable: true
  settings:
    limits: {default: [-22, 22], description: "How far it can tilt either way, in degrees."}
  components:
    Body: {size: [8, 0.5]}
    Prop: {friction: 1.5}
    Joints: [{type: pivot, limits: $limits, torque: 12}]
    Parts: [{archetype: seesaw_stand, offset: [0, -0.65]}]
    Sprite: {sheet: plank, fit: true}

seesaw_stand:
  components:
    Body: {type: static, size: [1.5, 1.5], sensor: true}
    Sprite: {sheet: pivot, layer: 4}

# A chain fills its body, and its links share the body's mass.
any_chain:
  abstract: true
  resizable: true
  settings:
    strength: {default: 0, description: "Unless 0, the force that parts two links. A mass of 1 weighs 69."}
  components:
    Body: {type: static, sensor: true}
    Returns: {always: true, reset: true}

# Hangs from the top of its body.
rope:
  extends: any_chain
  components:
    Body: {size: [0.5, 8]}
    Chain: {link: rope_link, strength: $strength}

rope_link:
  components:
    Body: {size: [0.25, 1], mask: [terrain, prop]}
    Prop: {drag: 1, friction: 0.2}
    Handhold:
    Sprite: {sheet: rope_link, layer: 6}

# Is fixed at the two upper corners of its body.
bridge:
  extends: any_chain
  settings:
    sag: {default: 0.5, description: "How far its middle hangs down."}
  components:
    Body: {size: [10, 0.5], mass: 5}
    Chain: {link: bridge_plank, sag: $sag, friction: 25, strength: $strength}

bridge_plank:
  extends: any_prop
  remove: [Returns]
  components:
    Body: {size: [1.25, 0.5]}
    Prop: {drag: 3, friction: 1}
    Sprite: {sheet: plank, fit: true}

# Two pans on one rope, which fill its body. The heavier sinks.
balance_lift:
  extends: any_chain
  components:
    Body: {size: [10, 8], mass: 4}
    Chain: {link: balance_pan, balance: true, strength: $strength}

balance_pan:
  extends: bridge_plank
  components:
    Body: {size: [3, 0.5]}
    Prop: {drag: 5}

# The ball is what is placed. It starts with a swing, and defeats the enemies and crates that it hits.
wrecking_ball:
  extends: any_prop
  settings:
    anchor: {default: [0, 6], description: "Where its chain is fixed, from its middle."}
    launch: {default: [5, 0], description: "The speed that it starts with, to the right and up."}
    strength: {default: 0, description: "Unless 0, the force that parts two links. A mass of 1 weighs 69."}
  components:
    Body: {size: [2.25, 2.25], mass: 6}
    Prop: {shape: circle, launch: $launch, bounce: 0.1}
    Chain: {link: chain_link, anchor: $anchor, strength: $strength}
    Sprite: {sheet: wrecking_ball, layer: 7}
    Feel: {on: {impact.hard: {sound: clang, particles: spark, count: 6, shake: 0.15}}}
    Rules:
      - {when: {impact: {impulse: 18, who: {layer: [enemy, prop]}}}, do: [{hurt: other}]}

chain_link:
  components:
    Body: {size: [0.35, 1], mask: terrain}
    Prop: {friction: 0.2}
    Sprite: {sheet: chain_link, layer: 6}
