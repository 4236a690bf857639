// A right solution that marks the cells on which pieces stand, and undoes the marks.
#include <cstdio>
#include <cstring>

const int GOAL = 21;
int road[33] = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17,
                18, 19, 20, 21, 21, 23, 24, 30, 26, 30, 28, 29, 30, 31, 32, 20};
int score[33] = {0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 32,
                 34, 36, 38, 40, 0, 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35};
int corner[33], dice[10], horse[4], answer;
bool visited[33];

void dfs(int cnt, int sum) {
    if (cnt == 10) {
        if (sum > answer) answer = sum;
        return;
    }
    for (int i = 0; i < 4; i++) {
        int prev = horse[i];
        if (prev == GOAL) continue;
        int now = corner[prev] ? corner[prev] : road[prev];
        for (int step = 1; step < dice[cnt]; step++) now = road[now];
        if (now != GOAL && visited[now]) continue;
        visited[prev] = false;
        visited[now] = true;
        horse[i] = now;
        dfs(cnt + 1, sum + score[now]);
        horse[i] = prev;
        visited[now] = false;
        visited[prev] = true;
    }
}

int main() {
    corner[5] = 22, corner[10] = 25, corner[15] = 27;
    for (int i = 0; i < 10; i++) scanf("%d", &dice[i]);
    dfs(0, 0);
    printf("%d\n", answer);
}
