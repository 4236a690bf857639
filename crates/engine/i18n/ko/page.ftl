page-title = 주사위 윷놀이
page-subtitle = 백준 17825
sections = 메뉴
tab-play = 해 보기
tab-learn = 배우기
tab-check = 코드 검사
other-language = English
theme-light = 밝게
theme-dark = 어둡게
footer = 모든 계산은 브라우저 안에서 하며, 아무것도 밖으로 보내지 않습니다.
licences = 라이선스
loading = 불러오는 중…
load-failed = 페이지의 일부를 불러오지 못했습니다. 인터넷 연결과 브라우저 버전을 확인하세요.
retry = 다시 시도
broken-link = 잘못된 링크입니다. `#rolls=5123455324`처럼 1~5의 눈 10개가 있어야 합니다. 대신 다른 입력을 보여 줍니다.
broken-play = 링크에 담긴 이동 순서가 잘못되었습니다. 1~4의 말 번호가 10개 이하여야 합니다. 대신 최적의 이동 순서를 보여 줍니다.
illegal-link = 링크에 담긴 이동 순서가 { $turn }턴에서 규칙에 어긋납니다. { $why }.

rolls = 주사위 눈
sample = 예제 { $number }
random = 무작위
huge-rolls = 10만 자가 넘어서 여기서는 읽을 수 없습니다
still-showing = 지금 보이는 입력: { $rolls }
wrong-claim = 입력 { $rolls } 옆에 { $claimed }점이라고 적혀 있지만, 최대 점수는 { $best }점입니다.
more-wrong-claims = 적힌 점수가 최대 점수와 다른 줄이 { $count }개 더 있습니다.
many-games = 입력 { $all }개:
first-games = 입력 { $all }개 중 처음 { $shown }개:
board-state = 게임판. 1~4번 말의 위치: { $cells }
whose-play = 볼 이동 순서
best-play = 최적의 이동 순서
own-play = 직접 해 보기
best-score = 최대 점수
column-move = 이동
stays = { $cell } 칸에 그대로
to-turn = 턴 { $turn } 보기
before-first-turn = 말 네 개가 시작 칸에서 기다립니다.
turn-played = { $turn }턴: { $piece }번 말이 { $roll }칸 움직여 { $to } 칸에 멈춥니다. 합계 { $total }점.
turn-skipped = { $turn }턴: { $to } 칸의 { $piece }번 말을 골랐지만, 눈({ $roll })을 쓰지 않고 턴을 넘깁니다. 합계 { $total }점.
step-first = 처음으로
step-last = 끝으로
step-back = 이전
step-next = 다음
step-play = 재생
step-pause = 멈춤
save-svg = SVG 저장
save-png = PNG 저장
copy = 복사
copy-link = 링크 복사
copy-report = 마크다운으로 복사
copied = 복사했습니다
which-piece = { $turn }턴: 어느 말을 { $roll }칸 옮길까요?
game-over = 게임이 끝났습니다
own-score = 내 점수
own-reachable = 지금 { $total }점이고, { $reachable }점까지 낼 수 있습니다.
own-perfect = { $total }점. 최대 점수입니다.
own-finished = { $total }점을 얻었습니다. 최대 점수는 { $best }점입니다.
choice-blocked = { $by }번 말에 막힘
choice-finished = 도착한 말
choice-loses = { $points }점 손해
choice-best = ★ 최선
hint = 힌트
hint-is = { $piece }번 말을 옮기면 손해가 없습니다.
undo = 무르기
restart = 처음부터
shelf = 보관함 { $count }
shelf-help = 직접 옮긴 이동 순서나 입력란의 내용이 다른 것으로 바뀌면 여기에 보관합니다. 최근 { $size }개까지 남습니다.
shelf-play = 내 이동 순서: { $turn }턴까지 { $total }점
shelf-moves =
    눈: { $rolls }
    말: { $pieces }
shelf-games = 입력란의 내용: 입력 { $count }개
shelf-unread = 입력란의 내용: 쓰다 말았거나 오류가 있음
shelf-bring-back = 되살리기
shelf-clear = 보관함 비우기
shelf-clear-question = 보관함의 내용을 모두 지울까요? 지우면 되살릴 수 없습니다.
work-not-saved = 브라우저가 저장을 막고 있어서, 페이지를 떠나면 입력과 이동 순서가 사라질 수 있습니다.
wrong-score-title = 점수가 다르게 나오나요?
my-program-says = 내 코드의 출력
why = 이유 보기
not-a-score = 173처럼 내 코드가 출력한 정수를 입력하세요.
mend-rolls = 위의 주사위 눈이 올바른 입력이 아닙니다. 먼저 고친 뒤 다시 눌러 주세요.
rules-title = 규칙
rules =
    말 네 개가 시작 칸에서 출발합니다. 턴마다 도착하지 않은 말 하나를 골라 주사위 눈만큼 화살표를 따라 옮깁니다.
    이중 원으로 그린 지름길 칸(백준 그림의 파란색 칸)에서 출발하면 지름길로 갑니다. 지나가기만 할 때는 꺾지 않습니다.
    도착 칸이 아니라면 다른 말이 있는 칸에 멈출 수 없습니다. 갈 칸이 막힌 말은 고를 수 없고, 턴을 넘길 수도 없습니다.
    말이 멈춘 칸에 적힌 수만큼 점수를 얻습니다.
    눈이 남든 딱 맞든 도착 칸에 닿으면 이동이 끝납니다. 이때는 점수를 얻지 않습니다.
    주사위 눈 10개를 모두 써서 낼 수 있는 최대 점수가 답입니다.
twin-cells = 16, 22, 24, 26, 28, 30은 서로 다른 두 칸에 적혀 있어서, 여기서는 바깥과 안쪽으로 구분합니다. 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 한 칸입니다.
learn-contents = 차례

learn-question-title = 무엇을 구하나
learn-question =
    메모이제이션은 재귀 함수의 답을 저장해 두고 같은 계산을 두 번 하지 않는 기법입니다. 재귀만 알면 따라올 수 있습니다.
    주사위 눈이 네 개뿐인 게임({ $rolls })으로 시작해 봅시다. 턴마다 말 하나를 골라 눈만큼 옮기고, 멈춘 칸에 적힌 수를 점수로 얻습니다. 도착 칸이 아니면 다른 말이 있는 칸에 멈출 수 없습니다. 도착 칸에 닿으면 눈이 남아도 거기서 이동이 끝나고, 점수는 얻지 않으며, 그 말은 더 움직이지 않습니다. 최대 몇 점을 낼 수 있을까요? 답은 { $answer }점입니다.
    22처럼 두 칸에 적힌 수가 있어서 점수로는 칸을 구분할 수 없습니다. 그래서 칸마다 번호를 따로 붙입니다. 그림의 작은 꼬리표가 칸 번호이고, 0번이 시작, 32번이 도착입니다. 말은 다음 번호로 가되 23번과 25번에서는 29번으로, 31번에서는 20번으로, 20번에서는 32번으로 갑니다. 5, 10, 15번에서 출발할 때는 각각 21, 24, 26번으로 꺾습니다.
    네 말이 놓인 칸 번호를 말 배치라고 부르겠습니다. 처음 말 배치는 `[0, 0, 0, 0]`입니다.
learn-recurrence-title = 점화식 세우기
learn-recurrence =
    질문을 작게 바꿔 봅니다. 말이 이렇게 놓여 있을 때, 남은 눈으로 최대 몇 점을 더 얻을 수 있을까요? 이 값을 `best(pieces, turn)`라고 합시다. `turn`은 지금까지 쓴 눈의 개수입니다. 말 배치와 턴을 묶어 상태라고 합니다.
    점화식은 한 상태의 답을 그다음 상태들의 답으로 나타낸 식입니다. 다른 답 없이 바로 정해지는 경우가 종료 조건입니다.
learn-base-case = 종료 조건: 남은 눈이 없을 때
learn-base-formula = `best(pieces, turn) = 0` (더 얻을 점수 없음)
learn-other-cases = 그 밖에는 가능한 모든 이동 중 최댓값
learn-formula = `best(pieces, turn) = max(이동으로 얻는 점수 + best(이동 후 말 배치, turn + 1))`
learn-recurrence-example =
    첫 눈을 쓰고 나면 말 하나가 1번 칸에 있습니다. 다음 눈 2로는 그 말을 더 옮기거나 시작 칸의 세 말 중 하나를 내보낼 수 있습니다. 그래서 `best([1, 0, 0, 0], 1)`은 `{ $working }`, 즉 { $best }입니다. 첫 이동의 2점을 더하면 { $answer }점입니다.
learn-orders-title = 순서는 달라도 같은 말 배치
learn-orders = 이 점화식을 그대로 재귀로 옮기면 같은 계산을 계속 되풀이합니다. 처음 세 눈을 쓰는 두 가지 방법을 보세요.
learn-orders-meet = 둘 다 말 배치가 `[3, 1, 0, 0]`이고 남은 눈도 같습니다. 지금까지의 점수는 { $one }점과 { $other }점으로 다르지만, 앞으로 더 얻을 수 있는 점수는 똑같이 { $best }점입니다. `best`가 지금까지의 점수를 인자로 받지 않고 앞으로 얻을 점수를 돌려주는 이유가 이것입니다. 점수를 인자로 받으면 둘은 서로 다른 질문이 되어 버립니다.
learn-cache-title = 캐시 채우기
learn-cache =
    그래서 상태마다 답을 딕셔너리에 적어 둡니다. 이것이 캐시이고, 캐시에서 상태를 찾을 때 쓰는 값이 키입니다. 여기서는 네 말의 칸 번호와 턴이 키입니다. 상태를 풀기 전에 키부터 찾아봅니다. 키가 있으면 캐시 적중이라고 하며, 적어 둔 답을 그대로 씁니다. 없으면 풀어서 적어 둡니다.
    탐색을 한 단계씩 넘겨 보거나, 첫 캐시 적중으로 바로 가 보세요.
learn-step = { $steps }단계 중 { $step }단계.
learn-next-hit = 다음 캐시 적중으로
learn-miss = `{ $key }` 키가 캐시에 없습니다. { $roll }칸 가는 이동을 하나씩 시도합니다.
learn-store = `{ $key }` 상태의 이동을 모두 시도했습니다. 이동 점수에 그 뒤의 답을 더해 비교하면 `{ $working }`, 즉 { $best }입니다. 캐시에 적습니다.
learn-hit = 캐시 적중! `{ $key }` 키가 이미 있으니 아무 이동도 시도하지 않고 { $best }점을 돌려줍니다. 다른 순서로 왔어도 답은 같습니다.
learn-column-key = 키
learn-column-value = 앞으로 얻을 점수
learn-column-hits = 캐시 적중
learn-waiting = 푸는 중
learn-more-keys = 표에서 생략한 키: { $count }개
learn-sort-title = 정렬하기
learn-sort =
    이 캐시는 상태 { $before }개를 풀었지만 대부분은 뜻이 같습니다. `[3, 1, 0, 0]`과 `[0, 1, 0, 3]`은 어느 말이 몇 번인지만 다릅니다. 규칙은 말 번호를 따지지 않으므로 둘의 답은 같습니다.
    그래서 칸 번호를 정렬한 뒤 키에 넣습니다. 그러면 말 번호만 다른 최대 24가지가 키 하나를 함께 쓰고, 같은 탐색이 상태 { $after }개로 끝납니다.
learn-key-title = 내 입력으로 보는 키
learn-key =
    Python이라면 튜플을 키로 쓰면 끝입니다. Rust, C++, Java에서는 정수가 더 빠릅니다. 칸 번호 하나는 1바이트에 들어가므로 네 개를 32비트 정수 하나에 담을 수 있습니다.
    눈 10개를 고르고 한 턴씩 넘겨 보세요. “해 보기”에서 직접 옮긴 말이 있으면 그 이동 순서를, 없으면 최적의 이동 순서를 보여 줍니다.
learn-key-notes = 정수에 담으면 순서가 거꾸로 보입니다. 정렬한 첫 칸 번호는 가장 낮은 바이트에 들어가는데, 수는 높은 자리부터 적기 때문입니다.
learn-swap = 말 번호 바꾸기
learn-naming = { $all }가지 중 { $number }번째. 첫 줄은 바뀌어도 키는 그대로입니다.
learn-by-name = 말 번호 순
learn-sorted = 정렬한 뒤
learn-packed = 정수에 담은 뒤(가장 작은 값이 7–0번 비트)
learn-key-is = 턴과 묶은 키:
learn-code-title = 전체 코드
learn-code = 이것이 전부입니다. `landing`은 칸 번호를 따라 말을 옮기고, `best`는 점화식의 앞뒤에 캐시 찾기와 캐시 적기를 붙인 것입니다. `POINTS`는 칸 번호별 점수, `SHORTCUT`은 지름길의 첫 칸, `JOIN`은 다음 번호로 가지 않는 칸입니다. `is_free`는 갈 칸이 비었는지를 뜻합니다. 함께 실은 Rust 코드는 이 프로젝트가 실제로 쓰는 탐색입니다.
learn-code-notes =
    Rust 코드도 하는 일은 같고 두 가지를 더 아낍니다. 정렬한 칸 번호를 `u32::from_le_bytes`로 정수 하나에 담습니다. 그리고 마지막 눈(`[roll]`)은 캐시 없이 계산합니다. 표를 네 번 읽는 편이 해시보다 빠르기 때문입니다.
    키에는 앞으로의 결과에 영향을 주는 것이 모두 들어가야 합니다. 턴을 빼면 남은 눈이 다른데도 다른 턴의 답을 가져다 씁니다. 직접 빼 보면 코드 검사가 반례를 찾아 줍니다.
learn-try = 이 코드 검사하기
learn-break = 키에서 턴을 빼 보기
learn-own-title = 캐시가 아끼는 계산
learn-own = 내 입력({ $rolls })의 답은 어느 방법으로 풀어도 { $score }점입니다. 표는 윗줄에 방법을 하나씩 더하면서, 이동을 시도한 상태의 수를 센 것입니다. 그래프는 눈을 앞에서부터 1개, 2개, … 쓸 때의 같은 수이고, 가로선 한 칸마다 10배씩 커집니다.
learn-column-search = 탐색 방법
learn-column-tried = 시도한 상태 수
learn-search-plain = 그냥 재귀
learn-search-cached = 캐시(정렬하지 않은 키)
learn-search-sorted = 정렬한 키: `solver.py`
learn-search-memo = 마지막 턴은 캐시 생략: `memo.rs`
learn-growth = 눈 개수에 따라 탐색 방법마다 시도한 상태 수(로그 눈금)
learn-growth-axis = 눈 개수
learn-own-notes =
    마지막 줄은 일부 상태를 다시 계산하므로 윗줄보다 수가 큽니다. 그래도 그 계산이 캐시를 찾는 것보다 싸서 더 빠릅니다.
    다른 문제에도 똑같이 쓸 수 있습니다. 함수가 앞으로 얻을 값을 돌려주게 하고, 키에는 앞으로의 결과에 영향을 주는 것만 빠짐없이 넣고, 뜻이 같은 상태는 한 가지 모양으로 맞추세요.
