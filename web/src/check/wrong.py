# Passes all four samples, and is wrong.
from functools import cache

RING = list(range(0, 41, 2))
ROUTES = [RING, [10, 13, 16, 19, 25, 30, 35, 40], [20, 22, 24, 25, 30, 35, 40], [30, 28, 27, 26, 25, 30, 35, 40]]
GOAL = (0, len(RING))
dice = list(map(int, input().split()))


def move(piece, roll):
    route, index = piece[0], piece[1] + roll
    if index >= len(ROUTES[route]):
        return GOAL
    return (index // 5, 0) if route == 0 and index in (5, 10, 15) else (route, index)


def cell(piece):
    points = ROUTES[piece[0]][piece[1]]
    return points if points in (25, 30, 35, 40) else piece


@cache
def best(turn, pieces):
    scores = [0]
    for i, piece in enumerate(pieces if turn < 10 else ()):
        others = pieces[:i] + pieces[i + 1 :]
        to = move(piece, dice[turn])
        if piece == GOAL or (to != GOAL and any(other != GOAL and cell(other) == cell(to) for other in others)):
            continue
        points = 0 if to == GOAL else ROUTES[to[0]][to[1]]
        scores.append(points + best(turn + 1, tuple(sorted(others + (to,)))))
    return max(scores)


print(best(0, ((0, 0),) * 4))
