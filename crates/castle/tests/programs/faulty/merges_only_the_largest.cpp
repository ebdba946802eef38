// fault: It assumes that the best merge includes a largest room.
// verdict: wrong-answer; shows: small; behaves like: largest-only
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

struct Room {
    int size = 0;
    set<int> next;
};

int main() {
    int W, H;
    cin >> W >> H;
    vector<int> walls(W * H), owner(W * H, -1);
    for (int &value : walls) cin >> value;
    const int step[4] = {-1, -W, 1, W};

    vector<Room> rooms;
    for (int start = 0; start < W * H; start++) {
        if (owner[start] != -1) continue;
        Room room;
        vector<int> todo = {start};
        while (!todo.empty()) {
            int at = todo.back();
            todo.pop_back();
            if (owner[at] != -1) continue;
            owner[at] = rooms.size();
            room.size++;
            for (int d = 0; d < 4; d++)
                if (!(walls[at] & (1 << d))) todo.push_back(at + step[d]);
        }
        rooms.push_back(room);
    }

    auto touch = [&](int a, int b) {
        if (a == b) return;
        rooms[a].next.insert(b);
        rooms[b].next.insert(a);
    };
    for (int at = 0; at < W * H; at++) {
        if (at % W > 0) touch(owner[at], owner[at - 1]);
        if (at >= W) touch(owner[at], owner[at - W]);
    }

    int largest = 0, best = 0;
    for (const Room &room : rooms) largest = max(largest, room.size);
    for (const Room &room : rooms) {
        if (room.size < largest) continue;
        for (int other : room.next) best = max(best, room.size + rooms[other].size);
    }
    cout << rooms.size() << endl << largest << endl << best << endl;
}
