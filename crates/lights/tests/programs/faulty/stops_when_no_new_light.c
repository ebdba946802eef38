// fault: It stops after a round that lights nothing, even if that round reached a new room.
// verdict: wrong-answer; shows: small; behaves like: stops-early
#include <stdio.h>

struct button {
    int x, y, a, b;
} buttons[20000];
int lit[102][102], reached[102][102];

int main(void) {
    int n, m, i, j, changed = 1, count = 1;
    scanf("%d %d", &n, &m);
    for (i = 0; i < m; i++) {
        struct button *s = &buttons[i];
        scanf("%d %d %d %d", &s->x, &s->y, &s->a, &s->b);
    }
    lit[1][1] = reached[1][1] = 1;

    while (changed) {
        changed = 0;
        for (i = 0; i < m; i++) {
            struct button s = buttons[i];
            if (reached[s.x][s.y] && !lit[s.a][s.b]) {
                lit[s.a][s.b] = 1;
                count++;
                changed = 1;
            }
        }
        for (i = 1; i <= n; i++) {
            for (j = 1; j <= n; j++) {
                if (!lit[i][j] || reached[i][j]) continue;
                if (reached[i - 1][j] || reached[i + 1][j] || reached[i][j - 1] || reached[i][j + 1]) {
                    reached[i][j] = 1;
                }
            }
        }
    }
    printf("%d\n", count);
    return 0;
}
