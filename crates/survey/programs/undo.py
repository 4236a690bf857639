"""A right solution that keeps the occupied cells in a set, and undoes each move."""
GOAL = 32
POINTS = list(range(0, 42, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
NEXT = list(range(1, 21)) + [32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
SHORTCUT = {5: 21, 10: 24, 15: 26}
LANDING = []
for cell in range(33):
    LANDING.append([cell, SHORTCUT.get(cell, NEXT[cell])])
    for _ in range(4):
        LANDING[cell].append(NEXT[LANDING[cell][-1]])


def dfs(depth, total):
    global answer
    if depth == 10:
        if total > answer:
            answer = total
        return
    for i in range(4):
        here = horses[i]
        there = LANDING[here][dice[depth]]
        if here != GOAL and (there == GOAL or there not in occupied):
            occupied.discard(here)
            occupied.add(there)
            horses[i] = there
            dfs(depth + 1, total + POINTS[there])
            horses[i] = here
            occupied.discard(there)
            occupied.add(here)
        if here == 0:
            break


dice = list(map(int, input().split()))
horses, occupied, answer = [0, 0, 0, 0], set(), 0
dfs(0, 0)
print(answer)
