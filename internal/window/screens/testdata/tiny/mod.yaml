name: tiny
version: "1.0"
author: Ledge
description: A campaign for tests. Holding right finishes each level.
