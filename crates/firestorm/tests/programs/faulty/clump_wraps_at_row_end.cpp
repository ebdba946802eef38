// fault: A clump joins the last cell of a row to the first cell of the next row.
// verdict: wrong-answer; shows: small; behaves like: none
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

vector<int> boss;

int leader(int v) {
    while (boss[v] != v) v = boss[v] = boss[boss[v]];
    return v;
}

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    int w = 1 << n, cells = w * w;
    vector<int> ice(cells), next(cells);
    for (int &amount : ice) scanf("%d", &amount);
    vector<int> levels(q);
    for (int &level : levels) scanf("%d", &level);

    for (int level : levels) {
        int last = (1 << level) - 1;
        for (int v = 0; v < cells; v++) {
            int r = v / w, c = v % w, i = r & last, j = c & last;
            next[(r - i + j) * w + c - j + last - i] = ice[v];
        }
        for (int v = 0; v < cells; v++) {
            int icy = 0;
            if (v >= w && next[v - w]) icy++;
            if (v + w < cells && next[v + w]) icy++;
            if (v % w > 0 && next[v - 1]) icy++;
            if (v % w < w - 1 && next[v + 1]) icy++;
            ice[v] = icy >= 3 ? next[v] : max(0, next[v] - 1);
        }
    }

    for (int v = 0; v < cells; v++) {
        boss.push_back(v);
        if (!ice[v]) continue;
        if (v > 0 && ice[v - 1]) boss[leader(v - 1)] = v;
        if (v >= w && ice[v - w]) boss[leader(v - w)] = v;
    }
    vector<int> members(cells);
    int total = 0;
    for (int v = 0; v < cells; v++) {
        total += ice[v];
        if (ice[v]) members[leader(v)]++;
    }
    printf("%d\n%d\n", total, *max_element(members.begin(), members.end()));
}
