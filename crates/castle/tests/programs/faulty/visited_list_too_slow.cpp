// fault: It searches again for every wall and looks visited cells up in a plain list.
// verdict: time-limit; shows: limit; behaves like: none
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int n, m, a[50][50];
vector<pair<int, int>> visited;
int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};

bool seen(int r, int c) {
    return count(visited.begin(), visited.end(), make_pair(r, c)) > 0;
}

int dfs(int r, int c) {
    visited.push_back({r, c});
    int cells = 1;
    for (int d = 0; d < 4; d++) {
        int nr = r + dr[d], nc = c + dc[d];
        if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
        if (!(a[r][c] >> d & 1) && !seen(nr, nc)) cells += dfs(nr, nc);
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
            if (seen(r, c)) continue;
            rooms++;
            largest = max(largest, dfs(r, c));
        }
    }
    for (int r = 0; r < m; r++) {
        for (int c = 0; c < n; c++) {
            for (int bit = 1; bit <= 8; bit *= 2) {
                if (!(a[r][c] & bit)) continue;
                visited.clear();
                a[r][c] -= bit;
                best = max(best, dfs(r, c));
                a[r][c] += bit;
            }
        }
    }
    printf("%d\n%d\n%d\n", rooms, largest, best);
}
