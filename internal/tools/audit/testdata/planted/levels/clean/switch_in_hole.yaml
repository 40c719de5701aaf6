# A switch in the cellar opens the door to its ladder.
legend: {P: jumper, G: goal, s: switch, D: door}
tiles: |
  .P..................G......
  #####....##############=H=#
  #####....##############.H.#
  #####...................H.#
  #####...................H.#
  #####.s............D....H.#
  ###########################
