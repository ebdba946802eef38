// fault: Cells that touch only at a corner are put in one clump.
// verdict: wrong-answer; shows: small; behaves like: diagonal-clumps
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

using Grid = vector<vector<int>>;
int S;
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

bool hasIce(const Grid &g, int y, int x) {
    if (y < 0 || x < 0 || y >= S || x >= S) return false;
    return g[y][x] > 0;
}

Grid spin(const Grid &g, int len) {
    Grid out = g;
    for (int y = 0; y < S; y++) {
        for (int x = 0; x < S; x++) {
            int i = y % len, j = x % len;
            out[y - i + j][x - j + len - 1 - i] = g[y][x];
        }
    }
    return out;
}

Grid thaw(const Grid &g) {
    Grid out = g;
    for (int y = 0; y < S; y++) {
        for (int x = 0; x < S; x++) {
            int cold = 0;
            for (int d = 0; d < 4; d++)
                if (hasIce(g, y + dy[d], x + dx[d])) cold++;
            if (g[y][x] > 0 && cold < 3) out[y][x]--;
        }
    }
    return out;
}

int takeClump(Grid &g, int y, int x) {
    g[y][x] = 0;
    int cells = 1;
    for (int ny = y - 1; ny <= y + 1; ny++)
        for (int nx = x - 1; nx <= x + 1; nx++)
            if (hasIce(g, ny, nx)) cells += takeClump(g, ny, nx);
    return cells;
}

int main() {
    int N, Q;
    cin >> N >> Q;
    S = 1 << N;
    Grid g(S, vector<int>(S));
    for (auto &row : g)
        for (int &v : row) cin >> v;
    for (int i = 0; i < Q; i++) {
        int L;
        cin >> L;
        g = thaw(spin(g, 1 << L));
    }

    int sum = 0, biggest = 0;
    for (auto &row : g)
        for (int v : row) sum += v;
    for (int y = 0; y < S; y++)
        for (int x = 0; x < S; x++)
            if (g[y][x] > 0) biggest = max(biggest, takeClump(g, y, x));
    cout << sum << "\n" << biggest << "\n";
}
