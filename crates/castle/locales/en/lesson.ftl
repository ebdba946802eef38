### The statement and the hints.

title = The Castle

rules-rooms =
    A castle's floor is a grid of square cells. Each cell may have a wall on any of its four
    sides. You can step between two cells that share a side, unless a wall stands there. All the
    cells that you can reach from one cell make a room, and its size is the number of its cells.

rules-two-answers =
    { rules-rooms }

    Find the number of rooms, and the size of the largest.

rules-three-answers =
    { rules-rooms }

    Find the number of rooms, and the size of the largest. Then suppose that you may remove one
    wall between two cells, and find how large a room that can give.

rules-wall =
    { rules-rooms }

    Find the number of rooms, and the size of the largest. Then suppose that you may remove one
    wall between two cells, and find the wall that gives as large a room as possible.

input-cells =
    Then comes a line for each row, from north to south, with a number for each cell, from west to
    east. The number is the sum of that cell's walls: west 1, north 2, east 4, south 8. So 11 =
    1 + 2 + 8 is a cell that is open only to the east.

input-width-first =
    The first line has the castle's width, and then its height.

    { input-cells }

input-height-first =
    The first line has the castle's height, and the second its width.

    { input-cells }

output-two-answers =
    Print two lines:

    - the number of rooms;
    - the size of the largest room.

output-three-answers =
    Print three lines:

    - the number of rooms;
    - the size of the largest room;
    - the size of the largest room that removing one wall can give.

output-westmost-wall =
    Print four lines:

    - the number of rooms;
    - the size of the largest room;
    - the size of the largest room that removing one wall can give;
    - that wall, as `row column N` or `row column E`: the north or the east wall of a cell.

    Rows and columns count from 1, at the north-west corner. If several walls are equally good,
    take the westmost cell; of those, the southmost; and then N before E.

output-any-wall =
    Print three lines:

    - the number of rooms;
    - the size of the largest room;
    - the wall to remove, as `row column side`, where the side is N, E, S or W.

    Rows and columns count from 1, at the north-west corner. Any best wall is right, named from
    either of its two cells.

capacity = Solving takes up to { $cells } cells.
limits =
    - The width and the height are each 1 to { $side }.
    - The outer wall has no gap.
    - A wall between two cells is counted in both of them.
    - There are at least two rooms.

hint-graph =
    Take the cells as the points of a graph. When can you step from a cell to the one beside it?
    Write 11 in binary, and see what each bit tells you.

hint-flood =
    A room is a connected part of that graph. Go through the cells, and from each one that has not
    been visited start a search (BFS or DFS) that crosses only the sides with no wall. Each search
    finds one room, and the cells that it visits are that room's size.

    One array of visited cells serves all the searches. Clearing it for each start would visit a
    room of 2,500 cells 2,500 times.

hint-reading =
    The traps are in the details. The height comes first, and the castle need not be square. The
    bits 1, 2, 4 and 8 must match your steps west, north, east and south. Mark a cell when it
    enters the queue, or it is counted twice. A room can be 2,499 cells deep, which is too much
    for Python's usual recursion limit.

hint-labels =
    The usual first attempt removes each wall in turn and searches again. That is about 5,000
    walls times 2,500 cells: over ten million steps, where a few thousand will do.

    Removing a wall only joins the two rooms beside it. What could the first search write down, so
    that the joined size is one addition?

hint-walls =
    Give each room a number. Write that number in each of its cells, and keep a list of the rooms'
    sizes. Then look at every two cells that share a side. If their numbers differ, the wall
    between them gives the sum of those two sizes. The largest sum is the answer.

    The trap is a wall with the same room on both sides, which joins nothing. Compare the rooms'
    numbers, and not their sizes: two different rooms can be equally large.

hint-westmost-wall =
    { hint-walls }

    For ties, try the walls in the order of preference: the columns from west to east, in each the
    rows from south to north, and N before E. Keep a wall only if it is strictly better.
