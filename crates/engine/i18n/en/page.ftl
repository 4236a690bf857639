page-title = Dice yut
page-subtitle = Baekjoon 17825
sections = Sections
tab-play = Play
tab-learn = Learn
tab-check = Check
other-language = 한국어
theme-light = Light
theme-dark = Dark
footer = Everything runs in your browser, and nothing is sent anywhere.
licences = Licences
loading = Loading…
load-failed = Part of the page could not be loaded. Check your connection, and that your browser is up to date.
retry = Try again
broken-link = This link is broken: it needs ten rolls of 1 to 5, as in `#rolls=5123455324`. Another game is shown instead.
broken-play = The play in this link is broken: it needs up to ten pieces of 1 to 4. The best play is shown instead.
illegal-link = The play in this link stops before turn { $turn }: { $why }.

rolls = Rolls
sample = Sample { $number }
random = Random
huge-rolls = That is over 100,000 characters, too much to read here
still-showing = Still showing { $rolls }.
wrong-claim = Your text gives { $claimed } for { $rolls }, but the best score of that game is { $best }.
more-wrong-claims = Further lines whose score is not the best score: { $count }.
many-games = { $all ->
    [one] One game:
   *[other] { $all } games:
    }
first-games = The first { $shown } of { $all } games:
board-state = The board. Pieces 1 to 4 are on { $cells }.
whose-play = Whose play
best-play = Best play
own-play = Play it yourself
best-score = Best score
column-move = move
stays = stays on { $cell }
to-turn = Go to turn { $turn }
before-first-turn = All four pieces wait on start.
turn-played = Turn { $turn }: piece { $piece } takes the { $roll } to { $to }. Total { $total }.
turn-skipped = Turn { $turn } is skipped: piece { $piece } is chosen and stays on { $to }, so the { $roll } is lost. Total { $total }.
step-first = To the start
step-last = To the end
step-back = Back
step-next = Next
step-play = Play
step-pause = Pause
save-svg = Save SVG
save-png = Save PNG
copy = Copy
copy-link = Copy link
copy-report = Copy as Markdown
copied = Copied
which-piece = Turn { $turn }: which piece takes the { $roll }?
game-over = The game is over
own-score = Your score
own-reachable = You have { $total }, and can still reach { $reachable }.
own-perfect = { $total }: the best possible.
own-finished = You scored { $total }. The best is { $best }.
choice-blocked = blocked by piece { $by }
choice-finished = on goal
choice-loses = loses { $points }
choice-best = ★ best
hint = Hint
hint-is = Piece { $piece } loses nothing.
undo = Undo
restart = Start again
shelf = Shelf ({ $count })
shelf-help = When your moves or the text in the Rolls box are replaced, they are put on this shelf. It keeps the latest { $size }.
shelf-play = Your moves up to turn { $turn }, for { $total } points
shelf-moves =
    Rolls:  { $rolls }
    Pieces: { $pieces }
shelf-games = { $count ->
    [one] Your text, with one game
   *[other] Your text, with { $count } games
    }
shelf-unread = Your text, unfinished or with a mistake
shelf-bring-back = Bring back
shelf-clear = Clear the shelf
shelf-clear-question = Delete everything on the shelf? It cannot be brought back.
work-not-saved = This browser refuses to save your rolls and moves, so they may be lost when you leave the page.
wrong-score-title = Got another score?
my-program-says = My program says
why = Why?
not-a-score = Type the whole number that your program printed, such as 173.
mend-rolls = The Rolls box above does not hold a game. Mend the rolls there, and ask again.
rules-title = The rules
rules =
    Four pieces begin on the start cell. On each turn you choose a piece that has not reached the goal. It walks along the arrows, as many cells as that turn's roll.
    A piece that begins its move on a cell with a double ring takes that cell's shortcut. A piece that only passes over the cell does not.
    You may not choose a piece that would stop on another piece, unless it stops on the goal. You may not skip a turn.
    A move scores the number on the cell where it ends.
    A move that reaches the goal ends there, with or without steps to spare, and scores 0.
    The answer is the highest total after all ten rolls.
twin-cells = The tables name a cell by its place and its points: outer-22 is the cell worth 22 points on the outer ring, and inner-22 is the one inside the ring. Two different cells are worth each of 16, 22, 24, 26, 28 and 30. The three shortcuts meet at inner-25, and share the cells from there on. There is only one cell worth 40, which the shortcuts share with the ring.
learn-contents = Chapters

learn-question-title = The question
learn-question =
    This lesson is about memoization: saving the answers of a recursive function, so that the function never works out the same answer twice. You need to know recursion, and nothing else.
    Our example is a board game. Four pieces wait on the start cell, and arrows lead from there to the goal cell. Each turn has one roll of a die, which is a number from 1 to 5. You are told all the rolls in advance.
learn-rules =
    On each turn you choose one piece. It walks along the arrows, as many cells as that turn's roll.
    You score the points that are written inside the cell where the piece stops.
    Three cells are drawn as double rings. A piece that begins its move on one of them takes the shortcut towards the centre. A piece that only passes over a double ring does not.
    You may not choose a piece that would stop on another piece, unless it stops on the goal.
    A piece that reaches the goal stops there, even with steps to spare. That move scores 0, and the piece cannot be chosen again.
learn-example = What is the highest total that you can score? A full game has ten turns. We begin with a short game of four turns, whose rolls are { $rolls }. Its answer is { $answer } points.
learn-positions =
    A program needs a name for each cell. We cannot name a cell by its points, because some cells have the same points: two cells are worth 22 points, for example. So we number the cells, and call a cell's number its position. The small tags on the board show the positions.
    We write a position with a #, to tell it from points. The start is #0, the goal is #32, and cell #5 is worth 10 points. Code leaves the # out.
    A placement is the list of the four pieces' positions. The game begins with the placement `[0, 0, 0, 0]`. If piece 1 takes the first roll, it walks to #1, and the placement becomes `[1, 0, 0, 0]`.
learn-recurrence-title = The recurrence
learn-recurrence =
    To use recursion, we ask a question that makes sense in the middle of a game too: from here, how many more points can we score at most?
    Call the answer `best(pieces, turn)`. `pieces` is the placement, and `turn` is the number of rolls that have been used. Together, a placement and a turn are called a state. The answer to the whole game is `best([0, 0, 0, 0], 0)`.
    If no roll is left, no more points can be scored. That is the base case, where the recursion stops. Otherwise we try each legal move, and add its points to the most that the later turns can score. The greatest of those sums is the answer. A formula like this, which defines a function by calls to the same function, is called a recurrence.
learn-base-case = If no roll is left
learn-base-formula = `best(pieces, turn) = 0`
learn-other-cases = Otherwise, take the greatest sum over all legal moves
learn-formula = `best(pieces, turn) = max(points of the move + best(placement after the move, turn + 1))`
learn-recurrence-example = For example, suppose that piece 1 has taken the first roll and stands on #1. The next roll is 2, and there are four legal moves:
learn-recurrence-moves =
    Piece 1 walks on to #3, and scores 6 points. The last two rolls can then add at most { $onward } points.
    Piece 2, 3 or 4 walks from the start to #2, and scores 4 points. The last two rolls can then add at most { $enter } points.
learn-recurrence-result = So `best([1, 0, 0, 0], 1)` is `{ $working }` = { $best }. The first move scored 2 points, so the total is { $answer }.
learn-orders-title = Two orders, one placement
learn-orders = That recursion gives the right answer, but it repeats its work, because different moves can lead to the same state. Here are two ways to play the first three rolls.
learn-orders-meet =
    Both ways leave piece 1 on #3 and piece 2 on #1, with only the last roll to come. One way has scored { $one } points and the other { $other }, but the points so far do not change which moves are possible next. After either way, the last roll can add at most { $best } points.
    So both ways make the very same call, `best([3, 1, 0, 0], 3)`, and we could reuse its answer.
    This is why `best` returns only the points that are still to come. If it took the score so far as a third argument, one call would pass { $one } and the other { $other }. The calls would differ, and neither could reuse the other's answer.
learn-cache-title = The cache fills
learn-cache =
    To reuse answers, we keep them in a dictionary, called the cache. Each answer is stored under a key that describes its state. Our key is the placement and then the turn, as in `((3, 1, 0, 0), 3)`.
    Before `best` tries any move, it looks for its key in the cache. If the key is there, `best` returns the stored answer at once. That is called a cache hit. If the key is not there, `best` tries the moves, and stores the answer.
    Step through the search of our four-turn game, or jump to the first cache hit.
learn-step = Step { $step } of { $steps }.
learn-next-hit = To the next hit
learn-miss = The key `{ $key }` is not in the cache. So we try each piece with the next roll, which is { $roll }.
learn-store = Every move from `{ $key }` has been tried. We add each move's points to the most that the later turns can score, and take the greatest sum: `{ $working }` is { $best }. We store { $best } under this key.
learn-hit = A cache hit! The key `{ $key }` is in the cache, because other moves led to the same state earlier. We return the stored answer, { $best }, and try no move.
learn-totals = States stored: { $states }. Cache hits: { $hits }.
learn-column-key = Key
learn-column-value = Answer
learn-column-hits = Cache hits
learn-waiting = being solved
learn-more-keys = Other keys: { $count }
learn-sort-title = Sorting
learn-sort =
    When the search ends, the cache holds { $before } states, and many of them are alike. The placements `[3, 1, 0, 0]` and `[0, 1, 0, 3]` both have one piece on #3, one on #1 and two on the start. They differ only in which piece stands where. The rules treat all four pieces the same, so on the same turn these placements have the same answer.
    We can give both placements the same key, by sorting the positions: both become `(0, 0, 1, 3)`. Four pieces can be arranged on four different cells in 4 × 3 × 2 × 1 = 24 ways, so one sorted key can stand for as many as 24 placements.
    With sorted keys, the same search stores only { $after } states. Step through it again, and compare.
learn-key-title = The key, in your own game
learn-key =
    In Python, the sorted tuple is a good enough key. In Rust, C++ or Java, one integer makes a small key that is easy to hash and to compare. A position is at most 32, so it fits in a byte, which has 8 bits. Four positions side by side fit in one 32-bit integer. This is called packing.
    Choose a game of ten rolls, and step through it to watch the key change. If you have made moves in the Play tab, the board shows those moves. Otherwise it shows the best moves.
learn-key-notes =
    The key is written in hexadecimal, where every two digits after the `0x` are one byte.
    The packed integer shows the sorted positions in reverse order. The first sorted position goes into the lowest byte, and a number is written with its lowest digits on the right.
learn-swap = Swap the pieces
learn-numbering = Arrangement { $number } of { $all }. The pieces trade places, and the key stays the same.
learn-by-piece = The position of each piece
learn-sorted = The positions, sorted
learn-packed = The sorted positions, packed into 32 bits
learn-bits = bits { $high }–{ $low }
learn-key-is = With the turn, the key is
learn-code-title = The solver
learn-code = Here is the whole solver in Python, `solver.py`. Its function `best` looks in the cache, works out the recurrence if the key is not there, and stores the answer. The other names describe the board and the rules:
learn-code-names =
    `POINTS` has the points of each position. `POINTS[5]` is 10, because cell #5 is worth 10 points.
    `SHORTCUT` has the first step of a move that begins on a double ring. `5: 21` means that a piece that begins on #5 steps to #21.
    `JOIN` has the steps that do not simply add 1 to the position, such as a step where two paths join. `23: 29` means that the step after #23 is #29. `32: 32` keeps a piece on the goal.
    `landing` uses `SHORTCUT` and `JOIN` to find the position where a move stops.
    `is_free` says whether a piece may stop there: the cell is the goal, or no piece stands on it.
learn-rust = `memo.rs` is the same search in Rust, from this project's own solver. You can skip it if you do not read Rust. It differs from the Python in two ways:
learn-rust-changes =
    `u32::from_le_bytes` packs the sorted positions into one integer, as in chapter 6.
    When only one roll is left, in the case `[roll]`, the search does not use the cache. It only has to see where each of the four pieces would stop, and that is quicker than finding a key in the cache.
learn-code-notes =
    A key must hold everything that the answer depends on. Suppose that we leave the turn out. The same placement can come up on two different turns, with different rolls still to come. The cache would then return one turn's answer for the other turn.
    The buttons below open the solver in the Check tab, which tests it. The second button takes the turn out of the key before the test, so that you can see a game with a wrong answer.
learn-try = Check this solver
learn-break = Break it: leave the turn out
learn-own-title = What the cache saves
learn-own-choose = Choose a game of ten rolls, and compare four ways to solve it.
learn-own = For the rolls { $rolls }, all four searches find the same answer: { $score } points. Each row of the table adds one idea to the row above it. The columns count three things:
learn-own-counts =
    Expansions: how many times the search tried the moves from a state. This measures the work. A state that is solved twice counts twice.
    States: how many different states are in the cache at the end. This measures the memory.
    Cache hits: how many times the search found its answer in the cache.
learn-column-search = Search
learn-column-expansions = Expansions
learn-column-states = States
learn-search-plain = Plain recursion
learn-search-cached = With a cache
learn-search-sorted = With sorted keys: `solver.py`
learn-search-memo = No cache on the last turn: `memo.rs`
learn-own-more = The last row has more expansions than the row above it, by { $extra }. The last row's search does not store the states with one roll left, so it solves some of them more than once. That still saves time, because solving such a state is quicker than finding it in the cache.
learn-own-same = In this game the last two rows have the same number of expansions. The last row's search does not store the states with one roll left, but here none of those states comes up twice.
learn-own-chart = The chart shows each search's expansions as the game gets longer: for the first roll alone, for the first two rolls, and so on. Each grid line stands for ten times as many expansions as the line below it.
learn-growth = The expansions of each search, by the number of rolls, on a log scale
learn-growth-axis = Number of rolls
learn-stats = This project also has a program for the terminal, called `yut`. It runs two of these searches, and can print their counts:
learn-stats-counts =
    For the last row, the command `yut solve --stats --solver memo { $rolls }` prints { $states } states and { $hits } cache hits.
    For the first row, the command `yut solve --stats --solver dfs { $rolls }` prints { $nodes } nodes. A node is one call of `best`. There are more nodes than expansions, because a call with no roll left tries no move.
learn-summary = To use memoization on another problem:
learn-summary-steps =
    Make the function return only what can be gained from here on, and not the total so far.
    Put everything that the answer depends on into the key, and nothing else.
    If two states always have the same answer, give them the same key, as sorting does here.
