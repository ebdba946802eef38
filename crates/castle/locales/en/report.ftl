### What the judge's report says of this problem.

# An input in a few words.
a-castle = a castle { $width } wide and { $height } high, with { $rooms } rooms

## The lines of the output

line-rooms = rooms
line-largest = largest
line-after-removal = after removal
line-wall = wall

## Each ends the sentence "It fails only when ..."

when-not-square = the castle is not square
when-wider = the castle is wider than it is high
when-higher = the castle is higher than it is wide
when-one-line = the castle is one row or one column
when-longest-side = the castle has a side of 50
when-open-cell = a cell has no walls
when-all-single = every room is one cell
when-over-100-rooms = there are more than 100 rooms
when-over-255-rooms = there are more than 255 rooms
when-over-1000-rooms = there are more than 1,000 rooms
when-large-room = a room has more than 255 cells
when-wall-inside-room = a wall has the same room on both sides
when-tie = several walls are equally good
when-wall-upright = the best wall runs north to south
when-wall-level = the best wall runs west to east
when-wall-in-top-row = the best wall is in the top row
when-wall-in-last-row = the best wall is in the last row
when-wall-in-first-column = the best wall is in the first column
when-wall-in-last-column = the best wall is in the last column
when-largest-left-out = the best two rooms leave out a largest room

## Each ends the sentence "It prints ..."

trivial-cells = the number of cells
trivial-largest = the size of the largest room
