# fault: It gives the size of the clump that holds the most ice.
# verdict: wrong-answer; shows: small; behaves like: none
n, q = map(int, input().split())
side = 2**n
ice = [list(map(int, input().split())) for _ in range(side)]
levels = list(map(int, input().split()))


def turn(grid, size):
    result = [[0] * side for _ in range(side)]
    for top in range(0, side, size):
        for left in range(0, side, size):
            for i in range(size):
                for j in range(size):
                    result[top + j][left + size - 1 - i] = grid[top + i][left + j]
    return result


def melt(grid):
    result = [row[:] for row in grid]
    for r in range(side):
        for c in range(side):
            if grid[r][c] == 0:
                continue
            icy = 0
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= nr < side and 0 <= nc < side and grid[nr][nc] > 0:
                    icy += 1
            if icy < 3:
                result[r][c] -= 1
    return result


for level in levels:
    ice = melt(turn(ice, 2**level))

unseen = {(r, c) for r in range(side) for c in range(side) if ice[r][c] > 0}
heaviest = (0, 0)
while unseen:
    clump = [unseen.pop()]
    for r, c in clump:
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if cell in unseen:
                unseen.remove(cell)
                clump.append(cell)
    heaviest = max(heaviest, (sum(ice[r][c] for r, c in clump), len(clump)))

print(sum(map(sum, ice)))
print(heaviest[1])
