at-line = line { $line }: { $cause }
input-unreadable = cannot read the input: { $error }
input-no-game = no game in the input: expected rolls such as 1 2 3 4 1 2 3 4 1 2
input-too-long = the line is longer than 64 KiB
input-not-a-roll = `{ $text }` is not a roll: rolls are 1 to 5
input-rounded = `{ $text }` is a number that a spreadsheet rounded, so the game's last rolls are lost: format the cell as text and enter it again
input-count = { $found ->
        [1] 1 roll
       *[other] { $found } rolls
    }, but a game has { $turns }
input-other-length = { $cause } (for games that really have another length, use --turns)
input-row-number = { $cause }. If the first number counts the rows, add a header that names the others roll1 to roll{ $turns }
input-lines-hold = lines { $first } to { $last } hold { $cause }
input-run-together = { $digits } digits run together, but a game has { $turns } rolls
input-must-separate = with --turns any, rolls must be separated
input-not-one-list = the rolls are not one list: separate them with spaces or commas
input-two-lists = more than one list of rolls: put each game on its own line
input-label-or-roll = `{ $number }` could be the label's number or the first roll: put a colon where the label ends
input-game-count = this line says that there are { $said } games, but the input has { $found }
input-empty-after = the cell after roll { $count } is empty, so the row is not a whole game
input-empty-cell = the cell under `{ $column }` is empty
input-in-cell = under `{ $column }`, { $cause }
input-cell-count = the row has { $found } cells, but the header has { $columns }
input-open-quote = a quote is never closed
input-stale-header = this row follows an empty line and a title, so the header further up may not be meant for it: put a header under the title
input-row-per-turn = this table has a row for each turn, but a row must be a whole game: copy only the column `{ $column }`
input-header-count = the header names { $found } roll columns, but a game has { $turns } rolls
input-header-skips = the header has no column for roll { $number }
input-header-repeats = the header names `{ $column }` twice
input-two-headers = either `{ $one }` or `{ $other }` could begin the rolls: name the right ones roll1, roll2 and so on
input-joined = lines { $first } to { $last } were read as one game.
input-skipped = line { $line } may hold a game that was not read.
input-skipped-more = { $count } more lines may also hold games that were not read.
input-skipped-lines = lines { $first } to { $last } may hold a game that was not read.
input-may-count = line { $line } was solved as a game of one roll. If it counts or numbers the games instead, delete it.
input-wrong-answer = line { $line } gives the answer { $posted }, but the best score is { $best }.
input-wrong-answers-more = { $count ->
        [1] one more answer in the input is
       *[other] { $count } more answers in the input are
    } not the best score.
input-try-got = { $warning } To see which mistakes give { $posted }, add --got { $posted }.
io-not-found = there is no such file or folder
io-denied = permission is denied
io-folder = it is a folder
io-full = the disk is full
io-read-only = it is read-only
