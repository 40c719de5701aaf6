theme: keep
legend: {K: knight, C: chandler}
tiles: |
  ......
  .K.C..
  ######
