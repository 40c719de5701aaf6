format: 1
music: citadel
sky: "#1e1844"
tiles: citadel/tiles.png
backdrop:
  - {image: citadel/sky.png}
  - {image: citadel/clouds.png, parallax: 0.05, drift: 4}
  - {image: citadel/far.png, parallax: 0.12}
  - {image: citadel/near.png, parallax: 0.32}
