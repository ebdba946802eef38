// fault: The merging loops stop one short both ways, missing walls within the last row and the last column.
// verdict: wrong-answer; shows: small; behaves like: last-line-skipped
#include <stdio.h>

int n, m, rooms, biggest, best;
int map[52][52], color[52][52];
int size[2600];

void paint(int r, int c) {
    if (color[r][c]) return;
    color[r][c] = rooms;
    size[rooms]++;
    if (!(map[r][c] & 1)) paint(r, c - 1);
    if (!(map[r][c] & 2)) paint(r - 1, c);
    if (!(map[r][c] & 4)) paint(r, c + 1);
    if (!(map[r][c] & 8)) paint(r + 1, c);
}

void join(int a, int b) {
    if (a != b && size[a] + size[b] > best) best = size[a] + size[b];
}

int main(void) {
    int i, j;
    scanf("%d %d", &n, &m);
    for (i = 1; i <= m; i++)
        for (j = 1; j <= n; j++) scanf("%d", &map[i][j]);

    for (i = 1; i <= m; i++) {
        for (j = 1; j <= n; j++) {
            if (color[i][j]) continue;
            rooms++;
            paint(i, j);
            if (size[rooms] > biggest) biggest = size[rooms];
        }
    }
    for (i = 1; i < m; i++) {
        for (j = 1; j < n; j++) {
            join(color[i][j], color[i][j + 1]);
            join(color[i][j], color[i + 1][j]);
        }
    }
    printf("%d\n%d\n%d\n", rooms, biggest, best);
    return 0;
}
