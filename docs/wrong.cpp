// Passes all four samples, and is wrong. `yut check docs/wrong.cpp` says why.
#include <algorithm>
#include <iostream>

const int GOAL = 32;
const int points[] = {0,  2,  4,  6,  8,  10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                      34, 36, 38, 40, 25, 30, 35, 13, 16, 19, 22, 24, 28, 27, 26, 0};
const int step_to[] = {1,  2,  3,  4,    5,  6,  7,  8,  9,  10, 11, 12, 13, 14, 15, 16, 17,
                       18, 19, 20, GOAL, 22, 23, 20, 25, 26, 21, 28, 21, 30, 31, 21, GOAL};
int rolls[10], pos[4];

int best(int turn) {
    if (turn == 10) return 0;
    int result = 0;
    for (int i = 0; i < 4; i++) {
        int from = pos[i];
        int to = from == 5 ? 24 : from == 10 ? 27 : from == 15 ? 29 : step_to[from];
        for (int step = 1; step < rolls[turn]; step++) to = step_to[to];
        if (to != GOAL && std::count(pos, pos + 4, to)) continue;
        pos[i] = to;
        result = std::max(result, points[to] + best(turn + 1));
        pos[i] = from;
    }
    return result;
}

int main() {
    for (int &roll : rolls) std::cin >> roll;
    std::cout << best(0) << '\n';
}
