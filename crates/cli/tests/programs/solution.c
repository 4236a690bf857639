/* A right solution with a table of landings. Tests edit it into wrong ones. */
#include <stdio.h>

#define END 21
static const int worth[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                              34, 36, 38, 40, 0, 13, 16, 19, 25, 30, 35, 22, 24, 28, 27, 26};
static const int link[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
                             18, 19, 20, END, END, 23, 24, 25, 26, 27, 20, 29, 25, 31, 32, 25};
static int jump[33][6], dice[10], horse[4], taken[33], answer;

static void play(int depth, int sum) {
    if (depth == 10) {
        if (sum > answer) answer = sum;
        return;
    }
    for (int h = 0; h < 4; h++) {
        int here = horse[h], there = jump[here][dice[depth]];
        if (here == END) continue;
        if (there != END && taken[there]) continue;
        taken[here]--, taken[there]++, horse[h] = there;
        play(depth + 1, sum + worth[there]);
        taken[here]++, taken[there]--, horse[h] = here;
    }
}

int main(void) {
    for (int cell = 0; cell < 33; cell++) {
        jump[cell][1] = cell == 5 ? 22 : cell == 10 ? 28 : cell == 15 ? 30 : link[cell];
        for (int die = 2; die <= 5; die++) jump[cell][die] = link[jump[cell][die - 1]];
    }
    /* table ready */
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    play(0, 0);
    printf("%d", answer);
}
