// fault: The clump search moves only right and down.
// verdict: wrong-answer; shows: small; behaves like: none
#include <stdio.h>
#include <string.h>

int n, q, size, count;
int a[66][66], b[66][66], check[66][66];

void rotate(int y, int x, int k) {
    for (int i = 0; i < k; i++)
        for (int j = 0; j < k; j++) b[y + i][x + j] = a[y + k - 1 - j][x + i];
}

void dfs(int y, int x) {
    if (a[y][x] <= 0 || check[y][x]) return;
    check[y][x] = 1;
    count++;
    dfs(y + 1, x);
    dfs(y, x + 1);
}

int main(void) {
    scanf("%d %d", &n, &q);
    size = 1 << n;
    for (int y = 1; y <= size; y++)
        for (int x = 1; x <= size; x++) scanf("%d", &a[y][x]);

    for (int t = 0; t < q; t++) {
        int l;
        scanf("%d", &l);
        int k = 1 << l;
        for (int y = 1; y <= size; y += k)
            for (int x = 1; x <= size; x += k) rotate(y, x, k);
        memcpy(a, b, sizeof a);
        for (int y = 1; y <= size; y++) {
            for (int x = 1; x <= size; x++) {
                int near = (b[y - 1][x] > 0) + (b[y + 1][x] > 0) + (b[y][x - 1] > 0) + (b[y][x + 1] > 0);
                if (near < 3 && a[y][x] > 0) a[y][x]--;
            }
        }
    }

    int sum = 0;
    int best = 0;
    for (int y = 1; y <= size; y++) {
        for (int x = 1; x <= size; x++) {
            sum += a[y][x];
            count = 0;
            dfs(y, x);
            if (count > best) best = count;
        }
    }
    printf("%d\n%d\n", sum, best);
    return 0;
}
