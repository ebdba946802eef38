//@ only boj usaco ioi
//@ say "solution-idea"
//@ only openjudge
//@ say "solution-idea-rooms-only"
//@ end

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>
using namespace std;

//@ say "solution-sides"
const int WALL[4] = {1, 2, 4, 8};
const int ROW_STEP[4] = {0, -1, 0, 1};
const int COL_STEP[4] = {-1, 0, 1, 0};

vector<vector<int>> walls;
//@ say "solution-room"
vector<vector<int>> room;
//@ say "solution-sizes"
vector<int> sizes;

//@ say "solution-label"
int labelRoom(int startRow, int startCol, int number) {
    queue<pair<int, int>> cells;
    room[startRow][startCol] = number;
    cells.push({startRow, startCol});
    int count = 0;
    while (!cells.empty()) {
        int row = cells.front().first;
        int col = cells.front().second;
        cells.pop();
        count++;
        for (int side = 0; side < 4; side++) {
            //@ say "solution-closed"
            if (walls[row][col] & WALL[side]) continue;
            int nextRow = row + ROW_STEP[side];
            int nextCol = col + COL_STEP[side];
            if (room[nextRow][nextCol] == -1) {
                //@ say "solution-mark-early"
                room[nextRow][nextCol] = number;
                cells.push({nextRow, nextCol});
            }
        }
    }
    return count;
}

//@ only boj usaco ioi
//@ say "solution-joined"
int joinedSize(int first, int second) {
    if (first == second) return 0;
    return sizes[first] + sizes[second];
}

//@ end
int main() {
    //@ only boj usaco
    //@ say "solution-width-first"
    int width, height;
    cin >> width >> height;
    //@ only ioi openjudge
    //@ say "solution-height-first"
    int height, width;
    cin >> height >> width;
    //@ end
    walls.assign(height, vector<int>(width));
    for (int row = 0; row < height; row++) {
        for (int col = 0; col < width; col++) {
            cin >> walls[row][col];
        }
    }

    //@ say "solution-find-rooms"
    room.assign(height, vector<int>(width, -1));
    for (int row = 0; row < height; row++) {
        for (int col = 0; col < width; col++) {
            if (room[row][col] == -1) {
                int number = sizes.size();
                sizes.push_back(labelRoom(row, col, number));
            }
        }
    }

    //@ only boj
    //@ say "solution-try-walls"
    int best = 0;
    for (int row = 0; row < height; row++) {
        for (int col = 0; col < width; col++) {
            int here = room[row][col];
            if (row > 0) {
                best = max(best, joinedSize(here, room[row - 1][col]));
            }
            if (col + 1 < width) {
                best = max(best, joinedSize(here, room[row][col + 1]));
            }
        }
    }

    //@ only usaco ioi
    //@ say "solution-try-walls"
    //@ only usaco
    //@ say "solution-first-tie"
    //@ only ioi
    //@ say "solution-any-tie"
    //@ only usaco ioi
    int best = 0;
    int bestRow = 0;
    int bestCol = 0;
    char bestSide = 'N';
    for (int col = 0; col < width; col++) {
        for (int row = height - 1; row >= 0; row--) {
            int here = room[row][col];
            int north = row > 0 ? joinedSize(here, room[row - 1][col]) : 0;
            int east = col + 1 < width ? joinedSize(here, room[row][col + 1]) : 0;
            if (max(north, east) > best) {
                best = max(north, east);
                bestRow = row;
                bestCol = col;
                bestSide = north >= east ? 'N' : 'E';
            }
        }
    }

    //@ end
    cout << sizes.size() << '\n';
    cout << *max_element(sizes.begin(), sizes.end()) << '\n';
    //@ only boj usaco
    cout << best << '\n';
    //@ only usaco ioi
    //@ say "solution-from-one"
    cout << bestRow + 1 << ' ' << bestCol + 1 << ' ' << bestSide << '\n';
    //@ end
}
