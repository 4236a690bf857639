label-wrong = Cause
label-right = Right rule
label-fix = Fix
label-such-as = One such slip
label-example = Failing game
label-changes = Changes
listing-example = { $rolls } gives { $got }, not { $expected }
listing-changes = { $games } of { $all } games ({ $percent }%)
listing-estimate = about { $percent }% of games, by a random sample
name-of-mistake = { $ids }
heading-of-mistake = ({ $titles })
    .title = { $ids }
-example = The code is an example: use your own names.

mistake-finished-piece-wastes-roll-title = A finished piece takes a roll
mistake-finished-piece-wastes-roll-wrong = A piece on goal may be chosen, which spends the roll for nothing.
mistake-finished-piece-wastes-roll-right = A piece on goal cannot be chosen. Another piece must take the roll.
mistake-finished-piece-wastes-roll-fix = Begin the loop over pieces with `{ $code }`. With route lists, a piece has finished once its index is past its route's end. If you list all 4^10 orders, discard an order that picks a finished piece. { -example }

mistake-blocked-move-skips-turn-title = A blocked piece takes a roll
mistake-blocked-move-skips-turn-wrong = A blocked piece may be chosen, which spends the roll for nothing.
mistake-blocked-move-skips-turn-right = A blocked piece cannot be chosen. Another piece must take the roll.
mistake-blocked-move-skips-turn-fix = When the cell is occupied, try the next piece, not the next turn. If you list all 4^10 orders, discard the whole order: `return`, not `continue`.

mistake-split-25-to-40-title = Each route has its own 25 to 40
mistake-split-25-to-40-wrong = Each shortcut has its own 25, 30, 35 and 40, and the outer ring has a fourth 40.
mistake-split-25-to-40-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-25-to-40-fix = Give every cell one id and make the routes lists of ids. Compare `route[r][i]`, not the pair `(r, i)`. With a table of next cells, lead all three shortcuts into one 25. { -example }

mistake-split-25-to-35-title = Each shortcut has its own 25 to 35
mistake-split-25-to-35-wrong = Each shortcut has its own 25, 30 and 35. Only 40 is shared.
mistake-split-25-to-35-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-25-to-35-fix = Lead all three shortcuts into one 25: `{ $code }`. With route lists, two pieces on shortcuts also meet when both are the same number of steps from goal, and at most four. { -example }

mistake-split-30-35-title = Each shortcut has its own 30 and 35
mistake-split-30-35-wrong = Each shortcut has its own 30 and 35. Only 25 and 40 are shared.
mistake-split-30-35-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-30-35-fix = Where you treat 25 and 40 as one cell for all routes, do the same for inner 30 and 35. Or keep one list `25 30 35 40` for all shortcuts.

mistake-split-40-title = Two cells for 40
mistake-split-40-wrong = 40 reached from 38 and 40 reached from 35 are two cells.
mistake-split-40-right = There is one 40, and it holds one piece.
mistake-split-40-fix = Give 40 a single id: `{ $code }`. With route lists, two pieces on 40 meet whatever their routes. { -example }

mistake-same-number-same-cell-title = Cells compared by their points
mistake-same-number-same-cell-wrong = Any two cells with the same number block each other.
mistake-same-number-same-cell-right = 16, 22, 24, 26, 28 and 30 each label two different cells.
mistake-same-number-same-cell-fix = Compare cells, not their points: `pos[j] == to`, not `points[pos[j]] == points[to]`. { -example }

mistake-two-30s-title = The two 30s collide
mistake-two-30s-wrong = Outer 30 and inner 30 block each other.
mistake-two-30s-right = Outer 30 and inner 30 are different cells, and can both hold a piece.
mistake-two-30s-fix = If you find pieces on the shared 30 by `points == 30`, also require that both pieces are past 25. Better, give the two 30s different ids. { -example }

mistake-two-30s-same-route-title = The two 30s collide on one route
mistake-two-30s-same-route-wrong = Outer 30 and inner 30 block each other when the piece on inner 30 came by outer 30's shortcut.
mistake-two-30s-same-route-right = Outer 30 and inner 30 are different cells, and can both hold a piece.
mistake-two-30s-same-route-fix = The route `30 28 27 26 25 30 35 40` has 30 twice, so `(route, points)` does not name a cell. Compare the index too.

mistake-inner-30-is-shortcut-title = Inner 30 has a shortcut
mistake-inner-30-is-shortcut-wrong = A move that begins on inner 30 goes on to inner 28.
mistake-inner-30-is-shortcut-right = Only outer 30 has a shortcut. Inner 30 leads to 35.
mistake-inner-30-is-shortcut-fix = Test the cell, not its number: `{ $code }`. With route lists, change route only while the piece is on the ring. { -example }

mistake-shortcut-when-passing-title = A passing piece turns
mistake-shortcut-when-passing-wrong = A piece turns into a shortcut while passing over its first cell.
mistake-shortcut-when-passing-right = Only a move that begins on outer 10, 20 or 30 takes the shortcut.
mistake-shortcut-when-passing-fix = Turn into a shortcut on a move's first step only. With route lists, change route once the move has ended, and not on the way.

mistake-no-blocking-title = Pieces may share a cell
mistake-no-blocking-wrong = Pieces may share any cell.
mistake-no-blocking-right = A move may not end on another piece, except on goal.
mistake-no-blocking-fix = Refuse a move that ends on another piece, unless it ends on goal: `{ $code }`. { -example }

mistake-goal-holds-one-title = Goal holds one piece
mistake-goal-holds-one-wrong = Once a piece is on goal, no other piece may finish.
mistake-goal-holds-one-right = Goal holds any number of pieces.
mistake-goal-holds-one-fix = Leave goal out of the test for an occupied cell: `{ $code }`. With route lists, do not compare pieces that are past their route's end. { -example }

mistake-no-exact-finish-title = An exact finish is refused
mistake-no-exact-finish-wrong = A move that reaches goal with no step to spare is refused.
mistake-no-exact-finish-right = A move that reaches goal ends there, with or without steps to spare.
mistake-no-exact-finish-fix = Check the comparison at the end of a route, which needs `>=`: `{ $code }`. { -example }

mistake-stuck-on-40-title = 40 is taken for goal
mistake-stuck-on-40-wrong = A piece on 40 never moves again, and the game may stop early.
mistake-stuck-on-40-right = 40 is an ordinary cell. Goal comes after it, and any roll takes a piece there.
mistake-stuck-on-40-fix = Give goal an id of its own: `{ $code }`. With route lists, a piece has finished only when its index is past 40's. { -example }

mistake-same-overshoot-collides-title = Pieces collide past goal
mistake-same-overshoot-collides-wrong = Two pieces that pass goal by the same number of steps block each other.
mistake-same-overshoot-collides-right = Goal holds any number of pieces.
mistake-same-overshoot-collides-fix = Make every place past 40 the same goal, with `{ $code }`, and leave goal out of the test for an occupied cell. { -example }

mistake-goal-refused-title = No piece may finish
mistake-goal-refused-wrong = No move may end on goal.
mistake-goal-refused-right = A move that reaches goal ends there, and scores 0.
mistake-goal-refused-fix = Where a piece runs off its route, put it on goal and recurse with 0 points, instead of `continue`.

mistake-overshoot-refused-title = A finish needs an exact roll
mistake-overshoot-refused-wrong = A move that would pass goal is refused, so a piece needs an exact roll to finish.
mistake-overshoot-refused-right = A move that reaches goal ends there, with or without steps to spare.
mistake-overshoot-refused-fix = Where a piece runs off its route, put it on goal, and do not skip it: `{ $code }`. { -example }

mistake-move-not-undone-title = A move is not undone
mistake-move-not-undone-wrong = A piece stays where the recursive call left it.
mistake-move-not-undone-right = Each choice of piece begins with all the pieces where they stood before this turn.
mistake-move-not-undone-fix = After the recursive call, put the piece back: `{ $code }`, and its route too if it has one. Or pass a copy of the positions. { -example }

mistake-mark-not-undone-title = A mark is not undone
mistake-mark-not-undone-wrong = A cell stays marked as occupied after the recursive call that marked it.
mistake-mark-not-undone-right = Each choice of piece begins with the same cells marked as before this turn.
mistake-mark-not-undone-fix = After the recursive call, undo both marks: `{ $code }`. { -example }

mistake-cell-never-freed-title = A cell is never freed
mistake-cell-never-freed-wrong = A cell stays occupied, for the rest of that play, after its piece leaves.
mistake-cell-never-freed-right = A cell is free again as soon as its piece moves on.
mistake-cell-never-freed-fix = Before the recursive call, free the cell that the piece leaves: `{ $code }`. { -example }

mistake-blocked-piece-ends-loop-title = A blocked piece ends the loop
mistake-blocked-piece-ends-loop-wrong = After a blocked piece, the later pieces are not tried.
mistake-blocked-piece-ends-loop-right = A blocked piece cannot be chosen, but every other piece still can.
mistake-blocked-piece-ends-loop-fix = In the loop over pieces, a blocked move needs `continue`, not `return` or `break`.

mistake-last-roll-unused-title = The last roll is unused
mistake-last-roll-unused-wrong = The search stops after nine rolls.
mistake-last-roll-unused-right = All ten rolls are played.
mistake-last-roll-unused-fix = Counting turns from 0, stop at `turn == 10`, not 9. { -example }

mistake-first-roll-unused-title = The first roll is unused
mistake-first-roll-unused-wrong = The search begins at the second roll.
mistake-first-roll-unused-right = All ten rolls are played.
mistake-first-roll-unused-fix = If the rolls are stored from index 0, begin the search at turn 0.

mistake-last-play-not-best-title = The last score is kept
mistake-last-play-not-best-wrong = The answer is the last full play's score, not the highest.
mistake-last-play-not-best-right = The answer is the highest score of any play.
mistake-last-play-not-best-fix = Keep the maximum: `{ $code }`. { -example }

mistake-greedy-choice-title = A greedy choice
mistake-greedy-choice-wrong = Each turn takes the move that scores most at once.
mistake-greedy-choice-right = A poorer move now may lead to a higher total.
mistake-greedy-choice-fix = Try every piece on every turn. There are at most 4^10 plays.

mistake-turn-not-in-key-title = The turn is not in the key
mistake-turn-not-in-key-wrong = The cache knows a state by the positions alone, so one turn's answer is used for another.
mistake-turn-not-in-key-right = With the pieces on the same cells, what can still be scored depends on which rolls are left.
mistake-turn-not-in-key-fix = Put the turn in the key: `{ $code }`. { -example }

mistake-visited-ignores-score-title = The score so far is cached or ignored
mistake-visited-ignores-score-wrong = Only the first visit to a state counts, though a later one may bring a higher score. Either the cached value includes the score so far, or a visited set skips the state.
mistake-visited-ignores-score-right = Two plays can put the pieces on the same cells with different scores, and the higher score must count.
mistake-visited-ignores-score-fix = Cache the best remaining score: return 0 after the last turn, and add each move's points to what the call returns. With a visited set, skip a state only if it was seen with at least this score.

mistake-exact-finish-blocked-title = An exact finish is blocked
mistake-exact-finish-blocked-wrong = A move that reaches goal with no step to spare is refused once another piece is there.
mistake-exact-finish-blocked-right = Goal holds any number of pieces, however they arrive.
mistake-exact-finish-blocked-fix = Count a move as finishing at goal itself, not only past it: `{ $code }`. { -example }

mistake-score-not-undone-title = Points are not taken back
mistake-score-not-undone-wrong = The points of a move that was only tried stay in the total when the next piece is tried.
mistake-score-not-undone-right = A play scores only its own moves, so each choice of piece begins from the same total.
mistake-score-not-undone-fix = Do not change the total in the loop over pieces. Pass the new total to the call: `{ $code }`. If the total is a global, add the points just before the call, and subtract them just after it. { -example }

mistake-wrong-landing-title = One move lands wrongly
mistake-wrong-landing-wrong = One roll from one cell lands on the wrong cell, or is refused.
mistake-wrong-landing-right = Every roll follows the arrows, one cell a step.
mistake-wrong-landing-fix = Follow that move on the board, a cell at a time, beside your table or route list.

mistake-merged-cells-title = Two cells collide
mistake-merged-cells-wrong = Two different cells block each other.
mistake-merged-cells-right = Only a piece on the very cell where a move ends blocks it.
mistake-merged-cells-fix = Look for two cells that share an id, or that your test for an occupied cell cannot tell apart.

mistake-unguarded-cell-title = One cell never blocks
mistake-unguarded-cell-wrong = Two pieces may stand on one of the cells together.
mistake-unguarded-cell-right = Every cell but start and goal holds one piece.
mistake-unguarded-cell-fix = Check the range of your test for a blocked move: only goal is exempt.

mistake-wrong-points-title = One cell has wrong points
mistake-wrong-points-wrong = One cell scores a different number from the one on the board.
mistake-wrong-points-right = A move scores the number on the cell where it ends, and goal scores 0.
mistake-wrong-points-fix = Compare that cell's number with the board, in every table or route list that has it.

mistake-unguarded-by-route-title = One route escapes the test
mistake-unguarded-by-route-wrong = Two pieces may share one of 25, inner 30, 35 and 40, if either of them came by a certain route.
mistake-unguarded-by-route-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-unguarded-by-route-fix = Your test for an occupied cell may make an exception for one route, often to tell the two 30s apart, and that exception covers too much. Give every cell one id, and compare ids.

mistake-no-shortcut-title = A shortcut is missing
mistake-no-shortcut-wrong = A move that begins on one shortcut cell stays on the ring.
mistake-no-shortcut-right = A move that begins on outer 10, 20 or 30 takes its shortcut.
mistake-no-shortcut-fix = Check that all three shortcuts are set, and that the test for them reaches the third.

mistake-wrong-arrow-title = One arrow is wrong
mistake-wrong-arrow-wrong = One cell's next cell is wrong, so every move across it lands on the wrong cell.
mistake-wrong-arrow-right = A passing piece follows the ring or the shortcut that it is on.
mistake-wrong-arrow-fix = Check what follows that cell in your table or route list, and that no later line overwrites it.

mistake-wrong-shortcut-title = A shortcut begins wrongly
mistake-wrong-shortcut-wrong = One shortcut begins on the wrong cell.
mistake-wrong-shortcut-right = The shortcuts begin on inner 13, 22 and 28.
mistake-wrong-shortcut-fix = Check the shortcut's first cell, and that entering it costs exactly one step.

mistake-ids-shifted-title = A route's ids are off by one
mistake-ids-shifted-wrong = By one shortcut, 25 has an id of its own, and 30, 35 and 40 take the ids of 25, 30 and 35.
mistake-ids-shifted-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-ids-shifted-fix = That route's list of ids is off by one against its points. Line the two lists up, or keep one list `25 30 35 40` for all shortcuts.

mistake-too-few-pieces-title = Too few pieces move
mistake-too-few-pieces-wrong = Only one, two or three pieces ever move.
mistake-too-few-pieces-right = There are four pieces, and any of them may take a roll.
mistake-too-few-pieces-fix = Check that the loop over pieces reaches all four, and that nothing keeps a piece on start.

mistake-split-cell-title = One shared cell is split
mistake-split-cell-wrong = One of 25, inner 30, 35 and 40 counts as a different cell when it is reached by a different route.
mistake-split-cell-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-cell-fix = Where you match cells across routes, check that all four cells and every route are covered. Better, give every cell one id.

mistake-finished-piece-blocks-title = A finished piece blocks a cell
mistake-finished-piece-blocks-wrong = Once any piece has finished, one cell is blocked.
mistake-finished-piece-blocks-right = A piece on goal blocks nothing.
mistake-finished-piece-blocks-fix = Leave finished pieces out of the test for an occupied cell. A marker such as -1 may be read as a real cell, or in Python as the last route.

rule-split = Pieces may share { $cell } if they came by different routes.
rule-split-by-route = A piece that came by way of { $by } may share { $cell } with one that came another way.
rule-lands = A { $roll } from { $from } lands on { $to }.
rule-not-lands = A { $roll } from { $from } does not land on { $to }.
rule-refused = A { $roll } from { $from } is refused.
rule-merged = Pieces on { $a } and { $b } block each other.
rule-unguarded = Pieces may share { $cell }.
rule-unguarded-by-route = Pieces may share { $cell } if either came by way of { $by }.
rule-finished-blocks = Once any piece has finished, no move may end on { $cell }.
place-cell = { $cell }
place-by-route = { $cell } by way of { $by }
rule-scores = A move to { $place } scores { $points }.
rule-not-scores = A move to { $place } does not score { $points }.
rule-no-shortcut = A move that begins on { $cell } stays on the ring.
rule-arrow = The cell after { $from } is { $to }.
rule-not-arrow = The cell after { $from } is not { $to }.
rule-shortcut = A move that begins on { $from } first enters { $to }.
rule-not-shortcut = A move that begins on { $from } does not first enter { $to }.
rule-ids-shifted = By { $by }'s shortcut, 25 has an id of its own, and 30, 35 and 40 take the ids of 25, 30 and 35.
rule-pieces = Only { $pieces ->
        [1] one piece ever moves
       *[other] { $pieces } pieces ever move
    }.

habit-blocks-itself = In your program, a piece can block its own move.
habit-keeps-score = In your program, a play with no move left keeps its score.
habit-stops-at-finished = In your program, a piece on goal ends the loop too.
habit-sorts-key = In your program, the positions in the key are sorted.
habit-sorts-pieces = Your program tries the pieces in the order of their sorted positions.
habit-last-turn-uncached = Your program does not use its cache on the last turn.
habit-global-total = Your program keeps its total in a global variable.
habit-adds-before-test = Your program adds a move's points before it tests whether the move is blocked.
habit-subtracts-after-call = Your program subtracts the points after the recursive call, but not after a blocked move.
