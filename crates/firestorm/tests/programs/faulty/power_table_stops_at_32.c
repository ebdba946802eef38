// fault: The table of block sizes lacks level 6, whose size of 0 makes the turning loop endless.
// verdict: time-limit; shows: limit; behaves like: none
#include <stdio.h>

int width, map[64][64], weak[64][64], visit[64][64];
int power[7] = {1, 2, 4, 8, 16, 32};
int qy[4096], qx[4096];
const int my[4] = {-1, 0, 1, 0}, mx[4] = {0, 1, 0, -1};

int frozen(int y, int x) {
    return 0 <= y && y < width && 0 <= x && x < width && map[y][x] != 0;
}

void turn_block(int top, int left, int len) {
    int bottom = top + len - 1, right = left + len - 1;
    for (; top < bottom; top++, left++, bottom--, right--) {
        for (int i = 0; i < right - left; i++) {
            int keep = map[top][left + i];
            map[top][left + i] = map[bottom - i][left];
            map[bottom - i][left] = map[bottom][right - i];
            map[bottom][right - i] = map[top + i][right];
            map[top + i][right] = keep;
        }
    }
}

void cast(int level) {
    int len = power[level];
    for (int y = 0; y < width; y += len)
        for (int x = 0; x < width; x += len) turn_block(y, x, len);
    for (int y = 0; y < width; y++) {
        for (int x = 0; x < width; x++) {
            int near = 0;
            for (int d = 0; d < 4; d++) near += frozen(y + my[d], x + mx[d]);
            weak[y][x] = near < 3;
        }
    }
    for (int y = 0; y < width; y++)
        for (int x = 0; x < width; x++)
            if (weak[y][x] && map[y][x] > 0) map[y][x]--;
}

int spread(int y, int x) {
    int head = 0, tail = 1;
    qy[0] = y;
    qx[0] = x;
    visit[y][x] = 1;
    for (; head < tail; head++) {
        for (int d = 0; d < 4; d++) {
            int ny = qy[head] + my[d], nx = qx[head] + mx[d];
            if (!frozen(ny, nx) || visit[ny][nx]) continue;
            visit[ny][nx] = 1;
            qy[tail] = ny;
            qx[tail++] = nx;
        }
    }
    return tail;
}

int main(void) {
    int n, q, level, total = 0, most = 0;
    scanf("%d %d", &n, &q);
    width = 1 << n;
    for (int y = 0; y < width; y++)
        for (int x = 0; x < width; x++) scanf("%d", &map[y][x]);
    for (int i = 0; i < q; i++) {
        scanf("%d", &level);
        cast(level);
    }
    for (int y = 0; y < width; y++) {
        for (int x = 0; x < width; x++) {
            total += map[y][x];
            if (!frozen(y, x) || visit[y][x]) continue;
            int cells = spread(y, x);
            if (cells > most) most = cells;
        }
    }
    printf("%d\n%d\n", total, most);
    return 0;
}
