format: 1
music: foundry
sky: "#3a2438"
tiles: foundry/tiles.png
backdrop:
  - {image: foundry/sky.png}
  - {image: foundry/far.png, parallax: 0.07}
  - {image: foundry/mid.png, parallax: 0.2}
  - {image: foundry/near.png, parallax: 0.42}
  - {image: foundry/sparks.png, parallax: 0.6, drift: 12}
