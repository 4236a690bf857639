## The report of a check. A message's `.title` is printed in bold, just before the message.

## Verdicts

pass = 테스트 { $games }개(준비된 입력 { $suite }개, 무작위 { $random }개)를 모두 맞혔습니다.
    .title = 통과:
pass-with-warnings = 테스트 { $games }개(준비된 입력 { $suite }개, 무작위 { $random }개)를 모두 맞혔지만, 채점 서버에서는 통과하지 못할 수 있습니다.
    .title = 답은 맞지만 경고 있음:
pass-meaning = 이 테스트는 알려진 실수(두 개가 겹친 경우까지)와, 답을 바꾸는 게임판 오타 하나를 모두 잡아냅니다. 더 드문 실수는 놓칠 수 있으니 정답을 보장하지는 않습니다.
pass-on-pypy = PyPy로 실행했으니 제출할 때도 PyPy3을 고르세요. 몇 배 느릴 수 있는 Python 3에서는 시간을 재지 않았습니다.
wrong-answer = 테스트 { $games }개 중 { $wrong }개에서 오답이 나왔습니다.
    .title = 틀렸습니다:
wrong-output = 돌린 테스트 { $games }개에서 점수는 모두 맞았지만, 출력 형식 때문에 채점 서버에서는 오답이 됩니다.
    .title = 출력 형식 오류:
wrong-output-example = 입력이 { $rolls }일 때 `{ $expected }` 하나만 출력해야 합니다. 내 코드의 출력은 이렇게 시작합니다.
does-not-compile = { $name } 컴파일 에러:
unfinished = 테스트 { $games }개를 돌린 뒤 중지했습니다. 그때까지 틀린 것은 없었습니다.
    .title = 판정 없음:

## A game on which the program crashed, passed a limit or printed no score

stop-time-limit = { $seconds }초가 지나도 끝나지 않았습니다.
    .title = { $game }번째 테스트에서 시간 초과:
stop-time-limit-after-answer = 수({ $got })를 출력한 뒤에도 종료하지 않아, { $seconds }초가 지나도록 계속 실행됐습니다.
    .title = { $game }번째 테스트에서 시간 초과:
stop-memory-limit = 메모리 제한의 두 배인 { $megabytes } MB를 넘겨서 중단했습니다.
    .title = { $game }번째 테스트에서 메모리 초과:
stop-file-limit = 파일에 { $megabytes } MiB 넘게 썼습니다.
    .title = { $game }번째 테스트에서 출력 초과:
stop-output-limit = 1 MiB 넘게 출력했습니다.
    .title = { $game }번째 테스트에서 출력 초과:
stop-crash = 비정상 종료했습니다({ $status }).
    .title = { $game }번째 테스트에서 런타임 에러:
stop-crash-after-answer = 수({ $got })를 출력한 뒤 비정상 종료했습니다({ $status }).
    .title = { $game }번째 테스트에서 런타임 에러:
stop-silent = 아무것도 출력하지 않았습니다.
    .title = { $game }번째 테스트에서 답 없음:
stop-not-a-score = 마지막 출력이 점수가 아닙니다: `{ $token }`
    .title = { $game }번째 테스트에서 답 없음:
stop-count = 돌린 테스트 { $games }개 중 { $stopped }개에서 정상 종료하지 못했습니다.
stop-count-no-score = 돌린 테스트 { $games }개 중 { $stopped }개에서 답이 나오지 않았습니다.
stop-ended-at-answers = 그 뒤의 테스트는 답이 출력되는 즉시 실행을 멈추고 채점했습니다.
stop-game = { $game }번째 테스트:
stop-stderr = 표준 에러 출력:

## A game with a wrong answer

wrong-game = 틀린 입력 중 가장 따라가기 쉬운 것입니다.
    .title = 반례:
wrong-unedited = 바꾸기 전의 원래 코드도 이 입력에서 틀립니다.
    .title = 눈 10개짜리 반례:
wrong-on-ten-rolls = 이 입력에서도 틀립니다.
    .title = 눈 10개짜리 반례:
label-rolls = 입력
label-answer = 정답
label-yours = 내 출력

## The cause

diagnosis = ({ $ids })
    .title = 진단: { $titles }
likely-cause = ({ $ids })
    .title = 유력한 원인: { $titles }
no-diagnosis = 알려진 실수 중에서는 원인을 찾지 못했습니다.
    .title = 진단:
either = { $one } 또는 { $other }
claim-at-cell = { $wrong } 문제가 되는 곳은 { $cell } 칸입니다.
claim-open = 출력에 들어맞는 설명이 여러 가지라 하나로 좁히지 못했습니다.
label-basis = 판단 근거
label-given = 전제
label-note = 주의
label-also = 참고
basis = 코드를 읽고 찾은 원인이 아니라 출력을 보고 추론한 원인입니다. 이 실수를 재현해 보니, 답이 나온 테스트 { $short ->
        [0] { $games }개
       *[other] { $games }개와 짧은 입력 { $short }개
    } 모두에서 내 코드와 출력이 같았습니다.
basis-in-full = { basis } 그중 { $extra }개는 이 추론을 확인하려고 나중에 고른 입력입니다.
basis-so-far = { $basis } 준비된 테스트를 다 돌리지는 못했으므로, 남은 테스트에서 뒤집힐 수도 있습니다.
changes-often = 이 실수가 있으면 { $share }에서 답이 달라집니다.
changes-seldom = 이 실수는 { $share }에서만 답을 바꾸므로, 채점 서버에서는 통과했을 수도 있습니다.
could-hide = 가장 흔한 실수가 이 실수에 가려져 있을 수 있으니, 고친 뒤 다시 검사하세요. 가려질 수 있는 실수: { $name }
ties-each = 다음 설명이 모두 들어맞습니다({ $why }).
tie-equivalent = 눈 10개짜리 입력으로는 구별할 수 없습니다
tie-untold = 돌려 본 입력으로는 구별하지 못했습니다
ties-more = 그 밖에 { $count }가지

## Clues

clues = 단서:
clue-too-high = 눈 10개짜리 입력에서 { $wrong ->
        [1] 틀린 답 하나는
       *[other] 틀린 답 { $wrong }개가 모두
    } 정답보다 높습니다.
clue-too-low = 눈 10개짜리 입력에서 { $wrong ->
        [1] 틀린 답 하나는
       *[other] 틀린 답 { $wrong }개가 모두
    } 정답보다 낮습니다.
clue-high-and-low = 눈 10개짜리 입력에서 틀린 답 중 { $high }개는 정답보다 높고 { $low }개는 낮습니다.
clue-same-answer = 눈 10개짜리 입력에서는 항상 같은 답({ $got })이 나옵니다.
clue-same-error = 눈 10개짜리 입력에서 모든 답이 정확히 { $error }만큼 어긋납니다.
clue-impossible = { $got }점을 출력했는데, 어떤 입력도 { $highest }점을 넘지 못합니다.
clue-resemblance = 진단은 아니지만 출력이 비슷한 실수가 있습니다: { $name }. 이 실수를 재현해 보니 { $counts }에서 내 코드와 출력이 같았습니다. 오답만 세면 { $wrong }개 중 { $wrong_given }개입니다. { $rules }
resembles-on-ten-rolls = 눈 10개짜리 입력 { $games }개 중 { $given }개
resembles-on-short-games = 짧은 입력 { $games }개 중 { $given }개, { $ten_rolls }
clue-in-common = 반례 { $all_failing }개 중 { $failing }개에서 { $feature }. 맞힌 입력에서는 { $all_right }개 중 { $right }개만 그렇습니다.
feature-move = 최적의 이동 순서에 { $from } 칸에서 { $roll }칸 가는 이동이 꼭 들어갑니다
feature-visit = 최적의 이동 순서가 { $cell } 칸에 꼭 멈춥니다
feature-blocking = { $cell } 칸에 말이 겹칠 수 있다면 점수가 더 높아집니다
clue-right-number = 출력한 수({ $expected }) 자체는 맞습니다. 안내 문구, 단위, 소수점, 디버그 출력 없이 정수 하나만 출력하세요.
clue-right-then-failed = 출력한 수({ $expected }) 자체는 맞습니다. { clue-fails-after-answering }
clue-fails-after-answering = 답을 출력한 뒤에는 `return 0`처럼 종료 코드 0으로 스스로 끝나야 합니다. 그러지 않으면 답이 맞아도 채점 서버를 통과하지 못합니다.
clue-character = 점수를 숫자가 아니라 문자 하나로 출력하고 있습니다. 정답이 { $score }인 입력에서 문자 코드가 { $score }인 문자가 나왔습니다. { $fix }
clue-character-unreadable = 숫자 대신 읽을 수 없는 문자 하나만 출력합니다. 점수를 문자로 출력하면 이렇게 됩니다. { $fix }
fix-print-digits = 점수를 숫자로 출력하세요.
fix-print-digits-as = `{ $code }`처럼 숫자로 출력하세요.
clue-writer-not-flushed = `{ $place }`의 `{ $class }`에 쓴 내용은 버퍼에만 쌓이는데, `flush()`도 `close()`도 호출하지 않습니다. 답을 쓴 뒤 `flush()`를 호출하세요.
clue-exit-not-flushed = `{ $place }`의 `{ $function }` 호출은 출력 버퍼를 비우지 않고 프로그램을 끝냅니다. 먼저 flush하거나, 프로그램이 평소대로 끝나게 두세요.
clue-has-cache = 코드에 캐시로 보이는 것(`{ $name }`)이 있습니다. 캐시를 끄고 반례를 다시 돌려 보세요. 그때 정답이 나오면 원인은 캐시에 있습니다.
clue-prunes = `{ $place }`에서 가지치기를 하는 것 같습니다. 가지치기가 지나치면 답이 낮게 나오니, 그 조건을 빼고 반례를 다시 돌려 보세요. 그때 정답이 나오면 남은 턴에 얻을 수 있는 최대 점수를 너무 낮게 잡은 것입니다.
clue-fault = 반례를 돌리면 `{ $place }`에서 문제가 생깁니다: `{ $cause }`
clue-compiler-warning = 컴파일러가 `{ $place }`에서 낸 경고가 원인일 수 있습니다: `{ $cause }`
clue-reads-file = 표준 입력 대신 `{ $name }` 파일을 읽고 있습니다. 채점 서버에는 이 파일이 없습니다.
clue-misses-file = 코드가 파일을 열지 못했습니다. 채점 서버는 주사위 눈을 표준 입력으로 줍니다.
clue-writes-file = 답을 `{ $name }` 파일에 쓰고 있습니다. 채점 서버는 이 파일을 읽지 않습니다.
clue-reads-count = 입력 맨 앞에 1을 붙이면 맞는 수가 나옵니다. 테스트 케이스 개수를 먼저 읽고 있거나, `dice[1]`부터 `dice[10]`까지 쓰느라 첫 번째 수를 건너뛰고 있습니다. 이 문제의 입력은 주사위 눈 10개뿐이고, 출력도 점수 하나뿐입니다.
clue-unsteady = 같은 입력({ $rolls })을 두 번 돌렸는데 결과가 달랐습니다: { $one }, { $other }. 초기화하지 않은 변수나 배열, 배열 범위를 벗어난 접근, 난수나 시간에 기대는 부분이 있는지 살펴보세요.
no-answer = 답 없음
clue-missing-dll = 종료 코드 0xc0000135는 Windows가 필요한 DLL을 찾지 못했다는 뜻이라, 코드는 한 줄도 실행되지 않았습니다. MinGW의 `bin` 폴더를 PATH에 넣거나, `-static`으로 링크하거나, 소스 파일을 직접 검사하세요.
clue-stack-overflow = 종료 코드 0xc00000fd는 스택 오버플로입니다. 끝나지 않는 재귀나 너무 큰 지역 배열이 원인입니다.

## Warnings. Each follows the title of `warning-of`.

warning-of = { $text }
    .title = 경고:
warning-extra-output = 답 말고 다른 내용도 출력하는데, 채점 서버에서는 오답이 됩니다. 안내 문구와 디버그 출력을 모두 지우세요. 여기서는 마지막 값을 답으로 보았습니다.
warning-number-format = 답을 `{ $token }` 꼴로 출력했습니다. 채점 서버는 글자 그대로 비교하니 앞에 부호나 0을 붙이지 마세요.
warning-slow = 가장 느린 테스트에 CPU 시간 { $seconds }초가 걸렸습니다. { $language } 시간 제한은 { $allowed }초입니다.
warning-memory = 메모리를 { $megabytes } MB 썼습니다. { $language } 메모리 제한은 { $allowed } MB입니다.
warning-visual-studio = Visual Studio 전용 기능(`{ $name }`)은 채점 서버의 컴파일러에 없습니다. 제출하기 전에 표준 함수로 바꾸거나 지우세요.
warning-pause = `system("pause")`는 Windows에서만 동작하고 채점 서버에서는 문제가 될 수 있습니다. 제출하기 전에 지우세요.
warning-input-file = `{ $name }` 파일이 없으면 답이 제대로 나오지 않는데, 채점 서버에는 이 파일이 없습니다. 제출할 때는 표준 입력에서 읽으세요.
warning-output-file = 답을 `{ $name }` 파일에 쓰는데, 채점 서버는 이 파일을 읽지 않습니다. 제출할 때는 표준 출력에 쓰세요.
warning-local-module = 표준 라이브러리에 없는 헤더나 모듈을 사용합니다. 채점 서버에는 파일 하나만 제출할 수 있으니, 필요한 코드를 제출할 파일 안으로 옮기세요.
warning-differs-alone = 입력 { $rolls }의 결과가 다른 테스트와 동시에 돌릴 때와 따로 돌릴 때 달라서, 모든 테스트를 하나씩 다시 돌렸습니다. 동시에 실행된 코드들이 같은 파일을 써서 생긴 일이라면 문제없습니다. 그렇지 않다면 초기화하지 않은 변수가 있는지 확인하세요.
warning-unsteady = 같은 입력({ $rolls })에서 한 번은 아무것도 출력하지 않았고, 다시 돌리니 답이 나왔습니다. 채점 서버는 한 번만 돌립니다.
warning-class-name = 채점 서버는 `Main.java`를 컴파일해 `Main`을 실행하는데, 이 코드의 클래스는 `{ $name }`입니다. 제출하기 전에 클래스 이름을 `Main`으로 바꾸고 `package` 줄을 지우세요.
warning-standard = { $why } 그래서 대신 `{ $command }` 명령으로 검사했습니다. { $advice }
standard-refuses = 제출할 때 흔히 고르는 { $standard }에서는 { $line }번째 줄에서 오류가 납니다: `{ $cause }`.
standard-refuses-somewhere = 제출할 때 흔히 고르는 { $standard }에서는 오류가 나는 코드입니다.
standard-rename = `using namespace std` 때문에 내가 지은 이름이 표준 라이브러리의 이름과 겹칩니다. 이름을 바꾸세요.
standard-mend = 제출하기 전에 고치세요.

## The end of a report, and hints for the command

stopped-early = 검사를 일찍 마쳤으므로 다른 실수가 더 있을 수 있습니다.
interrupted = 검사를 중지했으므로 그때까지 알아낸 것만 보여 줍니다.
with-hint = { $text } { $hint }
hint-all = 모든 테스트를 돌리려면 `--all` 옵션을 붙이세요.
hint-random = 더 돌려 보려면 `--random 10000` 옵션을 붙이세요.
hint-file = 코드를 고치지 않고 검사하려면 `{ $flag }` 옵션을 붙이세요.
hint-input-file = 코드를 고치지 않고 검사하려면 `--input-file` 옵션에 그 파일의 상대 경로를 적으세요.

## News, while the check is going on

first-failure = 첫 반례: { $rolls }에서 정답 { $expected } 대신 { $got } 출력. 원인을 찾으려고 계속 돌립니다.
suspect = 지금까지의 출력과 모두 일치하는 실수가 있습니다. 우연일 수 있어 아직 진단은 아닙니다. { $hypothesis }
progress-using = { $tool } 인터프리터로 실행합니다.
progress-retrying = 시간 초과가 난 테스트를 따로 다시 돌립니다.

## The table of several programs

column-file = 파일
column-verdict = 결과
column-cause = 원인
column-failing = 반례
column-right = 정답
column-yours = 내 출력
column-slowest = 실행 시간(최대)
seconds = { $seconds }초
id-and-title = { $titles }({ $ids })
likely-name = { $name } 추정
group-error-at = { $line }번째 줄: { $cause }
verdict-pass = 통과
verdict-warned = 답은 맞지만 경고 있음
verdict-wrong-answer = 틀렸습니다
verdict-wrong-output = 출력 형식 오류
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-crash = 런타임 에러
verdict-no-answer = 답 없음
verdict-compile-error = 컴파일 에러
verdict-error = 검사 못 함
group-not-checked = 검사하지 않은 것:
group-total = 코드 { $all }개 중 { $passed }개가 통과했습니다.
