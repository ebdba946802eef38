// fault: It searches the switches as an undirected graph, and ignores where the rooms lie.
// verdict: wrong-answer; shows: small; behaves like: teleport, two-way-switch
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
        panel[to].push_back(from);
    }

    set<int> bright = {0};
    stack<int> todo;
    todo.push(0);
    while (!todo.empty()) {
        int room = todo.top();
        todo.pop();
        for (int target : panel[room]) {
            if (bright.insert(target).second) todo.push(target);
        }
    }
    cout << bright.size() << '\n';
}
