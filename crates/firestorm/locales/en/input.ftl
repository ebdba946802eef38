### What the library says about an input. The English must be the library's own, letter for letter:
### it is how each sentence is recognised.

scan-casts = the number of casts Q
scan-cell = cell { $cell }: the amount of ice
scan-cast = cast { $number } of { $count }: the level
scan-grid = the grid
scan-last-level = the last level
scan-side = the grid's side is 2^N, so N = 3 is 8 by 8
scan-level = a level is at most N; is the grid too long?
