// Accepts the number of rooms, the largest room, and any best wall from either of its sides.
// Run it as `PROGRAM INPUT ANSWER FEEDBACK_DIR < OUTPUT`. It exits 42 to accept, and 43 to reject.

#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int ACCEPT = 42;
const int REJECT = 43;
const int CANNOT_CHECK = 1;

const string SIDE_NAME[4] = {"W", "N", "E", "S"};
const int WALL[4] = {1, 2, 4, 8};
const int ROW_STEP[4] = {0, -1, 0, 1};
const int COL_STEP[4] = {-1, 0, 1, 0};

int height, width;
vector<vector<int>> walls;
vector<vector<int>> room;
vector<int> sizes;

// Gives `number` to every new cell that can be reached from this one, and counts them.
int labelRoom(int row, int col, int number) {
    if (room[row][col] != -1) return 0;
    room[row][col] = number;
    int count = 1;
    for (int side = 0; side < 4; side++) {
        if (walls[row][col] & WALL[side]) continue;
        count += labelRoom(row + ROW_STEP[side], col + COL_STEP[side], number);
    }
    return count;
}

// Every name of a best wall, such as "4 1 E".
set<string> bestWalls() {
    set<string> names;
    int best = 0;
    for (int cell = 0; cell < height * width; cell++) {
        int row = cell / width;
        int col = cell % width;
        for (int side = 0; side < 4; side++) {
            int nextRow = row + ROW_STEP[side];
            int nextCol = col + COL_STEP[side];
            if (nextRow < 0 || nextRow >= height || nextCol < 0 || nextCol >= width) continue;
            if (room[row][col] == room[nextRow][nextCol]) continue;
            int joined = sizes[room[row][col]] + sizes[room[nextRow][nextCol]];
            if (joined < best) continue;
            if (joined > best) names.clear();
            best = joined;
            names.insert(to_string(row + 1) + " " + to_string(col + 1) + " " + SIDE_NAME[side]);
        }
    }
    return names;
}

// The words of the output, one space apart. A byte order mark is no part of them.
string readOutput() {
    const string BYTE_ORDER_MARK = "\xEF\xBB\xBF";
    const string SPACES = " \t\r\n\f";
    string text(istreambuf_iterator<char>(cin), {});
    if (text.compare(0, 3, BYTE_ORDER_MARK) == 0) text.erase(0, 3);

    string words;
    size_t start = text.find_first_not_of(SPACES);
    while (start != string::npos) {
        size_t end = text.find_first_of(SPACES, start);
        if (!words.empty()) words += " ";
        words += text.substr(start, end - start);
        start = text.find_first_not_of(SPACES, end);
    }
    return words;
}

int main(int argc, char** argv) {
    if (argc < 4) return CANNOT_CHECK;
    ifstream input(argv[1]);
    if (!(input >> height >> width)) return CANNOT_CHECK;
    walls.assign(height, vector<int>(width));
    for (vector<int>& row : walls) {
        for (int& cell : row) input >> cell;
    }
    if (!input) return CANNOT_CHECK;

    room.assign(height, vector<int>(width, -1));
    for (int cell = 0; cell < height * width; cell++) {
        int count = labelRoom(cell / width, cell % width, sizes.size());
        if (count > 0) sizes.push_back(count);
    }
    int largest = *max_element(sizes.begin(), sizes.end());
    string numbers = to_string(sizes.size()) + " " + to_string(largest);

    string output = readOutput();
    set<string> names = bestWalls();
    for (const string& name : names) {
        if (output == numbers + " " + name) return ACCEPT;
    }
    ofstream feedback(string(argv[3]) + "/judgemessage.txt");
    feedback << "expected " << numbers << " and a best wall, such as " << *names.begin() << '\n';
    return REJECT;
}
