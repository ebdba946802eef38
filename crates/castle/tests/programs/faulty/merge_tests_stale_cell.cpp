// fault: The merging loop tests the walls of the cell on which the last search ended.
// verdict: wrong-answer; shows: small; behaves like: none
#include <algorithm>
#include <cstdio>
#include <queue>
using namespace std;

const int dy[4] = {0, -1, 0, 1};
const int dx[4] = {-1, 0, 1, 0};
int w, h, lastY, lastX;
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
        lastY = y, lastX = x;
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
    for (int y = 0; y < h; y++) {
        for (int x = 0; x < w; x++) {
            for (int d = 0; d < 4; d++) {
                if (!(wall[lastY][lastX] & (1 << d))) continue;
                int ny = y + dy[d], nx = x + dx[d];
                if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
                if (room[y][x] == room[ny][nx]) continue;
                merged = max(merged, area[room[y][x]] + area[room[ny][nx]]);
            }
        }
    }
    printf("%d\n%d\n%d\n", rooms, largest, merged);
}
