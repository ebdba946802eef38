# fault: Looking north of the first row or west of the first column wraps round to the far side.
# verdict: wrong-answer; shows: small; behaves like: none
from collections import deque

width, height = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(height)]
room = [[-1] * width for _ in range(height)]
MOVES = [(1, 0, -1), (2, -1, 0), (4, 0, 1), (8, 1, 0)]


def fill(row, col, number):
    room[row][col] = number
    queue = deque([(row, col)])
    size = 1
    while queue:
        r, c = queue.popleft()
        for bit, dr, dc in MOVES:
            if not walls[r][c] & bit and room[r + dr][c + dc] == -1:
                room[r + dr][c + dc] = number
                queue.append((r + dr, c + dc))
                size += 1
    return size


sizes = []
for r in range(height):
    for c in range(width):
        if room[r][c] == -1:
            sizes.append(fill(r, c, len(sizes)))

best = 0
for r in range(height):
    for c in range(width):
        for nr, nc in ((r - 1, c), (r, c - 1)):
            if room[nr][nc] != room[r][c]:
                best = max(best, sizes[room[r][c]] + sizes[room[nr][nc]])

print(len(sizes))
print(max(sizes))
print(best)
