/* A right solution with an array of positions and a global total. It undoes each move. */
#include <stdio.h>

#define GOAL 32
int next_cell[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
                     18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int points[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                  34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int dice[10], pos[4], total, best;

int walk(int cell, int steps) {
    cell = cell == 5 ? 21 : cell == 10 ? 24 : cell == 15 ? 26 : next_cell[cell];
    while (--steps) cell = next_cell[cell];
    return cell;
}

int is_taken(int cell) {
    return cell != GOAL && (pos[0] == cell || pos[1] == cell || pos[2] == cell || pos[3] == cell);
}

void dfs(int turn) {
    if (turn == 10) {
        if (total > best) best = total;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int from = pos[i];
        if (from == GOAL) continue;
        int to = walk(from, dice[turn]);
        if (is_taken(to)) continue;
        pos[i] = to;
        total += points[to];
        dfs(turn + 1);
        total -= points[to];
        pos[i] = from;
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    dfs(0);
    printf("%d\n", best);
    return 0;
}
