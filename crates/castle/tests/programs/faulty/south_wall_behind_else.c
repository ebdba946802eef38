// fault: A cell's south wall is tried only when its east wall does not lead to another room.
// verdict: wrong-answer; shows: small; behaves like: none
#include <stdio.h>

#define QUEUE 2500

struct cell {
    int y, x;
} queue[QUEUE];
int head, tail;
int width, height, castle[50][50], id[50][50], area[2501];
const int dy[] = {0, -1, 0, 1}, dx[] = {-1, 0, 1, 0};

void push(int y, int x, int room) {
    id[y][x] = room;
    if (tail == QUEUE) return;
    queue[tail].y = y;
    queue[tail].x = x;
    tail++;
}

int main(void) {
    int rooms = 0, largest = 0, best = 0;
    scanf("%d %d", &width, &height);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++) scanf("%d", &castle[y][x]);

    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            if (id[y][x] != 0) continue;
            head = tail = 0;
            push(y, x, ++rooms);
            while (head < tail) {
                struct cell now = queue[head++];
                for (int k = 0; k < 4; k++) {
                    int ny = now.y + dy[k], nx = now.x + dx[k];
                    if (castle[now.y][now.x] >> k & 1) continue;
                    if (id[ny][nx] == 0) push(ny, nx, rooms);
                }
            }
            area[rooms] = tail;
            if (tail > largest) largest = tail;
        }
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int here = id[y][x];
            if (x + 1 < width && id[y][x + 1] != here) {
                int sum = area[here] + area[id[y][x + 1]];
                if (sum > best) best = sum;
            } else if (y + 1 < height && id[y + 1][x] != here) {
                int sum = area[here] + area[id[y + 1][x]];
                if (sum > best) best = sum;
            }
        }
    }
    printf("%d\n%d\n%d\n", rooms, largest, best);
    return 0;
}
