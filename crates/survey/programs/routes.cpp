// A right solution with a list of cells for each route. It restores the pieces from a backup.
#include <cstdio>
#include <cstring>

const int GOAL = 32;
const int length[4] = {21, 13, 17, 23};
const int cells[4][23] = {
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20},
    {0, 1, 2, 3, 4, 5, 21, 22, 23, 29, 30, 31, 20},
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 24, 25, 29, 30, 31, 20},
    {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 26, 27, 28, 29, 30, 31, 20},
};
const int points[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                        34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};

struct Horse {
    int route, index;
    int cell() const { return index < length[route] ? cells[route][index] : GOAL; }
};

Horse horses[4];
int dice[10], answer;

bool collides(int i) {
    int cell = horses[i].cell();
    for (int j = 0; j < 4; j++) {
        if (j != i && cell != GOAL && horses[j].cell() == cell) return true;
    }
    return false;
}

void solve(int depth, int sum) {
    if (depth >= 10) {
        if (sum > answer) answer = sum;
        return;
    }
    Horse backup[4] = {};
    memcpy(backup, horses, sizeof horses);
    for (int i = 0; i < 4; i++) {
        Horse &horse = horses[i];
        if (horse.cell() == GOAL || (i > 0 && horses[i - 1].index == 0)) continue;
        horse.index += dice[depth];
        if (horse.route == 0 && horse.index <= 15 && horse.index % 5 == 0) horse.route = horse.index / 5;
        if (!collides(i)) solve(depth + 1, sum + points[horse.cell()]);
        horse = backup[i];
    }
}

int main() {
    for (int &roll : dice) scanf("%d", &roll);
    solve(0, 0);
    printf("%d\n", answer);
}
