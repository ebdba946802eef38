# fault: Stepping above the first row or left of the first column wraps round to the far side.
# verdict: wrong-answer or runtime-error; shows: small; behaves like: none
import sys

sys.setrecursionlimit(20000)
data = list(map(int, sys.stdin.read().split()))
n, m = data[0], data[1]
wires = [[[] for _ in range(n)] for _ in range(n)]
for i in range(m):
    x, y, a, b = data[2 + 4 * i : 6 + 4 * i]
    wires[x - 1][y - 1].append((a - 1, b - 1))

on = [[False] * n for _ in range(n)]
near = [[False] * n for _ in range(n)]
done = [[False] * n for _ in range(n)]


def go(x, y):
    done[x][y] = True
    for a, b in wires[x][y]:
        on[a][b] = True
        if near[a][b] and not done[a][b]:
            go(a, b)
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if a < n and b < n:
            near[a][b] = True
            if on[a][b] and not done[a][b]:
                go(a, b)


on[0][0] = True
go(0, 0)
print(sum(map(sum, on)))
