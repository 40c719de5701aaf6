name: vault
version: "1.0"
