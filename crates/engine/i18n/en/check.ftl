pass-meaning = That rules out each named mistake, alone or in pairs, and every single slip in the board that can change an answer. It is not a proof: a rarer mistake could pass.
pass = right on all { $games } games ({ $suite } from the suite, { $random } random).
    .title = Pass:
pass-with-warnings = all { $games } games ({ $suite } from the suite, { $random } random) were answered rightly, but a judge may still refuse the program.
    .title = Right, with warnings:
first-failure = First failure: { $rolls } gives { $got }, not { $expected }. Running on to find why.
wrong-answer = on { $wrong } of { $games } games. The easiest to trace:
    .title = Wrong answer:
label-rolls = Rolls
label-answer = Right
label-yours = Yours
label-match = Match
label-given = Given
stop-time-limit = still running after { $seconds } s, also when run alone.
    .title = Time limit on game { $game }:
stop-output-limit = it printed more than 1 MiB.
    .title = Output limit on game { $game }:
stop-crash = { $status }.
    .title = Crash on game { $game }:
stop-silent = it printed nothing.
    .title = No answer on game { $game }:
stop-not-a-score = its output ends in `{ $token }`, which is not a score.
    .title = No answer on game { $game }:
stop-stderr = From its stderr:
stop-count = It gave no answer on { $stopped } of the { $games } games that were run.
diagnosis = ({ $titles })
    .title = Diagnosis: { $ids }
no-diagnosis = none. No mistake that can be named was confirmed to give all these answers.
    .title = Diagnosis:
claim-open = The answers fit more than one explanation, and do not show which it is.
match = This gives exactly your answers on all { $games } games that were answered, { $extra } of them chosen afterwards to test it.
ties-also = { $count ->
        [1] One far less likely explanation fits
       *[other] { $count } far less likely explanations fit
    } as well.
ties-each = Each of these fits; { $why }:
tie-twins = no ten-roll game tells them apart
tie-untold = the games run did not tell them apart
ties-more = and { $count } more
stopped-early = The check stopped early, so a further mistake may have gone unseen.
clues = Clues:
meaning-too-high = A score that is too high comes from a play that the rules forbid, or from points counted that were not earned. Look at the tests for a blocked or finished piece, and at what the recursion puts back.
meaning-too-low = A score that is too low means that a legal play is missed or undercounted. Look for a test that refuses too much, pruning or a visited set that drops a play, or a loop that ends early.
clue-too-high = { $wrong ->
        [1] The wrong answer is
       *[other] All { $wrong } wrong answers are
    } too high. { meaning-too-high }
clue-too-low = { $wrong ->
        [1] The wrong answer is
       *[other] All { $wrong } wrong answers are
    } too low. { meaning-too-low }
clue-high-and-low = Of the wrong answers, { $high } are too high and { $low } too low. So it both allows what it should not and misses what it should find, as when pieces go to the wrong cells or share state that should be their own.
clue-same-answer = It gives one answer, { $got }, to every game. Check that it reads the rolls from standard input, and prints the result of its search.
clue-same-error = Every answer is off by exactly { $error }. Look at the score that the search begins with, and at what is added when it is printed.
clue-impossible = It answered { $got }, and no game scores more than { $highest }. Look for a read past the end of an array, or a total that is not restored after the recursion.
clue-unconfirmed = Unconfirmed: this gives all your answers, but too few new games bore it out, so it may be chance. { $hypothesis }
clue-partial = Partial fit, not a diagnosis: this gives { $explained } of your { $wrong } wrong answers, and goes against { $contradicted } right ones. { $hypothesis }
clue-in-common = In { $failing } of { $all_failing } failing games, { $feature }. That holds in { $right } of { $all_right } games that it gets right.
feature-move = the best play needs a { $roll } from { $from }
feature-visit = the best play needs a move that ends on { $cell }
feature-blocking = the score would be higher if two pieces could share { $cell }
clue-right-number = The number itself, { $expected }, was right. A judge wants that whole number and nothing else: no prompt, unit, decimal point or debug output.
clue-right-then-failed = The number itself, { $expected }, was right: the program printed it, and then failed. It must end by itself with exit status 0, as after `return 0`.
clue-fault = At `{ $place }`, on that game: `{ $cause }`
clue-compiler-warning = The compiler warns of `{ $place }`, which may be the cause: `{ $cause }`
clue-reads-file = The program reads `{ $name }`, not standard input. A judge has no such file.
clue-misses-file = The program cannot open a file. A judge gives the rolls on standard input.
clue-writes-file = The program writes its answer to `{ $name }`, where a judge will not look.
clue-missing-dll = Status 0xc0000135 means that Windows cannot find a DLL that the program needs, so none of your code ran. Put MinGW's `bin` folder on PATH, link with `-static`, or check the source file itself.
clue-stack-overflow = Status 0xc00000fd is a stack overflow: a recursion that never ends, or local arrays too large for the stack.
warning-extra-output = the program prints something before its answer. Only the last token was checked, but a judge would reject the rest.
warning-slow = the slowest game took { $seconds } s, and the judge allows { $allowed } s in { $language }.
warning-memory = the program used { $megabytes } MB, and the judge allows { $allowed } MB in { $language }.
warning-visual-studio = `{ $name }` is Visual Studio's, and the judge's compiler lacks it. Use the standard one, or remove it, before you submit.
warning-pause = `system("pause")` works only on Windows, and a judge may refuse it. Remove it before you submit.
warning-input-file = a judge has no `{ $name }`. Read standard input when you submit.
warning-output-file = a judge does not read `{ $name }`. Print to standard output when you submit.
warning-local-module = the program imports a module that is not part of Python, and a judge will not have it.
does-not-compile = { $name } does not compile:
column-file = file
column-verdict = verdict
column-cause = cause
column-failing = failing game
column-slowest = slowest
seconds = { $seconds } s
verdict-pass = pass
verdict-warned = right, with warnings
verdict-wrong-answer = wrong-answer
verdict-time-limit = time-limit
verdict-output-limit = output-limit
verdict-crash = crash
verdict-no-answer = no-answer
verdict-compile-error = compile-error
verdict-error = not checked
group-total = { $passed } of { $all } answered every game rightly.
unfinished = the check was stopped after { $games } games, of which none had failed.
    .title = No verdict:
with-hint = { $text } { $hint }
hint-all = `--all` runs every game.
hint-file = To check it as it is, add `{ $flag }`.
hint-input-file = To check it as it is, name that file with `--input-file`; the path must be relative.
clue-reads-count = The program reads a count of games first: with a 1 in front of the rolls, it prints the right number. This judge gives the ten rolls alone, and wants the score alone.
clue-unsteady = Two runs of { $rolls } differed: { $one }, then { $other }. Look for a variable or array that is never initialised, a read past an array's end, or anything that depends on chance or time.
no-answer = no answer
warning-number-format = the program printed `{ $token }`. A judge compares characters, so print the number with no sign or zeros in front.
warning-unsteady = the program printed nothing for { $rolls }, and answered it when run again. A judge runs each game once.
warning-class-name = the judge compiles `Main.java` and runs `Main`, but this class is `{ $name }`. Name it `Main`, and remove any `package` line, before you submit.
warning-standard = { $why } It was checked with `{ $flags }` instead. { $advice }
standard-refuses = { $standard }, the usual choice on the judge, refuses line { $line }: `{ $cause }`.
standard-refuses-somewhere = { $standard }, the usual choice on the judge, refuses this source.
standard-rename = With `using namespace std`, a name of yours clashes with one in the standard library: rename yours.
standard-mend = Mend that before you submit.
group-not-checked = Not checked:
wrong-unedited = wrong on { $wrong } of { $games } ten-roll games. The easiest to trace:
    .title = With no edit:
short-wrong = it fails on a game of only { $turns ->
        [1] one roll
       *[other] { $turns } rolls
    }. To see that for yourself:
    .title = Wrong answer:
short-crashes = it crashes on a game of only { $turns ->
        [1] one roll
       *[other] { $turns } rolls
    }. To see that for yourself:
    .title = Crash:
label-edit = Edit
label-input = Input
short-edit = line { $line }: change `{ $from }` to `{ $to }`
short-no-edit = none is needed, since it counts its rolls
short-input = { $input } (rolls played: { $rolls })
short-answer = { $got }
short-crash = a crash
short-right-play = the best play of that game.
    .title = Right:
short-needed = Every legal play that scores more than { $got } goes from { $from } to { $to } on turn { $turn }. See whether yours does.
short-illegal = No legal play scores { $got }. { $count ->
        [1] This one does
       *[other] These do
    }, with one wrong move, so yours may play like it:
short-move = { $from } → { $to }
short-illegal-play = { $moves }. Turn { $turn } is { $remark }.
short-found = A short game fails too. Edit: { $edits }. Then { $input } gives { $yours }, not { $expected }.
suspect = Likely cause so far, not yet confirmed: { $hypothesis }
asking-again = This answer alone fits no explanation. Run this game once more, and type what it prints.
match-short = This gives exactly your answers on { $games } short games. It is the first mistake found, and may not be the only one: mend it, and check again.
either = { $one } or { $other }
interrupted = The check was stopped, so this is only what was known by then.
warning-of = { $text }
    .title = Warning:
column-right = right
column-yours = yours
label-also = Also
could-hide = No game can show { $name } until this is mended, so check again afterwards. It is the commonest mistake: { $wrong }
progress-using = Running it with { $tool }.
progress-retrying = A game ran out of time. Running it again, alone.
