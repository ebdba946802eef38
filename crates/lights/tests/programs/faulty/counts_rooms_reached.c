// fault: It counts the rooms it walked through, not the rooms it lit.
// verdict: wrong-answer; shows: small; behaves like: counts-visited
#include <stdio.h>

int n, m;
int first[102][102], next[20001], to_x[20001], to_y[20001];
char light[102][102], been[102][102];

void walk(int x, int y) {
    if (x < 1 || x > n || y < 1 || y > n) return;
    if (!light[x][y] || been[x][y]) return;
    been[x][y] = 1;
    for (int e = first[x][y]; e != 0; e = next[e]) {
        int a = to_x[e], b = to_y[e];
        light[a][b] = 1;
        if (been[a - 1][b] || been[a + 1][b] || been[a][b - 1] || been[a][b + 1]) walk(a, b);
    }
    walk(x + 1, y);
    walk(x, y + 1);
    walk(x - 1, y);
    walk(x, y - 1);
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= m; i++) {
        int x, y;
        scanf("%d %d %d %d", &x, &y, &to_x[i], &to_y[i]);
        next[i] = first[x][y];
        first[x][y] = i;
    }
    light[1][1] = 1;
    walk(1, 1);

    int total = 0;
    for (int x = 1; x <= n; x++)
        for (int y = 1; y <= n; y++) total += been[x][y];
    printf("%d\n", total);
    return 0;
}
