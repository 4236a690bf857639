"""A right solution that lists all orders, with a list for each route. It is slow."""
from itertools import product

TURNS = 10
ROUTES = [list(range(0, 41, 2)), [10, 13, 16, 19, 25, 30, 35, 40], [20, 22, 24, 25, 30, 35, 40], [30, 28, 27, 26, 25, 30, 35, 40]]


def cell(route, index):
    left = len(ROUTES[route]) - index
    return left if left == 1 or (route and left <= 4) else (route, index)


def play(order):
    pieces, cells, score = [(0, 0)] * 4, [None] * 4, 0
    for turn in range(TURNS):
        piece = order[turn]
        route, index = pieces[piece]
        if index >= len(ROUTES[route]):
            return 0
        index += dice[turn]
        if route == 0 and index in (5, 10, 15):
            route, index = index // 5, 0
        pieces[piece], cells[piece] = (route, index), None
        if index < len(ROUTES[route]):
            if cell(route, index) in cells:
                return 0
            cells[piece] = cell(route, index)
            score += ROUTES[route][index]
    return score


words, dice = input().split(), [0] * TURNS
for i in range(TURNS):
    dice[i] = int(words[i])
print(max(map(play, product(range(4), repeat=TURNS))))
