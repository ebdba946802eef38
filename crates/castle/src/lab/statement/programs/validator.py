WEST, NORTH, EAST, SOUTH = 1, 2, 4, 8
# Each side's wall, the same wall from its other side, and the step across it.
SIDES = [(WEST, EAST, 0, -1), (NORTH, SOUTH, -1, 0), (EAST, WEST, 0, 1), (SOUTH, NORTH, 1, 0)]

#@ only boj usaco
width, height = read_line([(1, MAX_SIDE)] * 2)
#@ only ioi openjudge
[height] = read_line([(1, MAX_SIDE)])
[width] = read_line([(1, MAX_SIDE)])
#@ end
walls = [read_line([(0, 15)] * width) for _ in range(height)]

for row in range(height):
    for col in range(width):
        cell = f"cell ({row + 1}, {col + 1})"
        for wall, opposite, row_step, col_step in SIDES:
            next_row = row + row_step
            next_col = col + col_step
            has_wall = walls[row][col] & wall
            if not (0 <= next_row < height and 0 <= next_col < width):
                require(has_wall, f"the outer wall has a gap at {cell}")
            elif has_wall:
                is_listed_twice = walls[next_row][next_col] & opposite
                require(is_listed_twice, f"a wall of {cell} is listed from one side only")

first_room = {(0, 0)}
waiting = [(0, 0)]
while waiting:
    row, col = waiting.pop()
    for wall, _, row_step, col_step in SIDES:
        neighbour = (row + row_step, col + col_step)
        if not walls[row][col] & wall and neighbour not in first_room:
            first_room.add(neighbour)
            waiting.append(neighbour)
require(len(first_room) < width * height, "a castle must have at least two rooms")
