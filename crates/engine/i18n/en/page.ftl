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
broken-play = The moves in this link are broken: `play=` needs up to ten piece numbers, each from 1 to 4. The best play is shown instead.
illegal-link = Turn { $turn } in this link breaks a rule, so only the moves before it are shown: { $why }.

rolls = Rolls
sample = Sample { $number }
random = Random
huge-rolls = The text has over 100,000 characters, which is too long for this page
still-showing = The page still shows the game { $rolls }.
more-errors = Other lines that could not be read: { $count }.
more-warnings = Other lines with a warning: { $count }.
scores-checked = Games with a score in your text: { $scored } of { $all }. { $wrong ->
    [0] { $scored ->
        [one] That score is right.
       *[other] Those scores are right.
        }
    [one] One score is wrong.
   *[other] { $wrong } scores are wrong.
    }
no-scores = No score was found beside these games, so none was checked.
wrong-score = Line { $line } gives { $posted } for { $rolls }, but the best score of that game is { $best }.
more-wrong-scores = The list of games marks the other wrong scores.
many-games = { $all ->
    [one] One game:
   *[other] { $all } games:
    }
choose-game = Choose a game
listed-game = Line { $line }: { $rolls }
listed-wrong-game = Line { $line }: { $rolls } ✗ { $posted } should be { $best }
board-state = The board. Pieces 1 to 4 are on { $cells }.
whose-play = Which moves to show
best-play = Best play
own-play = Play it yourself
best-score = Best score
column-move = move
stays = stays on { $cell }
to-turn = Go to turn { $turn }
before-first-turn = All four pieces are on the start cell.
cell-described = { $side ->
    [start] the start cell
    [goal] the goal
    [inner] the { $points } inside the ring
   *[outer] the { $points } on the outer ring
    }
turn-played = Turn { $turn }: the roll is { $roll }. Piece { $piece } moves to { $to }. The total is now { $total }.
turn-skipped = Turn { $turn } is skipped: the roll is { $roll }, but piece { $piece } stays on { $to }. The total is { $total }.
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
which-piece = Turn { $turn }: which piece moves { $roll ->
    [one] 1 cell
   *[other] { $roll } cells
    }?
game-over = The game is over
own-score = Your score
own-reachable = You have { $total } points. Your final score can still be as high as { $reachable }.
own-perfect = You scored { $total }, the best possible score.
own-finished = You scored { $total }. The best possible score is { $best }.
choice-blocked = blocked by piece { $by }
choice-finished = already on the goal
choice-reaches = can reach { $total }
hint = Hint
hint-is = Move piece { $piece }. After that move, you can still reach a final score of { $total }.
undo = Undo
restart = Start again
shelf = Shelf ({ $count })
shelf-help = When something replaces your moves or your text in the Rolls box, this shelf keeps a copy. It holds your latest { $size } texts and your latest { $size } sets of moves.
shelf-play = Your moves up to turn { $turn }, for { $total } points
shelf-moves =
    Rolls:  { $rolls }
    Pieces: { $pieces }
shelf-games = { $count ->
    [one] Your text, with one game
   *[other] Your text, with { $count } games
    }
shelf-unread = Your text, in which no game was found
shelf-bring-back = Bring back
shelf-clear = Clear the shelf
shelf-clear-question = Delete everything on the shelf? It cannot be brought back.
work-not-saved = This browser refuses to save your rolls and moves, so they may be lost when you leave the page.
wrong-score-title = Does your program print a different score?
my-program-says = My program prints
why = Why?
not-a-score = Type the whole number that your program printed, such as 173.
game-not-in-box = The board shows the game { $rolls }, which is not in the Rolls box. Correct the rolls or choose a game there, and ask again.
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
    A placement is the list of the four pieces' positions. The game begins with the placement `[0, 0, 0, 0]`. The first roll is 1. If we choose piece 1, it walks to #1, and the placement becomes `[1, 0, 0, 0]`.
learn-recurrence-title = The recurrence
learn-recurrence =
    To use recursion, we ask a question that makes sense in the middle of a game too: from here, how many more points can we score at most?
    Call the answer `best(pieces, turn)`. `pieces` is the placement, and `turn` is the number of rolls that have been used. Together, a placement and a turn are called a state. The answer to the whole game is `best([0, 0, 0, 0], 0)`.
    If no roll is left, no more points can be scored. That is the base case, where the recursion stops. Otherwise we try each legal move, and add its points to the most that the later turns can score. The greatest of those sums is the answer. A formula like this, which defines a function by calls to the same function, is called a recurrence.
learn-base-case = If no roll is left
learn-base-formula = `best(pieces, turn) = 0`
learn-other-cases = Otherwise, take the greatest sum over all legal moves
learn-formula = `best(pieces, turn) = max(points of the move + best(placement after the move, turn + 1))`
learn-recurrence-example = For example, suppose that we moved piece 1 to #1 on the first turn. The next roll is 2, and there are four legal moves:
learn-recurrence-moves =
    Piece 1 walks on to #3, and scores 6 points. The last two rolls can then add at most { $onward } points.
    Piece 2, 3 or 4 walks from the start to #2, and scores 4 points. The last two rolls can then add at most { $enter } points.
learn-recurrence-result = So `best([1, 0, 0, 0], 1)` is `{ $working }` = { $best }. The first move scored 2 points, so the total is { $answer }.
learn-orders-title = Different moves, one state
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
learn-next-hit = Next cache hit
learn-miss = The key `{ $key }` is not in the cache. So we try each piece with the next roll, which is { $roll }.
learn-store = Every move from `{ $key }` has been tried. Each sum in `{ $working }` is a move's points plus the best score after it. We store the greatest, { $best }.
learn-hit = A cache hit! The key `{ $key }` is in the cache, because other moves led to the same state earlier. We return the stored answer, { $best }, and try no move.
learn-sorted-hit = A cache hit! The placement `{ $now }` is new, but it sorts to the same key as the earlier `{ $earlier }`. We return the answer stored for that key, { $best }.
learn-totals = Keys stored: { $keys }. Cache hits: { $hits }.
learn-column-key = Key
learn-column-value = Answer
learn-column-hits = Cache hits
learn-waiting = solving…
learn-more-keys = Other keys: { $count }
learn-sort-title = Sorting
learn-sort =
    When the search ends, the cache holds { $before } keys, and many of their placements are alike. The placements `[3, 1, 0, 0]` and `[0, 1, 0, 3]` both have one piece on #3, one on #1 and two on the start. They differ only in which piece stands where. The rules treat all four pieces the same, so on the same turn these placements have the same answer.
    We can give both placements the same key, by sorting the positions: both become `(0, 0, 1, 3)`. Four pieces can be arranged on four different cells in 4 × 3 × 2 × 1 = 24 ways, so one sorted key can stand for as many as 24 placements.
    With sorted keys, the same search stores only { $after } keys. Step through it again, and compare.
learn-key-title = The key, in your own game
learn-key =
    In Python, the sorted tuple is a good enough key. In Rust, C++ or Java, one integer makes a small key that is easy to hash and to compare. A position is at most 32, so it fits in a byte, which has 8 bits. Four positions side by side fit in one 32-bit integer. This is called packing.
    Choose a game of ten rolls, and step through it to watch the key change. The steps follow the best play. If you have made moves in the Play tab, you can follow those instead.
learn-key-notes =
    The key is written in hexadecimal, where every two digits after the `0x` are one byte.
    The packed integer shows the sorted positions in reverse order. The first sorted position goes into the lowest byte, and a number is written with its lowest digits on the right.
learn-swap = Swap pieces
learn-own-moves = Your moves
learn-numbering = { $all ->
    [one] All four pieces are on one cell, so a swap changes nothing.
   *[other] There are { $all } ways to put the pieces on these cells. All have one key. This is way { $number }.
    }
learn-by-piece = The position of each piece
learn-sorted = The positions, sorted
learn-packed = Packed into 32 bits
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
learn-rust = The rest of this chapter is for readers who know Rust, and you can skip it. `memo.rs` is the same search, from this project's own solver. It differs from the Python in two ways:
learn-rust-changes =
    `u32::from_le_bytes` packs the sorted positions into one integer, as in chapter 6.
    When only one roll is left, in the case `[roll]`, the search does not use the cache. It only has to see where each of the four pieces would stop, and that is quicker than finding a key in the cache.
learn-code-notes =
    A key must hold everything that the answer depends on. Suppose that we leave the turn out. The same placement can come up on two different turns, with different rolls still to come. The cache would then return one turn's answer for the other turn.
    The buttons below open the solver in the Check tab, which tests it. The second button first removes the turn from the key, so that you can see a game on which the answer goes wrong.
learn-try = Check this solver
learn-break = Check it with no turn in the key
learn-own-title = What the cache saves
learn-own-choose = Choose a game of ten rolls, and compare four ways to solve it.
learn-own = For the rolls { $rolls }, all four searches find the same answer: { $score } points. Each row of the table adds one idea to the row above it. The columns count three things:
learn-own-counts =
    Expansions: how many times the search tried the moves from a state. A state that is solved twice counts twice.
    States: how many keys are in the cache at the end. This measures the memory. In the last two rows, states that sort to the same key count as one.
    Cache hits: how many times the search found its answer in the cache.
learn-own-time = A search spends its time on two things: expansions, and looking up keys in the cache. The second and third rows save time by making fewer expansions. The last row saves { $lookups } look-ups instead, because it does not use the cache on the last turn.
learn-column-search = Search
learn-column-expansions = Expansions
learn-column-states = States
learn-search-plain = Plain recursion
learn-search-cached = With a cache
learn-search-sorted = With sorted keys: `solver.py`
learn-search-memo = No cache on the last turn: `memo.rs`
learn-own-more = In return, the last row solves some states of the last turn more than once, which adds { $extra } expansions. An expansion on the last turn only checks where four pieces would stop, so it takes less time than a look-up.
learn-own-same = In this game no state of the last turn comes up twice, so the last two rows have the same number of expansions.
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
