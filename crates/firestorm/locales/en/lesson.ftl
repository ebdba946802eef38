### The statement and the hints.

title = Firestorm

rules =
    A field of ice is a grid of 2^N by 2^N cells, and each cell holds some amount of ice. A cell
    with 0 has no ice. A wizard casts a spell on it Q times. Each cast has a level L, and does two
    things:

    - First it cuts the grid into blocks of 2^L by 2^L cells, and turns each block a quarter turn
      clockwise. Level 0 turns nothing.
    - Then every cell that has ice loses one unit, unless at least three of the four cells that
      share a side with it have ice. Outside the grid there is no ice. All the cells melt at the
      same moment, and this happens at level 0 too.

    Cells with ice that are joined through shared sides make a clump; one such cell alone is a clump
    of 1. After all the casts, find the total amount of ice, and the number of cells in the largest
    clump.

input =
    The first line has N and Q.

    The next 2^N lines are the rows from top to bottom, each with 2^N amounts.

    The last line has the Q levels, in the order in which they are cast.

output =
    Print two lines:

    - the total amount of ice that is left;
    - the number of cells in the largest clump, or 0 if no ice is left.

capacity = Solving takes N { $min_order } to { $max_order }, Q { $min_casts } to { $max_casts } and amounts 0 to { $max_amount }.
limits =
    - N is { $min_order } to { $max_order }, and Q is { $min_casts } to { $max_casts }.
    - Each amount is 0 to { $max_amount }.
    - Each level is 0 to N.

hint-parts =
    No clever idea is needed: the grid has at most 4,096 cells, and there are at most 1,000 casts.
    Split the work into turning, melting and counting, and check each part alone on a 4 by 4 grid.

hint-turn =
    Draw a block of side S, and see where its top row goes in a clockwise turn: it becomes the last
    column. Within the block, counting from 0, the cell at (row, column) moves to
    (column, S - 1 - row). Add the block's own corner to both.

    Write into a second grid, so that no cell is overwritten before it has moved. The usual first
    attempt makes a new copy of the grid for each block, which at level 0 is 4,096 copies for one
    cast. One is enough.

hint-melt =
    All the cells melt at the same moment. If you take a unit away while you scan, a cell that has
    just reached 0 makes its neighbours melt too early.

    So first list the cells that have ice and fewer than three icy neighbours, and only then take a
    unit from each. Level 0 melts too.

hint-clumps =
    After the last cast, add up the ice. Then go through the cells, and start a search (BFS) from
    each one that has ice and has not been visited. The most cells that one search visits is the
    second answer.

    The traps are at the start of a search: never start on a cell with no ice, and mark the first
    cell, or it is counted twice. With no ice left the answer is 0. A clump can be 4,096 cells
    deep, which is too much for Python's usual recursion limit.
