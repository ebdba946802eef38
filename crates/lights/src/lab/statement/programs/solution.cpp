//@ say "solution-idea"

#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

//@ say "solution-border"
const int SIZE = 100 + 2;
bool lit[SIZE][SIZE];
bool visited[SIZE][SIZE];
//@ say "solution-switches"
vector<pair<int, int>> switches[SIZE][SIZE];
queue<pair<int, int>> rooms;

//@ say "solution-visit"
void enter(int row, int col) {
    visited[row][col] = true;
    rooms.push({row, col});
}

bool touchesVisited(int row, int col) {
    for (int side = 0; side < 4; side++) {
        if (visited[row + ROW_STEP[side]][col + COL_STEP[side]]) return true;
    }
    return false;
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int x, y, a, b;
        cin >> x >> y >> a >> b;
        switches[x][y].push_back({a, b});
    }

    //@ say "solution-start"
    lit[1][1] = true;
    int litCount = 1;
    enter(1, 1);
    while (!rooms.empty()) {
        int row = rooms.front().first;
        int col = rooms.front().second;
        rooms.pop();

        //@ say "solution-use-switches"
        for (pair<int, int> target : switches[row][col]) {
            int a = target.first;
            int b = target.second;
            if (lit[a][b]) continue;
            lit[a][b] = true;
            litCount++;
            //@ say "solution-late-light"
            if (touchesVisited(a, b)) enter(a, b);
        }

        //@ say "solution-walk"
        for (int side = 0; side < 4; side++) {
            int nextRow = row + ROW_STEP[side];
            int nextCol = col + COL_STEP[side];
            if (lit[nextRow][nextCol] && !visited[nextRow][nextCol]) {
                enter(nextRow, nextCol);
            }
        }
    }

    //@ say "solution-answer"
    cout << litCount << '\n';
}
