## The mistakes that give one wrong score, and the game to run next.

got-right = { $got } is the best score.
got-wrong = The best score is { $expected }, not { $got }.
got-short = This game is shorter than ten rolls, so what follows is about a program that stops after turn { $turns }.
got-suspects = A program prints { $got } here if it has any mistake below. The most common comes first. Your program may have a different bug that gives the same number.
got-no-suspect = None of the common mistakes, on its own, makes a program print { $got } here.
got-either = { $one } Or: { $other }
got-slips = A typo in your board, such as a wrong number or a wrong next cell, can give { $got }. We found { $slips ->
        [1] one such typo, which is rare.
       *[other] { $slips } such typos, and each is rare.
    }
got-next = run your program on { $rolls }. The right answer is { $expected }.
    .title = Try next:
got-next-unedited = undo any test edit, and run your program on { $rolls }. The right answer is { $expected }.
    .title = Try next:
got-other-answer = If it prints another number, run a full check, which tries many games.
got-check = run a full check of your program, which tries many games to find the cause.
    .title = Next:
column-prints = if it prints
column-suspect = it may have

## For `yut explain --got`.

got-too-long = --got takes a game of at most ten rolls
got-two-lists = more than one list of rolls: give one game. For a short game from `yut check`, give only the rolls that are played
got-may-be-padded = all ten rolls were played. If this is the input line of a short game from `yut check`, add --turns and the number of rolls that the game really has.
