format: 1
music: foundry
sky: "#4a5470"
tiles: foundry/tiles.png
backdrop:
  - {image: foundry_yard/sky.png}
  - {image: foundry_yard/far.png, parallax: 0.07}
  - {image: foundry_yard/mid.png, parallax: 0.2}
  - {image: foundry_yard/near.png, parallax: 0.42}
