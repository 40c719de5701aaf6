format: 1
title: Burrow
screen: [1280, 720]
tile: 32
scaling: smooth
menus:
  fonts: [{name: burrow}]
  panel: slab
  button: pebble
  colors:
    text: '#fdf0dc'
    faint: '#b9a3ad'
    accent: '#ffc15e'
    accent_shade: '#c9772e'
    dark: '#1a101f'
    panel: '#2c1d33'
    frame: '#7b5566'
    control: '#54394f'
    good: '#7fe3c0'
    sign: '#2c1d33'
    sign_text: '#fdf0dc'
    sign_key: '#ffc15e'
