format: 1
music: ruins
sky: "#2c8088"
tiles: ruins/tiles.png
backdrop:
  - {image: ruins_deep/sky.png}
  - {image: ruins_deep/far.png, parallax: 0.08}
  - {image: ruins_deep/fish.png, parallax: 0.14, drift: 9}
  - {image: ruins_deep/mid.png, parallax: 0.24}
  - {image: ruins/rays.png, parallax: 0.3, drift: 2}
  - {image: ruins_deep/near.png, parallax: 0.45}
  - {image: cavern/motes.png, parallax: 0.6, drift: 3}
