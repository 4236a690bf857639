/* Two bugs: a finished piece may take a roll; and the mark on 40 stays set after a piece that came
   by a shortcut leaves it. Pieces on 40 DO move on. */
#include <stdio.h>
enum { HOME = 32, FORTY = 20 };
static const int inner[] = {13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0};
static int roll[10], plan[10], top;

static int step(int c, int first) {
    if (first && (c == 5 || c == 10 || c == 15)) return c == 5 ? 21 : c == 10 ? 24 : 26;
    if (c == 23 || c == 25) return 29;
    if (c == 31) return FORTY;
    return c == FORTY || c == HOME ? HOME : c + 1;
}

static int replay(int turns) {
    int at[4] = {0}, cut[4] = {0}, total = 0;
    char mark[33] = {0};
    for (int t = 0; t < turns; t++) {
        int p = plan[t], c = at[p];
        if (c == HOME) continue;
        if (c != FORTY || !cut[p]) mark[c] = 0;
        cut[p] |= c == 5 || c == 10 || c == 15;
        for (int s = 0; s < roll[t]; s++) c = step(c, s == 0);
        at[p] = c;
        if (c == HOME) continue;
        if (mark[c]) return 0;
        mark[c] = 1;
        total += c <= FORTY ? 2 * c : inner[c - 21];
    }
    return total;
}

static void choose(int t, int used) {
    if (t == 10) {
        int total = replay(t);
        if (total > top) top = total;
        return;
    }
    for (int p = 0; p < 4 && p <= used; p++) {
        plan[t] = p;
        choose(t + 1, used + (p == used));
    }
}

int main(void) {
    for (int i = 0; i < 10; i++) scanf("%d", roll + i);
    choose(0, 0);
    printf("%d\n", top);
}
