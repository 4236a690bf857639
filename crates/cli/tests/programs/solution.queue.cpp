// A right solution with a queue, a named constant, a reader of its own and a 10 for the board.
#include <cstdio>
#include <queue>

#define N 10
struct State { int cell[4], score, step; };
int dice[N], inner[36];

int number() { int n = 0; return std::scanf("%d", &n) == 1 ? n : 0; }

int walk(int cell, int steps) {
    for (int i = 0; i < steps && cell != 42; i++) {
        if (i == 0 && cell == 10) cell = 113;
        else if (i == 0 && (cell == 20 || cell == 30)) cell = cell == 20 ? 122 : 128;
        else cell = cell > 100 ? inner[cell - 100] : cell + 2;
    }
    return cell;
}

int main() {
    inner[13] = 116, inner[16] = 119, inner[22] = 124, inner[28] = 127, inner[27] = 126;
    inner[19] = inner[24] = inner[26] = 125, inner[25] = 130, inner[30] = 135, inner[35] = 40;
    for (int i = 0; i < N; i++) dice[i] = number();
    int answer = 0;
    std::queue<State> waiting;
    for (waiting.push(State()); !waiting.empty(); waiting.pop()) {
        State from = waiting.front();
        if (from.score > answer) answer = from.score;
        if (from.step > N - 1) continue;
        for (int i = 0; i < 4; i++) {
            State to = from;
            int cell = to.cell[i] = walk(from.cell[i], dice[to.step++]);
            bool is_free = from.cell[i] != 42 && (i == 0 || from.cell[i - 1] != 0);
            for (int j = 0; j < 4; j++) is_free &= cell == 42 || cell != from.cell[j];
            to.score += cell == 42 ? 0 : cell % 100;
            if (is_free) waiting.push(to);
        }
    }
    std::printf("%d\n", answer);
}
