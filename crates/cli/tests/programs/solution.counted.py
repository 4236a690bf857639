"""A right solution that counts its rolls, keeps a layer for each turn, and has a 10 for the board."""
AFTER = {13: 116, 16: 119, 19: 125, 22: 124, 24: 125, 28: 127, 27: 126, 26: 125, 25: 130, 30: 135, 35: 40}


def step(cell, is_first):
    if is_first and cell == 10:
        return 113
    if is_first and cell in (20, 30):
        return 122 if cell == 20 else 128
    return AFTER[cell - 100] if cell > 100 else min(cell + 2, 42)


dice = list(map(int, input().split()))
layer = {(0, 0, 0, 0): 0}
for turn in range(len(dice)):
    later = {}
    for pieces, score in layer.items():
        for i, to in enumerate(pieces):
            for count in range(dice[turn]):
                to = step(to, count == 0)
            if pieces[i] != 42 and (to == 42 or to not in pieces):
                key = tuple(sorted(pieces[:i] + (to,) + pieces[i + 1 :]))
                later[key] = max(later.get(key, 0), score + (0 if to == 42 else to % 100))
    layer = later
print(max(layer.values(), default=0))
