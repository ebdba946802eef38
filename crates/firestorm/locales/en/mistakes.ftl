# Each mistake's cause, a clause with no full stop, and its fix.

melt-in-place-cause = cells melt during the scan, so later cells see ice that has already gone
melt-in-place-fix = Which cells melt must depend only on the grid as it was before any of them melted.

counter-clockwise-cause = the blocks turn the wrong way
counter-clockwise-fix = In a block of side s, counting from 0, move the ice at (r, c) to (c, s - 1 - r).

quadrant-shift-cause = a block's four quadrants move round without being turned
quadrant-shift-fix = Turn the block cell by cell: in a block of side s, (r, c) goes to (c, s - 1 - r).

negative-ice-cause = cells that have no ice melt too, and go below zero
negative-ice-fix = Melt a cell only if its amount is above 0.

skip-level-zero-cause = a cast of level 0 is skipped, melting and all
skip-level-zero-fix = Level 0 turns nothing, but the ice must still melt.

melt-first-cause = the ice melts before the blocks turn
melt-first-fix = In each cast, turn every block first and melt afterwards.

lone-cell-cause = a clump of one cell counts as 0
lone-cell-fix = An icy cell with no icy neighbour is a clump too, and its size is 1.

no-ice-cause = when no ice is left, the largest clump is given as something other than 0
no-ice-fix = With no ice, the second line must be 0.

clump-from-empty-cause = a clump is started on a cell with no ice
clump-from-empty-fix = A clump may start only on a cell that still has ice after the last cast.

mirrored-cause = each block is mirrored in a diagonal, which is only half of a turn's work
mirrored-fix = In a block of side s, counting from 0, the ice at (r, c) must end at (c, s - 1 - r).

diagonal-clumps-cause = cells that share only a corner are put in one clump
diagonal-clumps-fix = Spread a clump only up, down, left and right.

icy-border-cause = the outside of the grid counts as ice, so the edges melt too slowly
icy-border-fix = Count the neighbours that are inside the grid and have ice; fewer than three melt.

start-counted-twice-cause = a clump comes out one too large, as when its first cell is counted twice
start-counted-twice-fix = Each cell of a clump must count once, the first one too.

never-queued-cause = a clump ends one step from its start, as when neighbours are never queued
never-queued-fix = The search must go on from every icy cell that it finds.

# Why an online judge may accept a program with this mistake.
lone-cell-tolerated = The statement can also be read so that a clump needs two cells.
