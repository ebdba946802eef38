# fault: The recursive search passes Python's default recursion limit in a room of about 1,000 cells.
# verdict: runtime-error; shows: limit; behaves like: none
import sys

read = sys.stdin.readline
n, m = map(int, read().split())
board = [[int(v) for v in read().split()] for _ in range(m)]
label = {}


def dfs(y, x, name):
    label[y, x] = name
    total = 1
    for i, cell in enumerate([(y, x - 1), (y - 1, x), (y, x + 1), (y + 1, x)]):
        if board[y][x] >> i & 1 == 0 and cell not in label:
            total += dfs(cell[0], cell[1], name)
    return total


area = []
for y in range(m):
    for x in range(n):
        if (y, x) not in label:
            area.append(dfs(y, x, len(area)))

answer = 0
for (y, x), name in label.items():
    for cell in [(y - 1, x), (y, x - 1)]:
        if cell in label and label[cell] != name:
            answer = max(answer, area[name] + area[label[cell]])
print(len(area), max(area), answer, sep="\n")
