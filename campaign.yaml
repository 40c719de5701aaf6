title: Ledge
styles:
  - {archetype: hero, title: Hero, description: "Double jump, wall jump, dash and slam. It can finish every level."}
  - {archetype: player, title: Precise, description: "The Hero's jumps, with no dash, no slam and no forgiveness. Where a level needs more, the Hero can step in."}
  - {archetype: player_classic, title: Classic, description: "One slow, high jump. Where a level needs more, the Hero can step in."}
  - {archetype: player_acrobat, title: Acrobat, description: "A run key, and two-key wall jumps. Where a level needs more, the Hero can step in."}
  - {archetype: player_dasher, title: Dasher, description: "One jump, three wall jumps, dash and slam. Where a level needs more, the Hero can step in."}
# Saves hold progress under these names, so never respell one. A level that is listed as ledge/NAME goes by that name
# everywhere, and stays in the campaign when a mod has a level called NAME.
worlds:
  - name: Meadow
    map: map_meadow
    levels: [first_steps, rolling_hills, rope_and_plank, springtime, ferry]
  - name: Cavern
    map: map_cavern
    levels: [chimneys, low_roof, quarry, deep_well, roost]
  - name: Citadel
    map: map_citadel
    levels: [ramparts, stampede, clockwork, keep, warden]
  - name: Ruins
    map: map_ruins
    levels: [ledge/lagoon, ledge/sluices, ledge/driftwood, ledge/temple, ledge/crab]
  - name: Foundry
    map: map_foundry
    levels: [ledge/assembly_line, ledge/barrel_run, ledge/counterweight, ledge/short_fuse, ledge/furnace]
  - name: Sky
    map: map_sky
    levels: [ledge/thermals, ledge/squall, ledge/long_swing, ledge/landslip, ledge/roc]
extras: [playground, gym, zoo, swarm, ledge/gadgets, ledge/menagerie, ledge/dunes, ledge/workshop, ledge/procession, ledge/pursuit]
ending: |
  The storm has blown itself out, and the Roc bows its head.
  There is no ledge left above you.
  Climb on. It knows the way home.
ride_home: {sheet: roc, seat: [0.2, 1.9]}
credits: |
  Ledge
  Levels, pictures, music and code
  by the Ledge project

  Pictures and sound
  Ebitengine draws the game and reads your controls.
  Oto plays the sound, and oggvorbis reads the music.

  The world
  Donburi keeps everything that lives in it.

  Whatever rolls, swings or tips
  Chipmunk2D, through its Go port, cp

  And under it all
  Go, with go-yaml, Cobra, fsnotify, uniseg and bitmapfont

  Thank you for playing
  Every level here is a file that you can change.
  The next one could be yours.
