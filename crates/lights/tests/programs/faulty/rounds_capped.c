// fault: It gives up after 5,000 rounds, though a barn can need nearly 10,000.
// verdict: wrong-answer; shows: limit; behaves like: none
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

    for (int round = 0; changed && round < 5000; round++) {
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
                    changed = 1;
                }
            }
        }
    }
    printf("%d\n", count);
    return 0;
}
