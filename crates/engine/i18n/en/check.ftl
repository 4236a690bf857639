## The report of a check. A message's `.title` is printed in bold, just before the message.

## Verdicts

pass = your program is right on all { $games } games ({ $suite } prepared, { $random } random).
    .title = Pass:
pass-with-warnings = your program is right on all { $games } games ({ $suite } prepared, { $random } random), but a judge may still refuse it.
    .title = Right, with warnings:
pass-meaning = These games catch every known mistake, alone or in pairs, and any one typo in the board that can change an answer. A pass is not a proof: a rarer mistake could pass them.
pass-on-pypy = Your program ran on PyPy, so submit it as PyPy3. It was not timed on CPython, which can be many times slower.
wrong-answer = your program is wrong on { $wrong } of { $games } games.
    .title = Wrong answer:
wrong-output = your numbers are right on all { $games } games that were run, but a judge would reject the way they are printed.
    .title = Wrong output:
wrong-output-example = For { $rolls }, a judge wants `{ $expected }` and nothing else. Your output begins like this:
does-not-compile = { $name } does not compile:
unfinished = the check was stopped after { $games } games, of which none had failed.
    .title = No verdict:

## A game on which the program crashed, passed a limit or printed no score

stop-time-limit = your program had not finished after { $seconds } s.
    .title = Time limit on game { $game }:
stop-time-limit-after-answer = your program printed { $got }, but then did not end. It was still running after { $seconds } s.
    .title = Time limit on game { $game }:
stop-memory-limit = your program was stopped at { $megabytes } MB, twice what the judge allows.
    .title = Memory limit on game { $game }:
stop-file-limit = your program wrote more than { $megabytes } MiB to files.
    .title = Output limit on game { $game }:
stop-output-limit = your program printed more than 1 MiB.
    .title = Output limit on game { $game }:
stop-crash = your program ended with an error ({ $status }).
    .title = Crash on game { $game }:
stop-crash-after-answer = your program printed { $got }, and then ended with an error ({ $status }).
    .title = Crash on game { $game }:
stop-silent = your program printed nothing.
    .title = No answer on game { $game }:
stop-not-a-score = your output ends in `{ $token }`, which is not a score.
    .title = No answer on game { $game }:
stop-count = On { $stopped } of the { $games } games that were run, your program did not end normally.
stop-count-no-score = On { $stopped } of the { $games } games that were run, your program printed no score.
stop-ended-at-answers = On the later games, we stopped your program as soon as it had printed its answer.
stop-game = Game { $game }:
stop-stderr = Your program's error output (stderr) says:

## A game with a wrong answer

wrong-game = of the games that your program gets wrong, this is the easiest to follow.
    .title = Failing game:
wrong-unedited = without the test edit, your program fails this game.
    .title = On ten rolls:
wrong-on-ten-rolls = your program fails this game too.
    .title = On ten rolls:
label-rolls = Rolls
label-answer = Right answer
label-yours = Your answer

## The cause

diagnosis = ({ $titles })
    .title = Diagnosis: { $ids }
likely-cause = ({ $titles })
    .title = Likely cause: { $ids }
no-diagnosis = none. We found no known mistake that gives all of your answers.
    .title = Diagnosis:
either = { $one } or { $other }
claim-at-cell = { $wrong } The cell in question is { $cell }.
claim-open = Your answers fit more than one explanation, and do not show which of them is true.
label-basis = Basis
label-given = Given
label-note = Note
label-also = Also
basis = This cause is inferred from your answers, not read from your code. Your program answers exactly as if it had this mistake, on all { $games } ten-roll games that it answered{ $short ->
        [0] {""}
        [1] , and on the short game
       *[other] , and on { $short } short games
    }.
basis-in-full = { basis } We chose { $extra } of those games after the guess was made, to test it.
basis-so-far = { $basis } The check ended before all the prepared games had run, so a later game could still rule this cause out.
changes-often = This mistake changes the answer to { $share }.
changes-seldom = This mistake changes the answer to only { $share }, so a judge may well have accepted this program.
could-hide = Fix this mistake, and check again. Until then, no game can show whether your program also has the commonest mistake, { $name }.
ties-each = Each of these explanations gives all your answers, and { $why }:
tie-equivalent = no ten-roll game tells them apart
tie-untold = the games that were run did not tell them apart
ties-more = and { $count } more

## Clues

clues = Clues:
clue-too-high = { $wrong ->
        [1] On ten rolls, the one wrong answer is
       *[other] On ten rolls, all { $wrong } wrong answers are
    } too high.
clue-too-low = { $wrong ->
        [1] On ten rolls, the one wrong answer is
       *[other] On ten rolls, all { $wrong } wrong answers are
    } too low.
clue-high-and-low = On ten rolls, your wrong answers go both ways: { $high } too high, and { $low } too low.
clue-same-answer = Your program gives the same answer, { $got }, to every ten-roll game.
clue-same-error = On ten rolls, every answer is off by exactly { $error }.
clue-impossible = Your program answered { $got }, and no game scores more than { $highest }.
clue-resemblance = A resemblance, not a diagnosis: the mistake { $name } gives your answer { $counts }. That covers { $wrong_given } of your { $wrong } wrong answers. { $rules }
resembles-on-ten-rolls = on { $given } of { $games } ten-roll games
resembles-on-short-games = on { $given } of { $games } short games, and { $ten_rolls }
clue-in-common = In { $failing } of { $all_failing } failing games, { $feature }. The same is true of { $right } of the { $all_right } games that your program gets right.
feature-move = the best play needs a { $roll } from { $from }
feature-visit = the best play needs a move that ends on { $cell }
feature-blocking = the score would be higher if two pieces could share { $cell }
clue-right-number = The number itself, { $expected }, was right. A judge wants that whole number and nothing else: no prompt, unit, decimal point or debug output.
clue-right-then-failed = The number itself, { $expected }, was right. { clue-fails-after-answering }
clue-fails-after-answering = Once your program has printed its answer, it must end by itself with exit status 0, as it does after `return 0`. Otherwise a judge rejects it, whatever the number is.
clue-character = Your program prints its score as a character. On a game whose right answer is { $score }, it printed the one character whose code is { $score }. { $fix }
clue-character-unreadable = Your program prints one unreadable character and no number, as it would if it printed its score as a character. { $fix }
fix-print-digits = Print the score in digits.
fix-print-digits-as = Print the score in digits, as in `{ $code }`.
clue-writer-not-flushed = The `{ $class }` at `{ $place }` holds back what is written to it, and is never flushed or closed. Call its `flush()` after you write the answer.
clue-exit-not-flushed = `{ $function }` at `{ $place }` ends the program without flushing its output. Flush the output first, or let the program end normally.
clue-has-cache = `{ $name }` in your source looks like a cache. As a test, turn the cache off and run the failing game again. If the answer is then right, the fault is in the cache.
clue-prunes = `{ $place }` seems to prune the search, which can make answers too low. As a test, remove that condition and run the failing game again. If the answer is then right, the condition underestimates what the remaining rolls can score.
clue-fault = At `{ $place }`, on a failing game: `{ $cause }`
clue-compiler-warning = A compiler warning at `{ $place }` may point to the cause: `{ $cause }`
clue-reads-file = Your program reads `{ $name }`, not standard input. A judge has no such file.
clue-misses-file = Your program cannot open a file. A judge gives the rolls on standard input.
clue-writes-file = Your program writes its answer to `{ $name }`, where a judge will not look.
clue-reads-count = With a 1 in front of the rolls, your program prints the right number. So it reads a count of games first, or it skips the first number, as it would by playing `dice[1]` to `dice[10]`. This judge gives the ten rolls alone, and wants the score alone.
clue-unsteady = Two runs of { $rolls } differed: { $one }, then { $other }. Look for a variable or array that is never initialised, a read past an array's end, or anything that depends on chance or time.
no-answer = no answer
clue-missing-dll = Status 0xc0000135 means that Windows cannot find a DLL that your program needs, so none of your code ran. Put MinGW's `bin` folder on PATH, link with `-static`, or check the source file itself.
clue-stack-overflow = Status 0xc00000fd is a stack overflow: a recursion that never ends, or local arrays too large for the stack.

## Warnings. Each follows the title of `warning-of`.

warning-of = { $text }
    .title = Warning:
warning-extra-output = your program prints more than its answer, and a judge rejects that. Remove every prompt and line of debugging. We took the last word as the answer.
warning-number-format = your program printed `{ $token }`. A judge compares characters, so print the number with no sign or zeros in front.
warning-slow = the slowest game took { $seconds } s of processor time, and the judge allows { $allowed } s in { $language }.
warning-memory = your program used { $megabytes } MB, and the judge allows { $allowed } MB in { $language }.
warning-visual-studio = `{ $name }` is Visual Studio's, and the judge's compiler lacks it. Use the standard one, or remove it, before you submit.
warning-pause = `system("pause")` works only on Windows, and a judge may refuse it. Remove it before you submit.
warning-input-file = your program fails without `{ $name }`, and a judge has no such file. Read standard input when you submit.
warning-output-file = your program writes its answer to `{ $name }`, which a judge does not read. Print to standard output when you submit.
warning-local-module = your program needs a header or module that is not in the standard library. A judge takes one file and will not have it, so move that code into the file that you submit.
warning-differs-alone = the game { $rolls } failed while other games were running, and gave another result when it ran alone. So we ran all the games again, one at a time. If each run of your program writes to the same file, that explains the difference, which cannot arise on a judge. Otherwise, look for a variable that is never initialised.
warning-unsteady = your program printed nothing for { $rolls }, and answered that game when we ran it again. A judge runs each game only once.
warning-class-name = the judge compiles `Main.java` and runs `Main`, but this class is `{ $name }`. Name it `Main`, and remove any `package` line, before you submit.
warning-standard = { $why } It was checked with `{ $command }` instead. { $advice }
standard-refuses = { $standard }, the usual choice on the judge, refuses line { $line }: `{ $cause }`.
standard-refuses-somewhere = { $standard }, the usual choice on the judge, refuses this source.
standard-rename = With `using namespace std`, a name of yours clashes with one in the standard library: rename yours.
standard-mend = Fix that before you submit.

## The end of a report, and hints for the command

stopped-early = The check stopped early, so a further mistake may have gone unseen.
interrupted = The check was stopped, so this report has only what was known by then.
with-hint = { $text } { $hint }
hint-all = `--all` runs every game.
hint-random = To run more games, add `--random 10000`.
hint-file = To check the program as it is, add `{ $flag }`.
hint-input-file = To check the program as it is, name that file with `--input-file`. The path must be relative.

## News, while the check is going on

first-failure = First failure: { $rolls } gives { $got }, not { $expected }. Running more games to find out why.
suspect = A known mistake gives all your answers so far. That may be chance, so it is not a diagnosis yet. { $hypothesis }
progress-using = Running your program with { $tool }.
progress-retrying = A game ran out of time. Running that game again, alone.

## The table of several programs

column-file = file
column-verdict = verdict
column-cause = cause
column-failing = failing game
column-right = right
column-yours = yours
column-slowest = slowest
seconds = { $seconds } s
id-and-title = { $ids } ({ $titles })
likely-name = likely { $name }
group-error-at = line { $line }: { $cause }
verdict-pass = pass
verdict-warned = right, with warnings
verdict-wrong-answer = wrong-answer
verdict-wrong-output = wrong-output
verdict-time-limit = time-limit
verdict-memory-limit = memory-limit
verdict-output-limit = output-limit
verdict-crash = crash
verdict-no-answer = no-answer
verdict-compile-error = compile-error
verdict-error = not checked
group-not-checked = Not checked:
group-total = { $passed } of { $all } programs passed.
