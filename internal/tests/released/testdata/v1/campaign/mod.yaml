name: released
description: The levels of the first release, with their runs.
