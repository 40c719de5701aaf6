# It has worlds and no styles, so each level keeps its own hero, for every player.
title: Four Heroes
worlds:
  - {name: Four Heroes, map: map_ruins, levels: [spire, lockdown, downs, topsy]}
extras: []
ending: One climbed, one fired, one ran and one fell up. Who is next?
credits: |
  Four Heroes
  An example mod for Ledge

  Thank you for playing
