#@ only boj usaco ioi
#@ say "solution-idea"
#@ only openjudge
#@ say "solution-idea-rooms-only"
#@ end

from collections import deque

#@ say "solution-sides"
SIDES = [(1, 0, -1), (2, -1, 0), (4, 0, 1), (8, 1, 0)]

#@ only boj usaco
#@ say "solution-width-first"
width, height = map(int, input().split())
#@ only ioi openjudge
#@ say "solution-height-first"
height = int(input())
width = int(input())
#@ end
walls = [list(map(int, input().split())) for _ in range(height)]

#@ say "solution-room"
room = [[-1] * width for _ in range(height)]
#@ say "solution-sizes"
sizes = []


#@ say "solution-label"
def label_room(start_row, start_col, number):
    room[start_row][start_col] = number
    cells = deque([(start_row, start_col)])
    count = 0
    while cells:
        row, col = cells.popleft()
        count += 1
        for wall, row_step, col_step in SIDES:
            #@ say "solution-closed"
            if walls[row][col] & wall:
                continue
            next_row = row + row_step
            next_col = col + col_step
            if room[next_row][next_col] == -1:
                #@ say "solution-mark-early"
                room[next_row][next_col] = number
                cells.append((next_row, next_col))
    return count


#@ only boj usaco ioi
#@ say "solution-joined"
def joined_size(first, second):
    if first == second:
        return 0
    return sizes[first] + sizes[second]


#@ end
#@ say "solution-find-rooms"
for row in range(height):
    for col in range(width):
        if room[row][col] == -1:
            number = len(sizes)
            sizes.append(label_room(row, col, number))

#@ only boj
#@ say "solution-try-walls"
best = 0
for row in range(height):
    for col in range(width):
        here = room[row][col]
        if row > 0:
            best = max(best, joined_size(here, room[row - 1][col]))
        if col + 1 < width:
            best = max(best, joined_size(here, room[row][col + 1]))

#@ only usaco ioi
#@ say "solution-try-walls"
#@ only usaco
#@ say "solution-first-tie"
#@ only ioi
#@ say "solution-any-tie"
#@ only usaco ioi
best = 0
best_row = 0
best_col = 0
best_side = "N"
for col in range(width):
    for row in reversed(range(height)):
        here = room[row][col]
        north = joined_size(here, room[row - 1][col]) if row > 0 else 0
        east = joined_size(here, room[row][col + 1]) if col + 1 < width else 0
        if max(north, east) > best:
            best = max(north, east)
            best_row = row
            best_col = col
            best_side = "N" if north >= east else "E"

#@ end
print(len(sizes))
print(max(sizes))
#@ only boj usaco
print(best)
#@ only usaco ioi
#@ say "solution-from-one"
print(best_row + 1, best_col + 1, best_side)
#@ end
