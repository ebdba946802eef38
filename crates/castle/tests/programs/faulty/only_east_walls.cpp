// fault: The loop over wall bits starts at east and stops before south, so only east walls are tried.
// verdict: wrong-answer; shows: small; behaves like: one-direction
#include <algorithm>
#include <cstdio>
#include <cstring>
using namespace std;

int n, m, a[50][50];
bool visited[50][50];
int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};

int dfs(int r, int c) {
    visited[r][c] = true;
    int cells = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
        if (!(a[r][c] >> d & 1) && !visited[nr][nc]) cells += dfs(nr, nc);
    }
    return cells;
}

int main() {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < m; r++)
        for (int c = 0; c < n; c++) scanf("%d", &a[r][c]);

    int rooms = 0, largest = 0, best = 0;
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            if (visited[r][c]) continue;
            rooms++;
            largest = max(largest, dfs(r, c));
        }
    }
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            for (int bit = 4; bit < 8; bit *= 2) {
                if (!(a[r][c] & bit)) continue;
                memset(visited, 0, sizeof visited);
                a[r][c] -= bit;
                best = max(best, dfs(r, c));
                a[r][c] += bit;
            }
        }
    }
    printf("%d\n%d\n%d\n", rooms, largest, best);
}
