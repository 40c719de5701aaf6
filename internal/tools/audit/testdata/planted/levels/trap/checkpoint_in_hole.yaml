# Dying leads back to the checkpoint in the hole.
legend: {P: jumper, G: goal, C: checkpoint}
tiles: |
  .P..............G.
  ######......######
  ######......######
  ######......######
  ######......######
  ######......######
  ######.C...^######
  ##################
