# Each mistake's cause, a clause with no full stop, and its fix.

same-room-cause = a wall with the same room on both sides is removed, and that room counts twice
same-room-fix = Add two sizes only when the cells on the two sides have different room numbers.

two-largest-cause = the two largest rooms are added, whether or not they touch
two-largest-fix = Go through the walls, and add the sizes of the two rooms that each one parts.

rooms-by-size-cause = rooms are told apart by their sizes, so two equal rooms never merge
rooms-by-size-fix = Give each room a number of its own, and compare the numbers.

header-swapped-cause = the header's two numbers are read the wrong way round
header-swapped-fix = Read the width first for boj and usaco, and the height first for ioi and openjudge.

one-direction-cause = only the walls that run one way are tried
one-direction-fix = Try both the east wall and the south wall of every cell.

largest-only-cause = only the largest room's walls are tried, though two other rooms may give more
largest-only-fix = Try every wall between two different rooms.

last-line-skipped-cause = both loops stop one short, so walls within the last row or column are never tried
last-line-skipped-fix = Visit every cell, and test the bounds of its east and south neighbours separately.

top-row-skipped-cause = the loop over the rows leaves out the top one, so walls within it are never tried
top-row-skipped-fix = Visit the top row too: its cells have no north neighbour, but an east one.

width-for-height-cause = the search for a wall mixes up width and height, so it misses part of the castle
width-for-height-fix = In each loop and bounds test, rows go with height and columns with width.

wrong-tie-cause = of equally good walls the wrong one is chosen, or it is named from the wrong side
wrong-tie-fix = Name only N or E walls. Prefer the westmost cell, then southmost, then N.
