#@ say "solution-idea"

import sys
from collections import deque

n, m = map(int, sys.stdin.readline().split())

#@ say "solution-border"
size = n + 2
lit = [[False] * size for _ in range(size)]
visited = [[False] * size for _ in range(size)]
#@ say "solution-switches"
switches = [[[] for _ in range(size)] for _ in range(size)]
rooms = deque()

for _ in range(m):
    x, y, a, b = map(int, sys.stdin.readline().split())
    switches[x][y].append((a, b))


def neighbours(row, col):
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


#@ say "solution-visit"
def enter(row, col):
    visited[row][col] = True
    rooms.append((row, col))


def touches_visited(row, col):
    return any(visited[r][c] for r, c in neighbours(row, col))


#@ say "solution-start"
lit[1][1] = True
lit_count = 1
enter(1, 1)
while rooms:
    row, col = rooms.popleft()

    #@ say "solution-use-switches"
    for a, b in switches[row][col]:
        if lit[a][b]:
            continue
        lit[a][b] = True
        lit_count += 1
        #@ say "solution-late-light"
        if touches_visited(a, b):
            enter(a, b)

    #@ say "solution-walk"
    for next_row, next_col in neighbours(row, col):
        if lit[next_row][next_col] and not visited[next_row][next_col]:
            enter(next_row, next_col)

#@ say "solution-answer"
print(lit_count)
