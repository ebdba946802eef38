### The comments of the model solutions in src/lab/statement/programs.

solution-idea = Do just what the problem says. For each cast, turn the blocks into a new grid, mark the cells that melt, and only then melt them. At the end, measure each clump with a breadth-first search (BFS). The time is O(Q * 4^N).
solution-border = Rows and columns count from 1. A border of cells with no ice saves testing the bounds.
solution-turn = Turns every block. Writing into a new grid keeps the cells that are still to be read.
solution-clockwise = Clockwise: row i from the top becomes column i from the right.
solution-melt = All cells melt at once, so mark them first. Melting during the scan would change what later cells see.
solution-no-ice = A cell with no ice never goes below 0.
solution-clump = Visits one clump, and returns how many cells it has.
solution-level-zero = Level 0 turns nothing, but the ice still melts.
solution-answers = Start a search only on a cell with ice. If there is none, the largest clump stays 0.
