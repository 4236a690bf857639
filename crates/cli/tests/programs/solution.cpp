// A right solution with a list for each route. Tests edit it into wrong ones.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>

const std::vector<int> route[4] = {
    {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32, 34, 36, 38, 40},
    {10, 13, 16, 19, 25, 30, 35, 40},
    {20, 22, 24, 25, 30, 35, 40},
    {30, 28, 27, 26, 25, 30, 35, 40},
};

struct Piece {
    int way = 0, index = 0;
    int left() const { return int(route[way].size()) - index; }
    bool done() const { return left() <= 0; }
    int value() const { return done() ? 0 : route[way][index]; }
};

bool collide(Piece a, Piece b) {
    if (a.done() || b.done()) return false;
    if (a.value() == 40 && b.value() == 40) return true;
    if (a.way && b.way && a.left() <= 4 && a.left() == b.left()) return true;
    return a.way == b.way && a.index == b.index;
}

int dice[10];

int search(int turn, std::array<Piece, 4> pieces) {
    int best = 0;
    for (int i = 0; turn < 10 && i < 4; i++) {
        Piece moved = pieces[i];
        if (moved.done()) continue;
        moved.index += dice[turn];
        if (!moved.way && moved.index <= 15 && moved.index % 5 == 0) moved = {moved.index / 5, 0};
        bool free = true;
        for (int j = 0; j < 4; j++) free &= j == i || !collide(moved, pieces[j]);
        if (!free) continue;
        auto next = pieces;
        next[i] = moved;
        best = std::max(best, moved.value() + search(turn + 1, next));
    }
    return best;
}

int main() {
    for (int &die : dice) std::cin >> die;
    std::cout << search(0, {}) << '\n';
}
