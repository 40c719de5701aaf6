worlds: [{name: Vault, levels: [yard, hall]}]
extras: [cellar]
