### The comments of the model solutions in src/lab/statement/programs.

solution-idea = One breadth-first search (BFS) is enough. A room can be entered once it is lit and touches a visited room, and those two can happen in either order, so look at both moments. Each room and each switch is handled once: the time is O(N * N + M).
solution-border = Rooms count from 1. A border of rooms that stay dark saves testing the bounds.
solution-switches = The rooms that a room's switches light. It can have many.
solution-visit = Mark a room as it joins the queue, so that it joins only once.
solution-start = The first room is lit from the start, and counts.
solution-use-switches = Use every switch here. Count a room only the first time that it is lit.
solution-late-light = The search may have passed this room while it was dark, and will not come back. So enter it now if it touches a visited room.
solution-walk = Walk on into the neighbours that are already lit.
solution-answer = The answer is the rooms lit, not the rooms visited.
