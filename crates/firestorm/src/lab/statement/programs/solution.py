#@ say "solution-idea"

from collections import deque

n, q = map(int, input().split())
side = 2**n


#@ say "solution-border"
def empty_grid():
    return [[0] * (side + 2) for _ in range(side + 2)]


#@ say "solution-turn"
def turn(ice, block):
    turned = empty_grid()
    for top in range(1, side + 1, block):
        for left in range(1, side + 1, block):
            #@ say "solution-clockwise"
            right = left + block - 1
            for i in range(block):
                for j in range(block):
                    turned[top + j][right - i] = ice[top + i][left + j]
    return turned


#@ say "solution-melt"
def melt(ice):
    melting = []
    for row in range(1, side + 1):
        above = ice[row - 1]
        here = ice[row]
        below = ice[row + 1]
        for col in range(1, side + 1):
            #@ say "solution-no-ice"
            if here[col] == 0:
                continue
            around = (above[col], below[col], here[col - 1], here[col + 1])
            icy = 4 - around.count(0)
            if icy < 3:
                melting.append((row, col))
    for row, col in melting:
        ice[row][col] -= 1


#@ say "solution-clump"
def clump_size(ice, visited, start_row, start_col):
    visited.add((start_row, start_col))
    cells = deque([(start_row, start_col)])
    count = 0
    while cells:
        row, col = cells.popleft()
        count += 1
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if ice[r][c] > 0 and (r, c) not in visited:
                visited.add((r, c))
                cells.append((r, c))
    return count


ice = empty_grid()
for row in range(1, side + 1):
    ice[row] = [0] + list(map(int, input().split())) + [0]

for level in map(int, input().split()):
    #@ say "solution-level-zero"
    if level > 0:
        ice = turn(ice, 2**level)
    melt(ice)

#@ say "solution-answers"
total = 0
largest = 0
visited = set()
for row in range(1, side + 1):
    for col in range(1, side + 1):
        total += ice[row][col]
        if ice[row][col] > 0 and (row, col) not in visited:
            largest = max(largest, clump_size(ice, visited, row, col))
print(total)
print(largest)
