POINTS = [*range(0, 41, 2), 13, 16, 19, 22, 24,
          28, 27, 26, 25, 30, 35, 0]
SHORTCUT = {5: 21, 10: 24, 15: 26}
JOIN = {23: 29, 25: 29, 31: 20, 20: 32, 32: 32}
GOAL = 32


def landing(cell: int, roll: int) -> int:
    if cell in SHORTCUT:
        cell, roll = SHORTCUT[cell], roll - 1
    for _ in range(roll):
        cell = JOIN.get(cell, cell + 1)
    return cell


def best(pieces: list, turn: int) -> int:
    if turn == len(dice):
        return 0
    key = (tuple(sorted(pieces)), turn)
    if key in cache:
        return cache[key]
    most = 0
    for i, cell in enumerate(pieces):
        to = landing(cell, dice[turn])
        is_free = to == GOAL or to not in pieces
        if cell != GOAL and is_free:
            moved = pieces[:i] + [to] + pieces[i + 1:]
            rest = best(moved, turn + 1)
            most = max(most, POINTS[to] + rest)
    cache[key] = most
    return most


dice = [int(word) for word in input().split()]
cache = {}
print(best([0, 0, 0, 0], 0))
