/* A right solution that lists all 4^10 orders of pieces, and resets the board before each. */
#include <stdio.h>
#include <string.h>

#define GOAL 32
int next_cell[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
                     18, 19, 20, 32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32};
int points[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                  34, 36, 38, 40, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
int landing[33][6], dice[10], order[10], pos[4], taken[33], sum, best;

void reset(void) {
    memset(pos, 0, sizeof pos);
    memset(taken, 0, sizeof taken);
    sum = 0;
}

int simulate(int turns) {
    for (int turn = 0; turn < turns; turn++) {
        int from = pos[order[turn]], to = landing[from][dice[turn]];
        if (from == GOAL || (to != GOAL && taken[to])) return 0;
        taken[from] = 0;
        taken[to] = 1;
        pos[order[turn]] = to;
        sum += points[to];
    }
    return 1;
}

void choose(int depth) {
    if (depth == 10) {
        reset();
        int is_legal = simulate(depth);
        if (is_legal && sum > best) best = sum;
        return;
    }
    /* The pieces are alike, so the first roll may as well go to piece 0. */
    for (int piece = 0; piece < (depth == 0 ? 1 : 4); piece++) {
        order[depth] = piece;
        choose(depth + 1);
    }
}

int main(void) {
    for (int cell = 0; cell < 33; cell++) {
        landing[cell][1] = cell == 5 ? 21 : cell == 10 ? 24 : cell == 15 ? 26 : next_cell[cell];
        for (int roll = 2; roll <= 5; roll++) landing[cell][roll] = next_cell[landing[cell][roll - 1]];
    }
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    choose(0);
    printf("%d\n", best);
    return 0;
}
