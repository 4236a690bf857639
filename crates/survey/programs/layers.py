"""A right solution that keeps the best score of each placement, one turn at a time."""
GOAL = 32
POINTS = list(range(0, 42, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
NEXT = list(range(1, 21)) + [32, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, 32]
SHORTCUT = {5: 21, 10: 24, 15: 26}


def walk(cell, steps):
    cell = SHORTCUT.get(cell, NEXT[cell])
    for _ in range(steps - 1):
        cell = NEXT[cell]
    return cell


dice = list(map(int, input().split()))
layer = {(0, 0, 0, 0): 0}
for turn in range(10):
    landing = [walk(cell, dice[turn]) for cell in range(33)]
    later = {}
    for state, score in layer.items():
        for i in range(4):
            cells = list(state)
            to = landing[cells[i]]
            if cells[i] == GOAL or (to != GOAL and to in cells):
                continue
            cells[i] = to
            total = score + POINTS[to]
            key = tuple(sorted(cells))
            later[key] = max(later.get(key, 0), total)
    layer = later
print(max(layer.values(), default=0))
