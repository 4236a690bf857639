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
-symptom = That may be only a symptom of another bug.
-reasons = Look for these bugs, the likeliest first.

# Each `-wrong` and `rule-` message says what a program does, and completes one of these sentences.
in-your-program = In your program, { $behaviour }
with-this-mistake = With this mistake, { $behaviour }
in-the-example = In the example, { $behaviour }
on-the-true-board = On the true board, { $behaviour }

mistake-finished-piece-wastes-roll-title = A finished piece takes a roll
mistake-finished-piece-wastes-roll-wrong = a piece on goal can be chosen, which spends the roll for nothing.
mistake-finished-piece-wastes-roll-right = A piece on goal cannot be chosen. Another piece must take the roll.
mistake-finished-piece-wastes-roll-fix = Begin the loop over pieces with `{ $code }`. With route lists, a piece has finished once its index is past its route's end. If you list all 4^10 orders of pieces, discard an order that picks a finished piece. { -example }

mistake-blocked-move-skips-turn-title = A blocked piece takes a roll
mistake-blocked-move-skips-turn-wrong = a blocked piece can be chosen, which spends the roll for nothing. { -symptom }
mistake-blocked-move-skips-turn-right = A blocked piece cannot be chosen. Another piece must take the roll.
mistake-blocked-move-skips-turn-fix = { -reasons } (1) A blocked move goes on to the next turn. Try the next piece instead. If you list all 4^10 orders of pieces, abandon that whole order and begin the next one. (2) Any roll can be skipped, because the next turn's table or queue still holds this turn's states. Begin each turn with an empty one.

mistake-split-25-to-40-title = Each route has its own 25 to 40
mistake-split-25-to-40-wrong = each shortcut has its own 25, 30, 35 and 40, and the outer ring has a fourth 40.
mistake-split-25-to-40-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-25-to-40-fix = Give every cell one id, and make each route a list of ids. Compare `route[r][i]`, not the pair `(r, i)`. With a table of next cells, lead all three shortcuts into one 25. { -example }

mistake-split-25-to-35-title = Each shortcut has its own 25 to 35
mistake-split-25-to-35-wrong = each shortcut has its own 25, 30 and 35, and only 40 is shared.
mistake-split-25-to-35-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-25-to-35-fix = Lead all three shortcuts into one 25: `{ $code }`. With route lists, treat two pieces on shortcuts as sharing a cell if they are equally far from goal, and on or past 25. { -example }

mistake-split-30-35-title = Each shortcut has its own 30 and 35
mistake-split-30-35-wrong = each shortcut has its own 30 and 35, and only 25 and 40 are shared.
mistake-split-30-35-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-30-35-fix = Where you treat 25 and 40 as one cell for all routes, do the same for inner 30 and 35. Or keep one list `25 30 35 40` for all shortcuts.

mistake-split-40-title = Two cells for 40
mistake-split-40-wrong = the 40 that is reached from 38 and the 40 that is reached from 35 are two cells.
mistake-split-40-right = There is one 40, and it holds one piece.
mistake-split-40-fix = Give 40 a single id: `{ $code }`. With route lists, treat two pieces on 40 as being on one cell, whatever their routes. { -example }

mistake-same-number-same-cell-title = Cells compared by their points
mistake-same-number-same-cell-wrong = any two cells with the same number block each other.
mistake-same-number-same-cell-right = 16, 22, 24, 26, 28 and 30 each label two different cells.
mistake-same-number-same-cell-fix = Compare cells, not their points: `pos[j] == to`, not `points[pos[j]] == points[to]`. { -example }

mistake-two-30s-title = The two 30s collide
mistake-two-30s-wrong = outer 30 and inner 30 block each other.
mistake-two-30s-right = Outer 30 and inner 30 are different cells, and can both hold a piece.
mistake-two-30s-fix = If you find pieces on the shared 30 by `points == 30`, also require that both pieces are past 25. Better, give the two 30s different ids. { -example }

mistake-two-30s-same-route-title = The two 30s collide on one route
mistake-two-30s-same-route-wrong = outer 30 and inner 30 block each other when the piece on inner 30 came by outer 30's shortcut.
mistake-two-30s-same-route-right = Outer 30 and inner 30 are different cells, and can both hold a piece.
mistake-two-30s-same-route-fix = The route `30 28 27 26 25 30 35 40` has 30 twice, so `(route, points)` does not name a cell. Compare the index too.

mistake-inner-30-is-shortcut-title = Inner 30 is taken for outer 30
mistake-inner-30-is-shortcut-wrong = a move that begins on inner 30 takes outer 30's shortcut, to inner 28.
mistake-inner-30-is-shortcut-right = Only outer 30 has a shortcut. Inner 30 leads to 35.
mistake-inner-30-is-shortcut-fix = Test the cell, not its number: `{ $code }`. With route lists, change route only while the piece is on the ring. { -example }

mistake-shortcut-when-passing-title = A passing piece turns
mistake-shortcut-when-passing-wrong = a piece turns into a shortcut even when it only passes over outer 10, 20 or 30.
mistake-shortcut-when-passing-right = Only a move that begins on outer 10, 20 or 30 takes the shortcut.
mistake-shortcut-when-passing-fix = Turn into a shortcut on a move's first step only. With route lists, change route once the move has ended, and not on the way.

mistake-no-blocking-title = Nothing blocks a move
mistake-no-blocking-wrong = two pieces can stand on one cell. { -symptom }
mistake-no-blocking-right = A move may not end on another piece, except on goal.
mistake-no-blocking-fix = { -reasons } (1) The marks on occupied cells are not put back. After the recursive call, unmark the new cell and mark the old cell again. (2) A move does not mark its new cell, or the test reads marks or positions that are out of date. (3) The test is missing: `{ $code }`. { -example }

mistake-goal-holds-one-title = A finished piece blocks goal
mistake-goal-holds-one-wrong = no other piece can finish once a piece is on goal.
mistake-goal-holds-one-right = Goal holds any number of pieces.
mistake-goal-holds-one-fix = Leave goal out of the test for an occupied cell: `{ $code }`. With route lists, do not compare pieces that are past their route's end. { -example }

mistake-no-exact-finish-title = An exact finish is refused
mistake-no-exact-finish-wrong = a move that reaches goal with no step to spare is refused.
mistake-no-exact-finish-right = A move that reaches goal ends there, with or without steps to spare.
mistake-no-exact-finish-fix = Check the comparison at the end of a route, which needs `>=`: `{ $code }`. { -example }

mistake-stuck-on-40-title = 40 is taken for goal
mistake-stuck-on-40-wrong = a piece on 40 never moves again, so the game can stop early.
mistake-stuck-on-40-right = 40 is an ordinary cell. Goal comes after it, and any roll takes a piece there.
mistake-stuck-on-40-fix = Give goal an id of its own: `{ $code }`. With route lists, a piece has finished only when its index is past 40's. { -example }

mistake-same-overshoot-collides-title = Pieces collide past goal
mistake-same-overshoot-collides-wrong = two pieces that pass goal by the same number of steps block each other.
mistake-same-overshoot-collides-right = Goal holds any number of pieces.
mistake-same-overshoot-collides-fix = Make every position past 40 the same goal, with `{ $code }`, and leave goal out of the test for an occupied cell. { -example }

mistake-goal-refused-title = Moves to goal are refused
mistake-goal-refused-wrong = every move that would end on goal is refused.
mistake-goal-refused-right = A move that reaches goal ends there, and scores 0.
mistake-goal-refused-fix = Where a piece runs off its route, put it on goal and recurse with 0 points, instead of `continue`.

mistake-overshoot-refused-title = Moves past goal are refused
mistake-overshoot-refused-wrong = a move that would pass goal is refused, so a piece needs an exact roll to finish.
mistake-overshoot-refused-right = A move that reaches goal ends there, with or without steps to spare.
mistake-overshoot-refused-fix = Where a piece runs off its route, put it on goal, and do not skip it: `{ $code }`. { -example }

mistake-move-not-undone-title = A move is not undone
mistake-move-not-undone-wrong = a piece stays where the recursive call left it.
mistake-move-not-undone-right = Each choice of piece begins with all the pieces where they stood before this turn.
mistake-move-not-undone-fix = After the recursive call, put the piece back: `{ $code }`. If the piece has a route number, put that back too. Or pass a copy of the positions: a plain assignment does not copy a list or an array. { -example }

mistake-mark-not-undone-title = A mark is not undone
mistake-mark-not-undone-wrong = a cell stays marked as occupied after the recursive call that marked it.
mistake-mark-not-undone-right = Each choice of piece begins with the same cells marked as before this turn.
mistake-mark-not-undone-fix = After the recursive call, unmark the new cell and mark the old cell again: `{ $code }`. If you list all 4^10 orders of pieces, clear every mark before each order. { -example }

mistake-cell-never-freed-title = A cell is never freed
mistake-cell-never-freed-wrong = a cell stays occupied after its piece has left, for the rest of that play.
mistake-cell-never-freed-right = A cell is free again as soon as its piece moves on.
mistake-cell-never-freed-fix = Before the recursive call, free the cell that the piece leaves: `{ $code }`. { -example }

mistake-blocked-piece-ends-loop-title = A blocked piece ends the loop
mistake-blocked-piece-ends-loop-wrong = the pieces after a blocked piece are not tried.
mistake-blocked-piece-ends-loop-right = A blocked piece cannot be chosen, but every other piece still can.
mistake-blocked-piece-ends-loop-fix = In the loop over pieces, a blocked move needs `continue`, not `return` or `break`.

mistake-last-roll-unused-title = The last roll is unused
mistake-last-roll-unused-wrong = the last roll is never played.
mistake-last-roll-unused-right = All ten rolls are played.
mistake-last-roll-unused-fix = Check both ends of the search. If you count turns from 0, stop at `turn == 10`, not 9. Check the first index too: if the rolls are read into indices 1 to 10, the search must play those, and not 0 to 9. { -example }

mistake-first-roll-unused-title = The first roll is unused
mistake-first-roll-unused-wrong = the first roll is never played.
mistake-first-roll-unused-right = All ten rolls are played.
mistake-first-roll-unused-fix = Check the first index. If the rolls are stored from index 0, begin the search at turn 0. Check too that nothing reads the first number as a count: the input is only the ten rolls.

mistake-last-play-not-best-title = The last play's score is the answer
mistake-last-play-not-best-wrong = the answer is the score of the last play that is tried, and not the highest score. { -symptom }
mistake-last-play-not-best-right = The answer is the highest score of any play.
mistake-last-play-not-best-fix = { -reasons } (1) A move is undone wrongly, so that most plays are lost. After the recursive call, put the piece back on the cell that it came from, not on start, and restore the marks on both cells. (2) The best score is reset during the search. (3) The maximum is not kept: `{ $code }`. { -example }

mistake-greedy-choice-title = Only the best next move is tried
mistake-greedy-choice-wrong = each turn takes the move that scores most on that turn. { -symptom }
mistake-greedy-choice-right = A poorer move now may lead to a higher total.
mistake-greedy-choice-fix = { -reasons } (1) Positions or marks on cells are left over from an earlier play, and shut the other moves out. Restore both after the recursive call, or reset both before each order of pieces. (2) The search picks one move on purpose. Try every piece on every turn: there are at most 4^10 plays.

mistake-turn-not-in-key-title = The turn is not in the key
mistake-turn-not-in-key-wrong = the cache's key has only the positions, so a result that was stored on one turn is returned on another.
mistake-turn-not-in-key-right = With the pieces on the same cells, what can still be scored depends on which rolls are left.
mistake-turn-not-in-key-fix = Put the turn in the key: `{ $code }`. { -example }

mistake-visited-ignores-score-title = The score so far is cached or ignored
mistake-visited-ignores-score-wrong = only the first play that reaches some positions counts, though a later play may reach them with more points. Either the cached value includes the score so far, or a visited set skips the later play.
mistake-visited-ignores-score-right = Two plays can put the pieces on the same cells with different scores, and the higher score must count.
mistake-visited-ignores-score-fix = Cache the best remaining score: return 0 after the last turn, and add each move's points to what the call returns. With a visited set, skip a state only if it was seen before with at least the present score.

mistake-exact-finish-blocked-title = An exact finish is blocked
mistake-exact-finish-blocked-wrong = a move that reaches goal with no step to spare is refused once another piece is on goal.
mistake-exact-finish-blocked-right = Goal holds any number of pieces, however they arrive.
mistake-exact-finish-blocked-fix = Count a move as finishing when it ends exactly on goal, and not only when it passes goal: `{ $code }`. { -example }

mistake-score-not-undone-title = Points are not taken back
mistake-score-not-undone-wrong = the points of a move that was only tried stay in the total when the next piece is tried.
mistake-score-not-undone-right = A play scores only its own moves, so each choice of piece begins from the same total.
mistake-score-not-undone-fix = Do not change the total in the loop over pieces. Pass the new total to the call: `{ $code }`. If the total is a global, add the points just before the call, and subtract them just after it. { -example }

mistake-scores-old-cell-title = The old cell is scored
mistake-scores-old-cell-wrong = a move scores the number on the cell that the piece leaves, and not on the cell where it ends.
mistake-scores-old-cell-right = A move scores the number on the cell where it ends.
mistake-scores-old-cell-fix = Look up the points with the new cell: `{ $code }`. If you read them through the piece's position, move the piece first. { -example }

mistake-wrong-landing-title = One move lands wrongly
mistake-wrong-landing-wrong = one roll from one cell lands on the wrong cell, or is refused.
mistake-wrong-landing-right = Every roll follows the arrows, one cell a step.
mistake-wrong-landing-fix = Follow that move on the board, one cell at a time, and compare each cell with your table or route list.

mistake-merged-cells-title = Two cells collide
mistake-merged-cells-wrong = two different cells block each other.
mistake-merged-cells-right = Only a piece on the very cell where a move ends blocks it.
mistake-merged-cells-fix = Look for two cells that share an id, or that your test for an occupied cell cannot tell apart.

mistake-unguarded-cell-title = One cell never blocks
mistake-unguarded-cell-wrong = there is one cell on which two pieces can stand together.
mistake-unguarded-cell-right = Every cell but start and goal holds one piece.
mistake-unguarded-cell-fix = Check which cells your test for an occupied cell covers: only goal is exempt. If you mark occupied cells, check that this cell's mark is set by every move to it, and restored after the recursive call.

mistake-wrong-points-title = One cell has wrong points
mistake-wrong-points-wrong = one cell scores a different number from the one on the board.
mistake-wrong-points-right = A move scores the number on the cell where it ends, and goal scores 0.
mistake-wrong-points-fix = Compare that cell's number with the board, in every table or route list that has it.

mistake-unguarded-by-route-title = One route is not checked for blocking
mistake-unguarded-by-route-wrong = two pieces can stand together on one of 25, inner 30, 35 and 40, if either of them came by a certain route.
mistake-unguarded-by-route-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-unguarded-by-route-fix = Your test for an occupied cell may make an exception for one route, often to tell the two 30s apart, and that exception covers too much. Give every cell one id, and compare ids.

mistake-no-shortcut-title = A shortcut is missing
mistake-no-shortcut-wrong = one of outer 10, 20 and 30 has no shortcut, so a move that begins there stays on the ring.
mistake-no-shortcut-right = A move that begins on outer 10, 20 or 30 takes its shortcut.
mistake-no-shortcut-fix = Check that all three shortcuts are in your table, and that any loop or condition over the shortcuts covers all three.

mistake-wrong-arrow-title = One arrow is wrong
mistake-wrong-arrow-wrong = one cell is followed by the wrong cell, so every move across it ends in the wrong place.
mistake-wrong-arrow-right = A passing piece follows the ring or the shortcut that it is on.
mistake-wrong-arrow-fix = Check what follows that cell in your table or route list, and that no later line overwrites it.

mistake-wrong-shortcut-title = A shortcut begins wrongly
mistake-wrong-shortcut-wrong = one shortcut begins on the wrong cell.
mistake-wrong-shortcut-right = The shortcuts begin on inner 13, 22 and 28.
mistake-wrong-shortcut-fix = Check the shortcut's first cell, and that entering it costs exactly one step.

mistake-ids-shifted-title = A route's ids are off by one
mistake-ids-shifted-wrong = one shortcut gives 25 an id of its own, and gives 30, 35 and 40 the ids of 25, 30 and 35.
mistake-ids-shifted-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-ids-shifted-fix = That route's list of ids is off by one against its points. Line the two lists up, or keep one list `25 30 35 40` for all shortcuts.

mistake-too-few-pieces-title = Too few pieces move
mistake-too-few-pieces-wrong = fewer than four pieces ever move. { -symptom }
mistake-too-few-pieces-right = There are four pieces, and any of them may take a roll.
mistake-too-few-pieces-fix = { -reasons } (1) The pieces are not put back. Restore a piece's position after the recursive call, or put all four on start before each order of pieces. (2) Marks on cells are not restored or cleared, so the other pieces seem blocked. (3) The pieces share one list, as after `[[0, 0]] * 4` in Python. (4) The loop over pieces does not reach all four.

mistake-split-cell-title = One shared cell is split
mistake-split-cell-wrong = one of 25, inner 30, 35 and 40 counts as a different cell when it is reached by a different route.
mistake-split-cell-right = 25, inner 30, 35 and 40 are each one cell, by whatever route they are reached.
mistake-split-cell-fix = Where you match cells across routes, check that all four cells and every route are covered. Better, give every cell one id.

mistake-finished-piece-blocks-title = A finished piece blocks a cell
mistake-finished-piece-blocks-wrong = one cell is blocked once any piece has finished.
mistake-finished-piece-blocks-right = A piece on goal blocks nothing.
mistake-finished-piece-blocks-fix = Leave finished pieces out of the test for an occupied cell. A marker such as -1 may be read as a real cell, or in Python as the last route.

rule-split = two pieces can stand together on { $cell } if they came by different routes.
rule-split-by-route = a piece that came by way of { $by } can stand on { $cell } together with a piece that came another way.
rule-lands = a { $roll } from { $from } lands on { $to }.
rule-not-lands = a { $roll } from { $from } does not land on { $to }.
rule-refused = a { $roll } from { $from } is refused.
rule-merged = pieces on { $a } and { $b } block each other.
rule-unguarded = two pieces can stand together on { $cell }.
rule-unguarded-by-route = two pieces can stand together on { $cell } if either came by way of { $by }.
rule-finished-blocks = no move can end on { $cell } once any piece has finished.
place-cell = { $cell }
place-by-route = { $cell } by way of { $by }
rule-scores = a move to { $place } scores { $points }.
rule-not-scores = a move to { $place } does not score { $points }.
rule-no-shortcut = a move that begins on { $cell } stays on the ring.
rule-arrow = the cell after { $from } is { $to }.
rule-not-arrow = the cell after { $from } is not { $to }.
rule-shortcut = a move that begins on { $from } first enters { $to }.
rule-not-shortcut = a move that begins on { $from } does not first enter { $to }.
rule-ids-shifted = { $by }'s shortcut gives 25 an id of its own, and gives 30, 35 and 40 the ids of 25, 30 and 35.
rule-pieces = only { $pieces ->
        [1] one piece ever moves
       *[other] { $pieces } pieces ever move
    }. { -symptom }

habit-blocks-itself = In your program, the moving piece still occupies its old cell when its move is tested.
habit-keeps-score = In your program, a play with no move left keeps its score.
habit-stops-at-finished = In your program, the loop over pieces stops at a piece on goal, as it does at a blocked piece.
habit-sorts-key = In your program, the positions in the cache's key are sorted.
habit-sorts-pieces = Your program tries the pieces in the order of their sorted positions.
habit-last-turn-uncached = Your program does not use its cache on the last turn.
habit-global-total = Your program keeps its total in a global variable.
habit-adds-before-test = Your program adds a move's points before it tests whether the move is blocked.
habit-subtracts-after-call = Your program subtracts the points after the recursive call, but not after a blocked move.
