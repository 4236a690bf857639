## The failing game of a few rolls

short-wrong = your program fails on a game of only { $turns ->
        [1] one roll
       *[other] { $turns } rolls
    }. To see that for yourself:
    .title = Short game:
short-crashes = your program crashes on a game of only { $turns ->
        [1] one roll
       *[other] { $turns } rolls
    }. To see that for yourself:
    .title = Short game:
label-edit = Test edit
label-input = Input
short-edit = line { $line }: change `{ $from }` to `{ $to }`
short-answer = { $got }
short-crash = a crash
short-padding = The edited program plays only { $turns ->
        [1] the first roll
       *[other] the first { $turns } rolls
    } ({ $rolls }). The rest of the input is padding, in case it still reads ten numbers.
short-undo = The edit is a test, not the fix: undo it before you check again or submit.
short-right-play = the moves that give the right answer.
    .title = Best play:
short-needed = Every legal play that scores more than { $got } goes from { $from } to { $to } on turn { $turn }. See whether your program ever makes that move.
short-found = A short game fails too: { $input } gives { $yours }, not { $expected }.
short-found-by-edit = A short game fails too. For this test only, edit { $edits }. Then { $input } gives { $yours }, not { $expected }.

## How the edit was tested, for a program that is wrong even on one roll

short-edit-tested = How the edit was tested: edited to play one turn, your program gives an answer that depends on the first roll alone. We found no edit that made it right on one roll, so the edit itself could add to the error.
short-no-edit-tested = How this was tested: your program plays as many turns as it is given rolls, and the five games of one roll get at least three different answers.

## Why a failing program has no short game

no-short-no-source = We have only your program's answers and not its source, so we cannot make it play a shorter game.
no-short-not-about-the-rules = We did not look for a shorter game, because the trouble is in how your program runs, reads or prints.
no-short-builds-slowly = We did not look for a shorter game. That takes a dozen builds, and this language builds too slowly.
no-short-no-trusted-edit = We found no safe way to make your program play fewer turns, so the failing game has ten rolls.
no-short-none-failed = We looked for a failing game of up to { $rolls } rolls and found none, so the failing game has ten rolls.
no-short-not-verified = A shorter game failed once, but not in the same way when we ran it again, so we do not show it.
