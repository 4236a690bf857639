
## How the edit for a short game was tested, and why a failing program has no short game.

short-edit-tested = How the edit was tested: when your program is edited to play one turn, the answer changes with the first roll and not with the other nine. No edit made your program right on one roll, so the edit itself could add to the error.
short-no-edit-tested = How this was tested: your program plays as many turns as it is given rolls, and the five games of one roll get at least three different answers.
no-short-no-source = No shorter game is shown, because making one needs an edit to the source, and only the program's answers were checked.
no-short-not-about-the-rules = No shorter game was looked for, because the trouble is in how the program runs, reads or prints.
no-short-builds-slowly = No shorter game was looked for, because that takes a dozen builds, and this language builds too slowly.
no-short-no-trusted-edit = No shorter game is shown, because no edit of a 9, 10 or 11 in your source was shown to make it play fewer turns and change nothing else.
no-short-none-failed = No shorter game is shown, because the search, which went up to { $rolls } rolls, found none that fails.
no-short-not-verified = No shorter game is shown, because the one that failed did not fail in the same way when it was checked again.
clue-only-on-short-games = On { $games } short games, your program behaves as if it had this mistake: { $hypothesis } That is not the whole story, because your program is right on { $refuting ->
        [1] a ten-roll game
       *[other] { $refuting } ten-roll games
    } that this mistake would get wrong. Look for a condition that holds only on some turns.
