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
    Four pieces begin on start. Each turn, you choose one that is not on goal, and it walks that turn's roll along the arrows.
    A move that begins on a double ring takes its shortcut. Passing over one does not.
    A move may not end on another piece, except on goal. Such a piece cannot be chosen, and the turn is never skipped.
    A move scores the number on the cell where it ends.
    A move that reaches goal ends there, with or without steps to spare, and scores 0.
    The answer is the highest total after all ten rolls.
twin-cells = The tables name a cell by its place and its points: outer-22 is the cell worth 22 points on the outer ring, and inner-22 is the one inside the ring. Two different cells are worth each of 16, 22, 24, 26, 28 and 30. The three shortcuts meet at inner-25, and share the cells from there on. There is only one cell worth 40, which the shortcuts share with the ring.
learn-contents = Chapters

learn-question-title = The question
learn-question =
    This lesson is about memoization: keeping the answers of a recursive function, so that it never works one out twice. You need only know recursion.
    Take a game of just four rolls, { $rolls }. Each turn you choose a piece, it walks that roll, and you score the number where it stops. It may not stop on another piece, except on goal. A move that reaches goal ends there, even with steps to spare: it scores 0, and that piece moves no more. What is the highest total? Here it is { $answer }.
    Points cannot name a cell, since two cells have 22, and so on. So each cell gets a number of its own, its position, in the small tags: 0 is start and 32 is goal. A piece walks to the next position, but from 23 and 25 to 29, from 31 to 20, and from 20 to 32. A move that begins on 5, 10 or 15 turns to 21, 24 or 26.
    A placement is the four pieces' positions. The game begins with `[0, 0, 0, 0]`.
learn-recurrence-title = The recurrence
learn-recurrence =
    Ask a smaller question: with the pieces here, what is the most that the remaining rolls can score? Call that `best(pieces, turn)`, where `turn` counts the rolls that are used. A placement with a turn is a state.
    A recurrence gives a state's answer from those of the states after it. Its base case needs no other.
learn-base-case = Base case: no roll is left
learn-base-formula = `best(pieces, turn) = 0`
learn-other-cases = Otherwise, the greatest over all legal moves
learn-formula = `best(pieces, turn) = max(points of the move + best(pieces after it, turn + 1))`
learn-recurrence-example =
    After our first roll, one piece is on position 1. For the 2, it can walk on, or any of the three on start can enter. So `best([1, 0, 0, 0], 1)` is `{ $working }`, or { $best }. With the first move's 2 points, that makes { $answer }.
learn-orders-title = Two orders, one placement
learn-orders = Written as it stands, that recursion does the same work over and over. Here are two ways to play the first three rolls.
learn-orders-meet = Both leave the placement `[3, 1, 0, 0]`, with the same roll to come. One has { $one } points and the other { $other }, but that is past: from here, both can add exactly { $best }. That is why `best` returns the remaining score, and does not take the score so far. With it, these would be two different questions.
learn-cache-title = The cache fills
learn-cache =
    So keep a cache: a dictionary from each state to its answer. The value that you look a state up by is its key, here the four positions and then the turn. Before solving a state, look for its key. Finding it is a hit, and the answer is free. Otherwise solve it, and store the answer.
    Step through the search, or jump to its first hit.
learn-step = Step { $step } of { $steps }.
learn-next-hit = To the next hit
learn-miss = `{ $key }` is not in the cache. Try each move with the { $roll }.
learn-store = Every move from `{ $key }` has been tried. Points plus the rest: `{ $working }` is { $best }. Store it.
learn-hit = A hit! `{ $key }` is in the cache, so its { $best } is returned and no move is tried. Other moves led here, and it makes no difference.
learn-column-key = key
learn-column-value = best remaining
learn-column-hits = hits
learn-waiting = being solved
learn-more-keys = Keys that are not shown: { $count }
learn-sort-title = Sorting
learn-sort =
    That cache solved { $before } states, and most of them say the same thing: `[3, 1, 0, 0]` and `[0, 1, 0, 3]` differ only in which piece is which. No rule mentions that, so both have one answer.
    So sort the positions before they go into the key. Up to 24 namings then share one key, and the same search solves { $after } states.
learn-key-title = The key, in your own game
learn-key =
    Python can stop there, with a tuple as its key. In Rust, C++ or Java a number is cheaper: each position fits in a byte, so four pack into one 32-bit integer.
    Choose ten rolls, and step through them. These are your own moves if you have made any in Play, and otherwise the best ones.
learn-key-notes = The packed bytes read backwards. The first sorted position goes into the lowest byte, and a number is written with its highest digits first.
learn-swap = Swap their names
learn-naming = Naming { $number } of { $all }: the first row changes, and the key does not.
learn-by-name = By piece
learn-sorted = Sorted
learn-packed = Packed, with the lowest in bits 7–0
learn-key-is = With the turn, the key is
learn-code-title = The solver
learn-code = That is all of it. `landing` walks the numbered board, and `best` is the recurrence, with a look-up before it and a store after. Beside it is the search of this project's own solver.
learn-code-notes =
    The Rust does the same with two savings. `u32::from_le_bytes` packs the sorted positions. And the last roll, `[roll]`, is tried without the cache, since four table look-ups cost less than one hash.
    A key must hold all that the future depends on. Leave the turn out, and a placement's answer for one turn is used for another, with other rolls to come. Break it so, and Check will find a game that goes wrong.
learn-try = Check this solver
learn-break = Break it: leave the turn out
learn-own-title = What the cache saves
learn-own = Your game, { $rolls }, scores { $score } by any of these searches. Each row adds one idea to the row above, and counts the states whose moves are tried. The chart has the same count for the first roll, the first two, and so on. Each of its grid lines is ten times the one below.
learn-column-search = search
learn-column-tried = states tried
learn-search-plain = Plain recursion
learn-search-cached = A cache, by unsorted positions
learn-search-sorted = Sorted positions: `solver.py`
learn-search-memo = The last turn uncached: `memo.rs`
learn-growth = The states that each search tries, by the number of rolls, on a log scale
learn-growth-axis = rolls
learn-own-notes =
    The last row tries more states than the one above, since it works some out again. It is faster all the same: each of those costs less than a look-up.
    On another problem: make the function return what remains, put in the key all that the future depends on and nothing else, and give states that mean the same one spelling.
