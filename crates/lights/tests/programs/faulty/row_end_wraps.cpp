// fault: The last room of a row is taken to touch the first room of the next row.
// verdict: wrong-answer; shows: small; behaves like: none
#include <iostream>
#include <map>
#include <set>
#include <stack>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    map<int, vector<int>> panel;
    for (int i = 0; i < m; i++) {
        int x, y, a, b;
        cin >> x >> y >> a >> b;
        int from = (x - 1) * n + (y - 1), to = (a - 1) * n + (b - 1);
        panel[from].push_back(to);
    }

    set<int> bright = {0}, doorstep = {0}, entered = {0};
    stack<int> todo;
    todo.push(0);
    auto tryEnter = [&](int room) {
        if (bright.count(room) && doorstep.count(room) && entered.insert(room).second)
            todo.push(room);
    };
    while (!todo.empty()) {
        int room = todo.top();
        todo.pop();
        for (int target : panel[room]) {
            bright.insert(target);
            tryEnter(target);
        }
        vector<int> around;
        if (room >= n) around.push_back(room - n);
        if (room + n < n * n) around.push_back(room + n);
        if (room > 0) around.push_back(room - 1);
        if (room + 1 < n * n) around.push_back(room + 1);
        for (int other : around) {
            doorstep.insert(other);
            tryEnter(other);
        }
    }
    cout << bright.size() << '\n';
}
