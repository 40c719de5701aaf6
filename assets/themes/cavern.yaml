format: 1
music: cavern
sky: "#1c2048"
tiles: cavern/tiles.png
backdrop:
  - {image: cavern/depths.png}
  - {image: cavern/far.png, parallax: 0.1}
  - {image: cavern/mid.png, parallax: 0.25}
  - {image: cavern/near.png, parallax: 0.45}
  - {image: cavern/motes.png, parallax: 0.6, drift: 5}
