// fault: A room with no switches is skipped before its neighbours are looked at.
// verdict: wrong-answer; shows: small; behaves like: dead-end
#include <stdio.h>
#include <stdlib.h>

enum { LIT = 1, NEAR = 2 };

struct room {
    int state;
    int switches;
    int *target;
} barn[102][102];
int queue[10000], front, back;

void mark(int x, int y, int flag) {
    if (barn[x][y].state & flag) return;
    barn[x][y].state |= flag;
    if (barn[x][y].state == (LIT | NEAR)) queue[back++] = x * 1000 + y;
}

int main(void) {
    int n, m, answer = 0;
    scanf("%d %d", &n, &m);
    while (m-- > 0) {
        int x, y, a, b;
        scanf("%d %d %d %d", &x, &y, &a, &b);
        struct room *r = &barn[x][y];
        r->target = realloc(r->target, (r->switches + 1) * sizeof(int));
        r->target[r->switches++] = a * 1000 + b;
    }

    mark(1, 1, LIT);
    mark(1, 1, NEAR);
    while (front < back) {
        int x = queue[front] / 1000, y = queue[front] % 1000;
        front++;
        struct room *r = &barn[x][y];
        if (r->switches == 0) continue;
        for (int i = 0; i < r->switches; i++) mark(r->target[i] / 1000, r->target[i] % 1000, LIT);
        mark(x - 1, y, NEAR);
        mark(x + 1, y, NEAR);
        mark(x, y - 1, NEAR);
        mark(x, y + 1, NEAR);
    }
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++)
            if (barn[x][y].state & LIT) answer++;
    printf("%d\n", answer);
    return 0;
}
