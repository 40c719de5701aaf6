name: planted
description: Small levels with planted traps and skips, and their mended twins.
