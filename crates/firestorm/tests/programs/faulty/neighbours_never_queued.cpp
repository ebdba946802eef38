// fault: The clump search marks and counts neighbours, but never queues them.
// verdict: wrong-answer; shows: small; behaves like: never-queued
#include <algorithm>
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

const int dr[4] = {-1, 1, 0, 0};
const int dc[4] = {0, 0, -1, 1};
int side, ice[64][64], turned[64][64];
bool seen[64][64];

bool icy(int r, int c) {
    return r >= 0 && r < side && c >= 0 && c < side && ice[r][c] > 0;
}

void turn(int level) {
    int len = 1 << level;
    for (int r = 0; r < side; r += len)
        for (int c = 0; c < side; c += len)
            for (int i = 0; i < len; i++)
                for (int j = 0; j < len; j++) turned[r + j][c + len - 1 - i] = ice[r + i][c + j];
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) ice[r][c] = turned[r][c];
}

void melt() {
    vector<pair<int, int>> melting;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (ice[r][c] == 0) continue;
            int around = 0;
            for (int d = 0; d < 4; d++) around += icy(r + dr[d], c + dc[d]);
            if (around < 3) melting.push_back({r, c});
        }
    }
    for (auto cell : melting) ice[cell.first][cell.second]--;
}

int clump(int sr, int sc) {
    queue<pair<int, int>> q;
    q.push({sr, sc});
    seen[sr][sc] = true;
    int cells = 1;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (!icy(nr, nc) || seen[nr][nc]) continue;
            seen[nr][nc] = true;
            cells++;
        }
    }
    return cells;
}

int main() {
    int n, casts;
    scanf("%d %d", &n, &casts);
    side = 1 << n;
    for (int r = 0; r < side; r++)
        for (int c = 0; c < side; c++) scanf("%d", &ice[r][c]);
    while (casts--) {
        int level;
        scanf("%d", &level);
        turn(level);
        melt();
    }

    int total = 0, largest = 0;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            total += ice[r][c];
            if (ice[r][c] > 0 && !seen[r][c]) largest = max(largest, clump(r, c));
        }
    }
    printf("%d\n%d\n", total, largest);
}
