// fault: The last cell of a row is taken to touch the first cell of the next row.
// verdict: wrong-answer; shows: small; behaves like: none
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> parent, weight;

int root(int v) {
    return parent[v] == v ? v : parent[v] = root(parent[v]);
}

void unite(int a, int b) {
    a = root(a);
    b = root(b);
    if (a == b) return;
    parent[b] = a;
    weight[a] += weight[b];
}

int joined(int a, int b) {
    if (root(a) == root(b)) return 0;
    return weight[root(a)] + weight[root(b)];
}

int main() {
    int cols, rows;
    cin >> cols >> rows;
    int total = cols * rows;
    for (int v = 0; v < total; v++) {
        parent.push_back(v);
        weight.push_back(1);
    }
    for (int v = 0; v < total; v++) {
        int walls;
        cin >> walls;
        if ((walls & 1) == 0) unite(v, v - 1);
        if ((walls & 2) == 0) unite(v, v - cols);
    }

    int rooms = 0, largest = 0, best = 0;
    for (int v = 0; v < total; v++) {
        if (parent[v] == v) {
            rooms++;
            largest = max(largest, weight[v]);
        }
        if (v + 1 < total) best = max(best, joined(v, v + 1));
        if (v + cols < total) best = max(best, joined(v, v + cols));
    }
    cout << rooms << '\n' << largest << '\n' << best << '\n';
}
