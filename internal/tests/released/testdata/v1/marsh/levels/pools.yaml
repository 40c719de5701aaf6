name: Pools
legend:
  P: water_carrier
  D: door
  s: slime
  S: {archetype: big_slime, name: elder}
  d: dam
  "~": water
  "<": water
  ">": water
  "*": water
  "%": water
  "_": water
  "|": water
  "[": water
  "]": water
  "(": water
  ")": water
  "{": water
  "}": water
  "-": water
  "+": water
  ":": water
  ";": water
  ",": water
  "!": water
  "?": water
  "@": water
  "$": water
  "&": water
  "v": water
  "V": water
  "o": water
  "O": water
  "x": water
  "X": water
  "0": water
  "1": water
  "2": water
  "3": water
  "7": water
  "`": water
  "'": water
  "\"": water
  "é": water
  "≈": water
tiles: |
  .............................................................
  .............................................................
  .............................................................
  .P.~<>*%_|[](){}-+:;,!?@$&vVoOxX01237`'"é≈.d..s..d...S..d..D.
  #############################################################
