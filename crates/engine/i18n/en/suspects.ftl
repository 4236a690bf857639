got-right = { $got } is the best score.
got-wrong = The best score is { $expected }, not { $got }.
got-suspects = These named mistakes give { $got }, likeliest first. One answer is no proof.
got-no-suspect = No named mistake gives { $got } by itself.
got-slips = { $slips ->
        [1] One rarer typo in the board gives
       *[other] { $slips } rarer typos in the board give
    } { $got } on this game.
got-next = run your program on { $rolls }. The right answer is { $expected }.
    .title = Try next:
column-prints = if it prints
column-suspect = suspect
