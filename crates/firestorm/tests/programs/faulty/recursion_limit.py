# fault: The recursive search passes Python's default recursion limit in a clump of about 1,000 cells.
# verdict: runtime-error; shows: limit; behaves like: none
N, Q = map(int, input().split())
S = 1 << N
A = [list(map(int, input().split())) for _ in range(S)]

for L in map(int, input().split()):
    k = 1 << L
    if k > 1:
        for y in range(0, S, k):
            for x in range(0, S, k):
                block = [row[x : x + k] for row in A[y : y + k]]
                for i, row in enumerate(zip(*block[::-1])):
                    A[y + i][x : x + k] = row
    edge = [[0] * (S + 2)]
    icy = edge + [[0] + [v > 0 for v in row] + [0] for row in A] + edge
    for y in range(S):
        up, here, down = icy[y : y + 3]
        for x in range(S):
            if A[y][x] and up[x + 1] + down[x + 1] + here[x] + here[x + 2] < 3:
                A[y][x] -= 1


def dfs(y, x):
    A[y][x] = 0
    size = 1
    for ny, nx in ((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)):
        if 0 <= ny < S and 0 <= nx < S and A[ny][nx]:
            size += dfs(ny, nx)
    return size


print(sum(sum(row) for row in A))
print(max((dfs(y, x) for y in range(S) for x in range(S) if A[y][x]), default=0))
