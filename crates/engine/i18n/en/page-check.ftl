check-intro = Does your solution pass every sample, but fail on the judge? The check finds a game (one line of ten rolls) that your solution gets wrong, and looks for the mistake behind it.
check-way = How to check
by-code = C, C++ or Python
by-hand = Java or another language
language = Language
editor = Your solution's source code
editor-keys = Tab indents; press Esc and then Tab to leave the editor.
placeholder = Paste your solution here, or drop its file.
open-file = Open a file
wrong-example = Try a wrong solution
bring-back = Bring my code back
run-check = Check
stop-check = Stop
time-limit = Time limit for each game (s)
privacy = Your code stays in this browser. The first check downloads a compiler: 27 MB for C and C++, or 6 MB for Python (3.14, 32-bit). In Safari, a check of C++ can take minutes.
stage-download = Downloading the compiler
stage-start = Starting
stage-compile = Compiling
stage-run = Running games
stage-think = Comparing answers
timed-out = On { $rolls }, your program was still running after { $seconds } s. It may have an endless loop.
timed-out-retrying = The check runs it a few more times before it gives a verdict.
timed-out-stopped = You stopped the check before it could confirm this time-out.
result-title = Result
no-verdict = No verdict: this program cannot run here
code-changed = The code has changed since the last check. Press Check to check it again.
earlier-result = The result for the earlier code
to-line = Go to line { $line }
to-edit = Show the test edit, on line { $line }
edit-note = for the test only, change to
run-short = Run this game on a copy of your code
short-printed = Given { $input }, the copy printed `{ $printed }`. The right answer is { $expected }. The code in the editor is unchanged.
short-failed = Given { $input }, the copy crashed or had to be stopped. The right answer is { $expected }. The code in the editor is unchanged.
leftover-edit = Line { $line } still has the test edit from an earlier report, so your program plays fewer than ten turns. Undo that edit and check again, before you trust the result below.
no-code = There is no code to check yet.
bad-limit = The time limit must be above 0 and at most 600 seconds.
download-failed = The compiler could not be downloaded. Check your connection, and press Check to try again.
page-failed = The page itself failed. That does not mean that your program is wrong. The browser may be short of memory. ({ $error })
huge-source = The editor takes at most 200,000 characters, and that text has more. Your code is unchanged.
other-file = Only C, C++ and Python run here. To check this file, choose “Java or another language” above.
looks-like-java = This looks like Java, which cannot run here. Choose “Java or another language” above.
looks-like-py = This looks like Python. Choose Python above, and check again.
looks-like-cpp = This looks like C++. Choose C++ above, and check again.
looks-like-c = This looks like C. Choose C above, and check again.
not-saved = This browser refuses to save your code, so a reload would lose it.
limit-exceptions = The compiler in this page does not support C++ exceptions. A judge's compiler does, so your `try` and `throw` are not a mistake. To check this program, remove them, or choose “Java or another language” and run the games yourself.
limit-depth = Your recursion went deeper than the browser allows, which is some thousands of calls. A judge allows far more. This puzzle needs a depth of only about ten, so make sure that your recursion ends.
limit-threads = The browser cannot start threads or processes for your program. Call the thread's function directly, or choose “Java or another language” and run the games yourself.
limit-library = Your program uses a header, function or module that this page lacks, though a judge may have it. Remove it, or choose “Java or another language” and run the games yourself.
limit-long = The browser may have caused this result: `long` has 32 bits here, and 64 on a judge. Change `long` to `long long`, and check again.
limit-speed = A browser can be several times slower than a judge, and has no PyPy. If your program is only slow, raise the time limit above and check again.
limit-clang = The compiler here is Clang with libc++. If GCC accepts your code, look for a missing `#include` or a GCC extension.
limit-python = The Python here is 3.14 and 32-bit, and a judge's is older and 64-bit. You get a warning if Python 3.13 would refuse your syntax or annotations. But `sys.maxsize`, `hash` and newer library functions may differ with no warning.

hand-way = How to give your program's answers
in-one-run = All games in one run
one-at-a-time = One game at a time
engine-failed = The page's checker failed. That is a fault of this page, not of your program. Your answers are kept. ({ $error })
answers-not-saved = This browser refuses to save your answers, so a reload would lose them.

one-run-intro = Java cannot run in the browser, so a small file runs the games on your computer. It starts your program once for each game, and prints the answers.
one-run-again = Your result is below. To check your program after a change, download the file again. The file offered here has all the games, and the file that you last downloaded may have only a few.
follow-up-title = One more run, to test a possible cause
follow-up-intro = The file below now has the games that the check still needs. Download it, and run it on the same program: do not fix anything yet.
games-missing-title = Some games have no answer yet
games-missing = { $missing ->
        [1] Game { $numbers } of { $total } has no answer yet
       *[other] { $missing } of the { $total } games have no answer yet: games { $numbers }
    }
games-missing-intro = If you copied only a part of the output, copy all of it and paste again. Or run the file below, which has all the games.
games-skipped-intro = Your program ran too long or printed too much, and had to be stopped. After three such runs, the file skips the other games. Fix that first, with the help of the report below. Then run the file again.
java-save-file = Put `YutCheck.java` in the same folder as your solution. It needs Java 8 or later.
java-replace-file = Replace your `YutCheck.java` with this new one, which has other games.
java-run-file = Run `YutCheck` in your IDE. Or use a terminal, with your own file in place of `Main.java`:
java-paste = Copy all that it prints, and paste it here. Other lines from your IDE do no harm.
java-download = Download YutCheck.java
java-copy = Copy its code
batch-size = { $games } games
batch-wait = Choosing the games…
java-help = Help, and the file's code
java-help-package = If your solution begins with a `package` line, copy that line to the top of `YutCheck.java`, and run `YutCheck` as you run your solution.
java-help-class = The file finds your class by itself, and says which class it runs. To run another class, write its name between the quotes of `SOLUTION = ""`.
java-help-input = Your solution must read standard input, as on the judge. Remove any line such as `System.setIn(…)`.
other-languages = If your program is not in Java
other-languages-help = Run your program once on each game, with a script of your own. Paste one line for each game, with its rolls and then your answer, such as `{ $example }`. Write `crash` for a run that crashed.
copy-games = Copy the games
paste-read = Read these answers
paste-took = We read the answers to { $games ->
        [1] one game
       *[other] { $games } games
    }.
paste-class = They come from your class `{ $name }`.
paste-unread = { $lines ->
        [1] One line was left out, because we found no game with an answer in it
       *[other] { $lines } lines were left out, because we found no game with an answer in them
    }
paste-changed = Some of these answers differ from the earlier ones, so a new check has begun. “Bring back earlier answers” returns to the old check. If you did not change your program, then its answers vary from run to run.
paste-gaps = The file that you ran has { $total } games, and this paste lacks { $missing ->
        [1] game
       *[other] games
    } { $numbers }. Copy all of the output, and paste again.
paste-earlier-file = You have pasted all of these answers before, so this seems to be the output of the earlier file. Download the new `YutCheck.java` above, put it in place of the old one, compile it again and run it.
paste-same-again = You have pasted all of these answers before. If you changed your program, make sure that it was compiled again.
paste-no-games = No line has both a game and an answer. A line needs ten rolls and then the answer, such as `1 2 3 4 1 2 3 4 1 2 -> 190`.
paste-two-runs = Lines { $first } and { $second } give different answers to the same game, so nothing was taken. Empty the box, and paste only the output of the last run.
paste-too-long = That is over { $most } characters, so nothing was taken. Empty the box, and paste only the output of the last run.
paste-too-many = That is over { $most } games, so nothing was taken. Empty the box, and paste only the games that this page gives.

hand-intro = Run your program yourself, on one game at a time, and type what it prints. The games most likely to show a mistake come first, and you can stop at any time.
hand-question = Game { $number }
hand-printed = Your program printed
hand-next = Next
hand-it-crashed = It crashed
by-your-word = you reported a crash
hand-so-far = No wrong answer so far. To pass, your program must answer all { $planned } games.
hand-some-wrong = Wrong answers so far: { $wrong } of { $games }.
hand-some-unanswered = On { $unanswered } of { $games } games so far, your program did not end normally with a score.
hand-some-misprinted = On { $misprinted } of { $games } games so far, your program printed the right number in a form that a judge rejects. It must print the score alone.
hand-no-suspect = No common mistake gives these answers. More games may show a rarer one.
hand-findings = What is known so far
hand-answers = Your answers
hand-may-correct = See or correct your answers ({ $games })
hand-answer-to = The answer to { $rolls }
hand-is-right = ✓ right
hand-is-wrong = ✗ wrong
hand-is-wrong-output = ✗ wrong output format
hand-is-crash = ✗ crash
hand-is-stopped = ✗ over a limit
hand-is-no-answer = ✗ no answer
hand-is-invalid = That is not a whole number, so your earlier answer, { $answer }, is kept.
hand-start-again = Start a new check
hand-bring-back = Bring back earlier answers
column-printed = Printed
column-result = Verdict
