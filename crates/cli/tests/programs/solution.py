"""A right solution with a cell named by its side and number. Tests edit it into wrong ones."""
from functools import lru_cache

GOAL = ("goal", 0)
INWARD = {10: 13, 20: 22, 30: 28}
INSIDE = {13: 16, 16: 19, 19: 25, 22: 24, 24: 25, 28: 27, 27: 26, 26: 25, 25: 30, 30: 35}


@lru_cache(None)
def walk(cell, steps):
    side, number = cell
    for step in range(steps):
        if number == 40:
            return GOAL
        if step == 0 and side == "ring" and number in INWARD:
            side, number = "inside", INWARD[number]
        elif side == "ring":
            number += 2
        elif number == 35:
            side, number = "ring", 40
        else:
            number = INSIDE[number]
    return side, number


@lru_cache(None)
def best(turn, pieces):
    scores = [0]
    for index, cell in enumerate(pieces if turn < 10 else ()):
        if cell != GOAL:
            target = walk(cell, dice[turn])
            if target == GOAL or target not in pieces:
                moved = tuple(sorted(pieces[:index] + (target,) + pieces[index + 1 :]))
                scores.append(target[1] + best(turn + 1, moved))
    return max(scores)


dice = [int(word) for word in input().split(" ")]
print(best(0, (("ring", 0),) * 4))
