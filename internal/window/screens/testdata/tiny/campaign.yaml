title: Tiny
worlds:
  - {name: Here, levels: [one]}
  - {name: There, levels: [two]}
extras: [spiked]
ending: That was all.
