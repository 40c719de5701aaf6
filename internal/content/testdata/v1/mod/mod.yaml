# Format 1. Every later release must open this mod as it is.
format: 1
name: sample
version: 1.0.0
description: One of everything that a mod can hold.
requires: []
