format: 1
title: Sample
styles: [{archetype: hero, title: Hero, description: The usual one.}]
worlds: [{name: Cellar, levels: [cellar]}]
extras: [cellar]
ending: The end.
