### The comments of the model solutions in src/lab/statement/programs.

solution-idea = Give every room a number, with one breadth-first search (BFS) for each, and keep its size. Removing a wall then gives the sum of the two rooms beside it, so nothing is searched twice. The time is O(width * height).
solution-idea-rooms-only = Give every room a number, with one breadth-first search (BFS) for each, and keep its size. The time is O(width * height).
solution-sides = West, north, east and south: what a wall there adds to a cell's number, and the step that way in rows and in columns.
solution-room = Each cell's room number, or -1 if no search has reached it yet.
solution-sizes = Each room's size, by its number.
solution-label = Gives the number to every cell of one room, and returns how many there are.
solution-closed = The outer wall is closed, so a step through an open side never leaves the castle.
solution-mark-early = Mark a cell as it joins the queue, so that it joins only once.
solution-joined = The size after removing a wall between two rooms. A wall can have the same room on both sides; removing that one joins nothing.
solution-width-first = The width comes first.
solution-height-first = The height comes first.
solution-find-rooms = A cell that has no number yet starts a new room.
solution-try-walls = Every inner wall is the north or east side of some cell, so try those two.
solution-first-tie = Of equally good walls the first found is kept, so go in the order that the problem prefers: west to east, then south to north, then N before E.
solution-any-tie = Any best wall is accepted. This keeps the first that it finds.
solution-from-one = The output counts rows and columns from 1.
