# fault: Each switch replaces the room's earlier ones.
# verdict: wrong-answer; shows: small; behaves like: one-switch
import sys
from collections import defaultdict, deque

read = sys.stdin.readline
n, m = map(int, read().split())
switches = defaultdict(list)
for _ in range(m):
    x, y, a, b = map(int, read().split())
    switches[x, y] = [(a, b)]


def neighbours(room):
    x, y = room
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]


lit = {(1, 1)}
visited = {(1, 1)}
queue = deque([(1, 1)])
while queue:
    room = queue.popleft()
    for target in switches[room]:
        if target not in lit:
            lit.add(target)
            if any(other in visited for other in neighbours(target)):
                visited.add(target)
                queue.append(target)
    for other in neighbours(room):
        if other in lit and other not in visited:
            visited.add(other)
            queue.append(other)
print(len(lit))
