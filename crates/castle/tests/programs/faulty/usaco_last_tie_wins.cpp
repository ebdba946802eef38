// fault: It compares with >=, so of equally good walls the last one wins.
// verdict: wrong-answer; shows: small; behaves like: wrong-tie
#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

const int dy[4] = {0, -1, 0, 1};
const int dx[4] = {-1, 0, 1, 0};
int w, h;
int wall[50][50], area[2501];
int room[50][50];
bool seen[50][50];

int bfs(int sy, int sx, int id) {
    queue<pair<int, int>> q;
    q.push({sy, sx});
    seen[sy][sx] = true;
    int cells = 0;
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        room[y][x] = id;
        cells++;
        for (int d = 0; d < 4; d++) {
            if (wall[y][x] & (1 << d)) continue;
            int ny = y + dy[d], nx = x + dx[d];
            if (seen[ny][nx]) continue;
            seen[ny][nx] = true;
            q.push({ny, nx});
        }
    }
    return cells;
}

int main() {
    freopen("castle.in", "r", stdin);
    freopen("castle.out", "w", stdout);
    scanf("%d %d", &w, &h);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) scanf("%d", &wall[y][x]);

    int rooms = 0, largest = 0, merged = 0;
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            if (seen[y][x]) continue;
            rooms++;
            area[rooms] = bfs(y, x, rooms);
            largest = max(largest, area[rooms]);
        }
    }
    int row = 0, col = 0;
    char side = '?';
    for (int x = 0; x < w; x++) {
        for (int y = h - 1; y >= 0; y--) {
            for (int d = 1; d <= 2; d++) {
                int ny = y + dy[d], nx = x + dx[d];
                if (ny < 0 || nx >= w || room[y][x] == room[ny][nx]) continue;
                int sum = area[room[y][x]] + area[room[ny][nx]];
                if (sum >= merged) {
                    merged = sum;
                    row = y + 1;
                    col = x + 1;
                    side = "WNES"[d];
                }
            }
        }
    }
    printf("%d\n%d\n%d\n", rooms, largest, merged);
    printf("%d %d %c\n", row, col, side);
}
