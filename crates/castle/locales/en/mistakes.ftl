# Each mistake's cause, a clause with no full stop, and its fix.

same-room-cause = a wall with the same room on both sides is removed, and that room counts twice
same-room-fix = Add two sizes only when the cells on the two sides are in different rooms.

two-largest-cause = the two largest rooms are added, whether or not they touch
two-largest-fix = Two rooms can be joined only if a wall parts them.

rooms-by-size-cause = rooms are told apart by their sizes, so two equal rooms never merge
rooms-by-size-fix = Two rooms of the same size are still two rooms, and can be joined.

header-swapped-cause = the header's two numbers are read the wrong way round
header-swapped-fix = Read the width first for boj and usaco, and the height first for ioi and openjudge.

one-direction-cause = only the walls that run one way are tried
one-direction-fix = Both the walls between columns and the walls between rows must count.

largest-only-cause = only the largest room's walls are tried, though two other rooms may give more
largest-only-fix = Try every wall between two different rooms.

last-line-skipped-cause = walls within the last row or column are missed, as when both loops stop one short
last-line-skipped-fix = A cell of the last row still has an east wall to try, and one of the last column a south wall.

top-row-skipped-cause = walls within the top row are missed, as when the loop over the rows leaves it out
top-row-skipped-fix = A cell of the top row has no north neighbour, but still has an east wall to try.

width-for-height-cause = the search for a wall mixes up width and height, so it misses part of the castle
width-for-height-fix = In each loop and bounds test, rows go with height and columns with width.

wrong-tie-cause = of equally good walls the wrong one is chosen, or it is named from the wrong side
wrong-tie-fix = Name only N or E walls. Prefer the westmost cell, then southmost, then N.
