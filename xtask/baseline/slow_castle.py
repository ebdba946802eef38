# A right but slow castle: it takes out each wall in turn, and searches the whole castle again.
from collections import deque

width, height = map(int, input().split())
walls = [list(map(int, input().split())) for _ in range(height)]
MOVES = [(1, 0, -1), (2, -1, 0), (4, 0, 1), (8, 1, 0)]


def room_sizes():
    seen = [[False] * width for _ in range(height)]
    sizes = []
    for row in range(height):
        for col in range(width):
            if seen[row][col]:
                continue
            seen[row][col] = True
            queue = deque([(row, col)])
            sizes.append(0)
            while queue:
                r, c = queue.popleft()
                sizes[-1] += 1
                for bit, dr, dc in MOVES:
                    if not walls[r][c] & bit and not seen[r + dr][c + dc]:
                        seen[r + dr][c + dc] = True
                        queue.append((r + dr, c + dc))
    return sizes


best = 0
for r in range(height):
    for c in range(width):
        for bit, dr, dc in MOVES:
            if walls[r][c] & bit and 0 <= r + dr < height and 0 <= c + dc < width:
                walls[r][c] -= bit
                best = max(best, max(room_sizes()))
                walls[r][c] += bit

sizes = room_sizes()
print(len(sizes))
print(max(sizes))
print(best)
