format: 1
music: foundry
sky: "#1c0c1c"
tiles: foundry/tiles.png
backdrop:
  - {image: foundry_core/sky.png}
  - {image: foundry_core/mid.png, parallax: 0.2}
  - {image: foundry/sparks.png, parallax: 0.3, drift: -9}
  - {image: foundry_core/near.png, parallax: 0.42}
  - {image: foundry/sparks.png, parallax: 0.6, drift: 22}
