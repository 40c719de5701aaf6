title: Marsh
worlds:
  - {name: Marsh, levels: [bank, pools, painted]}
extras: []
ending: Dry at last.
