# Collision layers. A Body is on some (layer) and notices others (mask). A mod's layers.yaml adds to these.
- terrain     # tiles, and solid bodies that stop everything
- player
- enemy
- prop        # crates, blocks, platforms and springs
- pickup      # gems, checkpoints and goals
- projectile
