//@ say "solution-idea"

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

const int ROW_STEP[4] = {-1, 1, 0, 0};
const int COL_STEP[4] = {0, 0, -1, 1};

int side;
//@ say "solution-border"
vector<vector<int>> ice;
vector<vector<bool>> visited;

//@ say "solution-turn"
void turn(int block) {
    vector<vector<int>> turned(side + 2, vector<int>(side + 2, 0));
    for (int top = 1; top <= side; top += block) {
        for (int left = 1; left <= side; left += block) {
            //@ say "solution-clockwise"
            int right = left + block - 1;
            for (int i = 0; i < block; i++) {
                for (int j = 0; j < block; j++) {
                    turned[top + j][right - i] = ice[top + i][left + j];
                }
            }
        }
    }
    ice = turned;
}

//@ say "solution-melt"
void melt() {
    vector<pair<int, int>> melting;
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            //@ say "solution-no-ice"
            if (ice[row][col] == 0) continue;
            int icy = 0;
            for (int way = 0; way < 4; way++) {
                if (ice[row + ROW_STEP[way]][col + COL_STEP[way]] > 0) icy++;
            }
            if (icy < 3) melting.push_back({row, col});
        }
    }
    for (pair<int, int> cell : melting) {
        ice[cell.first][cell.second]--;
    }
}

//@ say "solution-clump"
int clumpSize(int startRow, int startCol) {
    queue<pair<int, int>> cells;
    visited[startRow][startCol] = true;
    cells.push({startRow, startCol});
    int count = 0;
    while (!cells.empty()) {
        int row = cells.front().first;
        int col = cells.front().second;
        cells.pop();
        count++;
        for (int way = 0; way < 4; way++) {
            int nextRow = row + ROW_STEP[way];
            int nextCol = col + COL_STEP[way];
            if (ice[nextRow][nextCol] > 0 && !visited[nextRow][nextCol]) {
                visited[nextRow][nextCol] = true;
                cells.push({nextRow, nextCol});
            }
        }
    }
    return count;
}

int main() {
    int n, q;
    cin >> n >> q;
    side = 1 << n;
    ice.assign(side + 2, vector<int>(side + 2, 0));
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            cin >> ice[row][col];
        }
    }

    for (int cast = 0; cast < q; cast++) {
        int level;
        cin >> level;
        //@ say "solution-level-zero"
        if (level > 0) turn(1 << level);
        melt();
    }

    //@ say "solution-answers"
    int total = 0;
    int largest = 0;
    visited.assign(side + 2, vector<bool>(side + 2, false));
    for (int row = 1; row <= side; row++) {
        for (int col = 1; col <= side; col++) {
            total += ice[row][col];
            if (ice[row][col] > 0 && !visited[row][col]) {
                largest = max(largest, clumpSize(row, col));
            }
        }
    }
    cout << total << '\n';
    cout << largest << '\n';
}
