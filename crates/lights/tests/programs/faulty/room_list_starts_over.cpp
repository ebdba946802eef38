// fault: A room's list holds 10,000 switches, and then starts over.
// verdict: wrong-answer; shows: limit; behaves like: none
#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

typedef pair<int, int> Room;
const int dx[4] = {1, -1, 0, 0};
const int dy[4] = {0, 0, 1, -1};
vector<Room> switches[102][102];
bool lit[102][102], visited[102][102];

bool besideVisited(int x, int y) {
    for (int d = 0; d < 4; d++)
        if (visited[x + dx[d]][y + dy[d]]) return true;
    return false;
}

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    while (m--) {
        int x, y, a, b;
        scanf("%d %d %d %d", &x, &y, &a, &b);
        if (switches[x][y].size() == 10000) switches[x][y].clear();
        switches[x][y].push_back({a, b});
    }

    queue<Room> q;
    q.push({1, 1});
    lit[1][1] = visited[1][1] = true;
    int answer = 1;
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (Room target : switches[x][y]) {
            int a = target.first, b = target.second;
            if (lit[a][b]) continue;
            lit[a][b] = true;
            answer++;
            if (besideVisited(a, b)) {
                visited[a][b] = true;
                q.push({a, b});
            }
        }
        for (int d = 0; d < 4; d++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (!lit[nx][ny] || visited[nx][ny]) continue;
            visited[nx][ny] = true;
            q.push({nx, ny});
        }
    }
    printf("%d\n", answer);
}
