# fault: Blocks turn counter-clockwise, and cells melt during the scan.
# verdict: wrong-answer; shows: small; behaves like: melt-in-place, counter-clockwise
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
                    result[top + size - 1 - j][left + i] = grid[top + i][left + j]
    return result


def melt(grid):
    result = grid[:]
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
largest = 0
while unseen:
    clump = [unseen.pop()]
    for r, c in clump:
        for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if cell in unseen:
                unseen.remove(cell)
                clump.append(cell)
    largest = max(largest, len(clump))

print(sum(map(sum, ice)))
print(largest)
