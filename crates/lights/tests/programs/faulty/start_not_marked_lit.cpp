// fault: The first room is counted but not marked lit, so a switch that points at it counts it again.
// verdict: wrong-answer; shows: small; behaves like: start-twice
#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

struct Pos {
    int r, c;
};
int N, M, lights = 1;
vector<Pos> sw[101][101];
bool on[101][101], seen[101][101];
int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

// Walks from the start until some room's switches turn on a new light.
bool search() {
    memset(seen, 0, sizeof seen);
    vector<Pos> q = {{1, 1}};
    seen[1][1] = true;
    for (size_t i = 0; i < q.size(); i++) {
        Pos p = q[i];
        bool changed = false;
        for (Pos t : sw[p.r][p.c]) {
            if (!on[t.r][t.c]) {
                on[t.r][t.c] = true;
                lights++;
                changed = true;
            }
        }
        if (changed) return true;
        for (int d = 0; d < 4; d++) {
            int r = p.r + dr[d], c = p.c + dc[d];
            if (r < 1 || r > N || c < 1 || c > N) continue;
            if (!on[r][c] || seen[r][c]) continue;
            seen[r][c] = true;
            q.push_back({r, c});
        }
    }
    return false;
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < M; i++) {
        int x, y, a, b;
        cin >> x >> y >> a >> b;
        sw[x][y].push_back({a, b});
    }
    while (search()) {
    }
    cout << lights << endl;
}
