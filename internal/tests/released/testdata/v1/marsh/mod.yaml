format: 1
name: marsh
version: 1.0.0
description: Uses plain names that Ledge may want for itself.
