format: 1
title: Wicklight
worlds:
  - {name: The keep, levels: [keep]}
