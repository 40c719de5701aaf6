format: 1
music: citadel
sky: "#4464ac"
tiles: citadel/tiles.png
backdrop:
  - {image: citadel_dawn/sky.png}
  - {image: citadel_dawn/clouds.png, parallax: 0.05, drift: 4}
  - {image: citadel_dawn/far.png, parallax: 0.12}
  - {image: citadel_dawn/near.png, parallax: 0.32}
  - {image: sky/birds.png, parallax: 0.2, drift: 10}
