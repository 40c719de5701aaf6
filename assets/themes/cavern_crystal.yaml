format: 1
music: cavern
sky: "#1c1440"
tiles: cavern/tiles.png
backdrop:
  - {image: cavern_crystal/depths.png}
  - {image: cavern_crystal/far.png, parallax: 0.1}
  - {image: cavern_crystal/crystals.png, parallax: 0.25}
  - {image: cavern_crystal/near.png, parallax: 0.45}
  - {image: cavern_crystal/motes.png, parallax: 0.6, drift: 5}
