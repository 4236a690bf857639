"""A right solution that gives each call its own copy of the pieces, and has a cache for each turn."""
GOAL = 32
POINTS = list(range(0, 42, 2)) + [13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
HOME = [29, 30, 31, 20]
ROUTES = [list(range(21)), [5, 21, 22, 23] + HOME, [10, 24, 25] + HOME, [15, 26, 27, 28] + HOME]


def cell_of(piece):
    route, index = piece
    return ROUTES[route][index] if index < len(ROUTES[route]) else GOAL


def search(turn, pieces):
    if turn == 10:
        return 0
    cells = [cell_of(piece) for piece in pieces]
    key = tuple(sorted(cells))
    if key in memo[turn]:
        return memo[turn][key]
    best = 0
    for i in range(4):
        moved = [piece[:] for piece in pieces]
        piece = moved[i]
        if cell_of(piece) == GOAL:
            continue
        piece[1] += dice[turn]
        if piece[0] == 0 and piece[1] in (5, 10, 15):
            piece[:] = piece[1] // 5, 0
        cell = cell_of(piece)
        if cell == GOAL or cell not in cells:
            best = max(best, POINTS[cell] + search(turn + 1, moved))
    memo[turn][key] = best
    return best


dice = list(map(int, input().split()))
memo = [{} for _ in dice]
print(search(0, [[0, 0] for _ in range(4)]))
