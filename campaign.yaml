title: Ledge
styles:
  - {archetype: hero, title: Hero, description: "Double jump, wall jump, dash and slam. The levels are made for it."}
  - {archetype: player, title: Precise, description: "The same jumps, with no dash and no forgiveness. A level or two may be beyond it."}
  - {archetype: player_classic, title: Classic, description: "One slow, high jump. Some levels are beyond it."}
  - {archetype: player_acrobat, title: Acrobat, description: "A run key, and two-key wall jumps. Some levels are beyond it."}
  - {archetype: player_dasher, title: Dasher, description: "One jump, three wall jumps, dash and slam. Some levels are beyond it."}
worlds:
  - name: Meadow
    levels: [first_steps, rolling_hills, rope_and_plank, springtime, ferry]
  - name: Cavern
    levels: [chimneys, low_roof, quarry, deep_well, roost]
  - name: Citadel
    levels: [ramparts, stampede, clockwork, keep, warden]
extras: [playground, gym, zoo, swarm, ledge/gadgets, ledge/menagerie, ledge/dunes]
ending: |
  The Warden is down, and the road is open.
  Thank you for playing.
