### What the library says about an input. The English must be the library's own, letter for letter:
### it is how each sentence is recognised.

scan-width = the width
scan-height = the height
scan-cell = cell { $cell }: the sum of its walls
scan-last-cell = the last cell
scan-west = west
scan-north = north
scan-east = east
scan-south = south
scan-cells = a castle has 1 to { $cells } cells
scan-swapped = the header's two numbers are swapped: these walls make a castle { $width } wide and { $height } high, not { $given_width } wide and { $given_height } high
scan-swap-them = swap them, or use { $first } or { $second }
scan-gap-closed = { $gap }; the castle's edge counts as a wall
scan-gap = the outer wall has a gap on the { $side } side of cell { $cell }
scan-one-sided = cell { $cell } has a wall to its { $side }, but cell { $other } has none to its { $other_side }
scan-both-sides = a wall between two cells counts in both: west 1, north 2, east 4, south 8
scan-one-room = a castle must have at least two rooms, found 1
scan-no-wall = this edition must name a wall between two rooms, but there is one room
scan-other-editions = the `boj` and `openjudge` editions name no wall
