label-wrong = 원인
label-right = 올바른 규칙
label-fix = 고치는 법
label-such-as = 오타의 예
label-example = 반례
label-changes = 영향
listing-example = { $rolls }에서 정답 { $expected } 대신 { $got } 출력
listing-changes = 입력 { $all }가지 중 { $games }가지({ $percent }%)
listing-estimate = 무작위 표본으로 재면 입력의 약 { $percent }%
name-of-mistake = { $titles }({ $ids })
heading-of-mistake = ({ $ids })
    .title = { $titles }
-example = 코드는 예시이니 변수 이름은 내 코드에 맞게 바꾸세요.
-symptom = 다른 버그 때문에 생긴 증상일 수도 있습니다.
-reasons = 흔한 원인부터 차례로 확인하세요.

# Each `-wrong` and `rule-` message says what a program does, and completes one of these sentences.
in-your-program = 내 코드에서는 { $behaviour }
with-this-mistake = 이 실수가 있으면 { $behaviour }
in-the-example = 이 예에서는 { $behaviour }
on-the-true-board = 실제 게임판에서는 { $behaviour }

mistake-finished-piece-wastes-roll-title = 도착한 말로 턴 넘기기
mistake-finished-piece-wastes-roll-wrong = 도착한 말을 고를 수 있어서, 아무 말도 움직이지 않고 턴을 넘깁니다.
mistake-finished-piece-wastes-roll-right = 도착한 말은 고를 수 없습니다. 다른 말을 움직여야 합니다.
mistake-finished-piece-wastes-roll-fix = 말을 고르는 반복문 맨 앞에 `{ $code }` 줄을 넣으세요. 경로 배열을 쓴다면 인덱스가 경로 끝을 넘은 말이 도착한 말입니다. 4^10가지 순서를 모두 만든다면 도착한 말을 고르는 순서는 버리세요. { -example }

mistake-blocked-move-skips-turn-title = 막힌 말로 턴 넘기기
mistake-blocked-move-skips-turn-wrong = 갈 칸이 막힌 말을 고를 수 있어서, 아무 말도 움직이지 않고 턴을 넘깁니다. { -symptom }
mistake-blocked-move-skips-turn-right = 갈 칸이 막힌 말은 고를 수 없습니다. 다른 말을 움직여야 합니다.
mistake-blocked-move-skips-turn-fix = { -reasons } (1) 갈 칸이 막혔을 때 다음 턴으로 넘어갑니다. 다음 말로 넘어가세요. 4^10가지 순서를 모두 만든다면 그 순서를 통째로 버리고 다음 순서로 넘어가세요. (2) 다음 턴의 표나 큐에 이번 턴의 상태가 남아 있어서 어떤 눈이든 건너뛸 수 있습니다. 턴마다 빈 표나 큐에서 시작하세요.

mistake-split-25-to-40-title = 경로마다 따로인 25~40
mistake-split-25-to-40-wrong = 25, 30, 35, 40이 지름길마다 따로 있고, 바깥 경로의 40도 따로 있습니다.
mistake-split-25-to-40-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 한 칸입니다.
mistake-split-25-to-40-fix = 칸마다 번호를 하나만 붙이고, 경로는 칸 번호의 배열로 만드세요. `(r, i)` 쌍이 아니라 `route[r][i]`를 비교합니다. 다음 칸 배열을 쓴다면 세 지름길을 같은 25로 이으세요. { -example }

mistake-split-25-to-35-title = 지름길마다 따로인 25~35
mistake-split-25-to-35-wrong = 25, 30, 35가 지름길마다 따로 있고, 40만 같은 칸으로 봅니다.
mistake-split-25-to-35-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 한 칸입니다.
mistake-split-25-to-35-fix = 세 지름길을 같은 25로 이으세요: `{ $code }`. 경로 배열을 쓴다면, 지름길의 두 말은 도착까지 남은 칸 수가 4 이하로 같을 때도 겹칩니다. { -example }

mistake-split-30-35-title = 지름길마다 따로인 30과 35
mistake-split-30-35-wrong = 30과 35가 지름길마다 따로 있고, 25와 40만 같은 칸으로 봅니다.
mistake-split-30-35-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 한 칸입니다.
mistake-split-30-35-fix = 경로가 다른 말끼리 25와 40을 비교하는 곳에서 안쪽 30과 35도 비교하세요. `25 30 35 40` 구간을 모든 지름길이 함께 쓰게 해도 됩니다.

mistake-split-40-title = 둘로 나뉜 40
mistake-split-40-wrong = 38에서 온 40과 35에서 온 40을 다른 칸으로 봅니다.
mistake-split-40-right = 40은 하나뿐이고 말도 하나만 놓입니다.
mistake-split-40-fix = 40에 번호를 하나만 붙이세요: `{ $code }`. 경로 배열을 쓴다면, 40에 있는 두 말은 경로가 달라도 같은 칸에 있는 것으로 처리하세요. { -example }

mistake-same-number-same-cell-title = 점수로 하는 겹침 검사
mistake-same-number-same-cell-wrong = 적힌 수가 같으면 다른 칸이어도 겹친다고 봅니다.
mistake-same-number-same-cell-right = 16, 22, 24, 26, 28, 30은 각각 서로 다른 두 칸에 적혀 있습니다.
mistake-same-number-same-cell-fix = 점수가 아니라 칸을 비교하세요. `points[pos[j]] == points[to]`가 아니라 `pos[j] == to`입니다. { -example }

mistake-two-30s-title = 두 30을 같은 칸으로 취급
mistake-two-30s-wrong = 바깥 30과 안쪽 30이 겹친다고 봅니다.
mistake-two-30s-right = 바깥 30과 안쪽 30은 다른 칸이라 말이 하나씩 놓일 수 있습니다.
mistake-two-30s-fix = `points == 30`으로 겹침을 검사한다면 두 말이 모두 25를 지났는지도 확인하세요. 두 30에 다른 번호를 붙이면 더 좋습니다. { -example }

mistake-two-30s-same-route-title = 한 경로 안에서 헷갈린 두 30
mistake-two-30s-same-route-wrong = 안쪽 30의 말이 바깥 30의 지름길로 왔을 때, 바깥 30과 겹친다고 봅니다.
mistake-two-30s-same-route-right = 바깥 30과 안쪽 30은 다른 칸이라 말이 하나씩 놓일 수 있습니다.
mistake-two-30s-same-route-fix = 경로 `30 28 27 26 25 30 35 40`에는 30이 두 번 나오므로 `(경로, 점수)`로는 칸을 구분할 수 없습니다. 인덱스도 비교하세요.

mistake-inner-30-is-shortcut-title = 안쪽 30에서 지름길 타기
mistake-inner-30-is-shortcut-wrong = 안쪽 30에서 출발한 말이 바깥 30의 지름길을 타고 안쪽 28로 갑니다.
mistake-inner-30-is-shortcut-right = 지름길은 바깥 30에만 있습니다. 안쪽 30 다음은 35입니다.
mistake-inner-30-is-shortcut-fix = 점수가 아니라 칸을 확인하세요: `{ $code }`. 경로 배열을 쓴다면 말이 바깥 경로에 있을 때만 경로를 바꾸세요. { -example }

mistake-shortcut-when-passing-title = 지나가다 지름길 타기
mistake-shortcut-when-passing-wrong = 바깥 10, 20, 30을 지나가기만 하는 말도 지름길로 꺾습니다.
mistake-shortcut-when-passing-right = 바깥 10, 20, 30에서 출발할 때만 지름길로 갑니다.
mistake-shortcut-when-passing-fix = 이동의 첫 칸에서만 지름길로 꺾으세요. 경로 배열을 쓴다면 이동 도중이 아니라 이동이 끝난 뒤에 경로를 바꾸세요.

mistake-no-blocking-title = 막히지 않는 이동
mistake-no-blocking-wrong = 말 두 개가 한 칸에 함께 놓일 수 있습니다. { -symptom }
mistake-no-blocking-right = 도착 칸이 아니라면 다른 말이 있는 칸에서 이동을 마칠 수 없습니다.
mistake-no-blocking-fix = { -reasons } (1) 칸에 말이 있다는 표시를 되돌리지 않았습니다. 재귀 호출 뒤에 새 칸의 표시는 지우고, 원래 칸은 다시 표시하세요. (2) 이동할 때 새 칸을 표시하지 않거나, 겹침 검사가 갱신되지 않은 표시나 위치를 읽습니다. (3) 겹침 검사가 없습니다: `{ $code }`. { -example }

mistake-goal-holds-one-title = 먼저 도착한 말이 막는 도착 칸
mistake-goal-holds-one-wrong = 도착 칸에 말이 있으면 다른 말이 도착하지 못합니다.
mistake-goal-holds-one-right = 도착 칸에는 말이 몇 개든 놓일 수 있습니다.
mistake-goal-holds-one-fix = 도착 칸은 겹침 검사에서 빼세요: `{ $code }`. 경로 배열을 쓴다면 경로 끝을 넘은 말끼리는 비교하지 마세요. { -example }

mistake-no-exact-finish-title = 딱 맞는 도착 금지
mistake-no-exact-finish-wrong = 눈이 딱 맞게 도착하는 이동을 막습니다.
mistake-no-exact-finish-right = 도착 칸에 닿으면 눈이 남든 딱 맞든 거기서 이동이 끝납니다.
mistake-no-exact-finish-fix = 경로 끝을 비교하는 부등호가 `>=`인지 확인하세요: `{ $code }`. { -example }

mistake-stuck-on-40-title = 40을 도착으로 착각
mistake-stuck-on-40-wrong = 40에 놓인 말이 더는 움직이지 않고, 게임이 일찍 끝나기도 합니다.
mistake-stuck-on-40-right = 40은 도착 칸이 아닙니다. 40에서 한 칸 이상 더 가야 도착합니다.
mistake-stuck-on-40-fix = 도착 칸에 번호를 따로 붙이세요: `{ $code }`. 경로 배열을 쓴다면 인덱스가 40의 자리를 넘어야 도착입니다. { -example }

mistake-same-overshoot-collides-title = 도착 칸 너머에서의 겹침
mistake-same-overshoot-collides-wrong = 도착 칸을 같은 칸 수만큼 지나친 두 말이 겹친다고 봅니다.
mistake-same-overshoot-collides-right = 도착 칸에는 말이 몇 개든 놓일 수 있습니다.
mistake-same-overshoot-collides-fix = 40을 넘은 위치는 모두 같은 도착 칸으로 만들고(`{ $code }`), 도착 칸은 겹침 검사에서 빼세요. { -example }

mistake-goal-refused-title = 도착 금지
mistake-goal-refused-wrong = 도착 칸으로 가는 이동을 모두 막습니다.
mistake-goal-refused-right = 도착 칸에 닿으면 거기서 이동이 끝납니다. 이때는 점수를 얻지 않습니다.
mistake-goal-refused-fix = 말이 경로를 벗어나면 `continue` 하지 말고, 도착 칸에 놓은 뒤 점수를 더하지 않고 재귀 호출하세요.

mistake-overshoot-refused-title = 눈이 남는 도착 금지
mistake-overshoot-refused-wrong = 도착 칸을 지나치는 이동을 막아서, 눈이 딱 맞아야만 도착합니다.
mistake-overshoot-refused-right = 도착 칸에 닿으면 눈이 남아도 거기서 이동이 끝납니다.
mistake-overshoot-refused-fix = 경로를 벗어난 말은 건너뛰지 말고 도착 칸에 놓으세요: `{ $code }`. { -example }

mistake-move-not-undone-title = 되돌리지 않은 말
mistake-move-not-undone-wrong = 재귀 호출이 옮겨 놓은 말이 그대로 남습니다.
mistake-move-not-undone-right = 어떤 말을 고르든, 모든 말이 이번 턴 직전의 자리에 있는 상태에서 시작해야 합니다.
mistake-move-not-undone-fix = 재귀 호출 뒤에 말을 제자리로 돌려놓으세요: `{ $code }`. 경로 번호가 있다면 그것도 되돌립니다. 위치 배열을 복사해서 넘겨도 되는데, 대입만 해서는 리스트나 배열이 복사되지 않습니다. { -example }

mistake-mark-not-undone-title = 되돌리지 않은 표시
mistake-mark-not-undone-wrong = 재귀 호출이 끝난 뒤에도 칸에 말이 있다는 표시가 남습니다.
mistake-mark-not-undone-right = 어떤 말을 고르든, 칸의 표시가 이번 턴 직전과 같은 상태에서 시작해야 합니다.
mistake-mark-not-undone-fix = 재귀 호출 뒤에 새 칸의 표시는 지우고, 원래 칸은 다시 표시하세요: `{ $code }`. 4^10가지 순서를 모두 만든다면 순서마다 표시를 모두 지우고 시작하세요. { -example }

mistake-cell-never-freed-title = 비우지 않은 칸
mistake-cell-never-freed-wrong = 말이 떠난 칸을 게임이 끝날 때까지 막혔다고 봅니다.
mistake-cell-never-freed-right = 말이 떠난 칸은 곧바로 빈칸이 됩니다.
mistake-cell-never-freed-fix = 재귀 호출 전에 말이 떠나는 칸의 표시를 지우세요: `{ $code }`. { -example }

mistake-blocked-piece-ends-loop-title = 막힌 말에서 끝나는 반복
mistake-blocked-piece-ends-loop-wrong = 갈 칸이 막힌 말을 만나면 그 뒤의 말은 시도하지 않습니다.
mistake-blocked-piece-ends-loop-right = 갈 칸이 막힌 말만 고를 수 없고, 다른 말은 고를 수 있습니다.
mistake-blocked-piece-ends-loop-fix = 말을 고르는 반복문에서 갈 칸이 막혔다면 `return`이나 `break`가 아니라 `continue`를 쓰세요.

mistake-last-roll-unused-title = 쓰지 않은 마지막 눈
mistake-last-roll-unused-wrong = 마지막 눈을 쓰지 않습니다.
mistake-last-roll-unused-right = 주사위 눈 10개를 모두 써야 합니다.
mistake-last-roll-unused-fix = 탐색의 시작과 끝을 모두 확인하세요. 턴을 0부터 센다면 9가 아니라 `turn == 10`에서 끝내야 합니다. 첫 인덱스도 확인하세요. 눈을 1~10번 인덱스에 읽었다면 탐색도 0~9번이 아니라 1~10번을 써야 합니다. { -example }

mistake-first-roll-unused-title = 쓰지 않은 첫 눈
mistake-first-roll-unused-wrong = 첫 번째 눈을 쓰지 않습니다.
mistake-first-roll-unused-right = 주사위 눈 10개를 모두 써야 합니다.
mistake-first-roll-unused-fix = 첫 인덱스를 확인하세요. 눈을 0번 인덱스부터 저장했다면 탐색도 0번 턴부터 시작해야 합니다. 첫 번째 수를 개수로 읽고 있지는 않은지도 보세요. 입력은 눈 10개뿐입니다.

mistake-last-play-not-best-title = 최댓값 대신 마지막 값
mistake-last-play-not-best-wrong = 최대 점수가 아니라 마지막으로 시도한 이동 순서의 점수가 답으로 나옵니다. { -symptom }
mistake-last-play-not-best-right = 답은 모든 이동 순서의 점수 중 최댓값입니다.
mistake-last-play-not-best-fix = { -reasons } (1) 이동을 잘못 되돌려서 대부분의 이동 순서를 놓칩니다. 재귀 호출 뒤에 말을 시작 칸이 아니라 원래 있던 칸으로 돌려놓고, 두 칸의 표시도 되돌리세요. (2) 탐색 도중에 최댓값을 초기화합니다. (3) 최댓값을 유지하지 않습니다: `{ $code }`. { -example }

mistake-greedy-choice-title = 그리디 선택
mistake-greedy-choice-wrong = 턴마다 당장 점수가 가장 높은 이동만 고릅니다. { -symptom }
mistake-greedy-choice-right = 지금 손해를 봐야 합계가 더 커질 때도 있습니다.
mistake-greedy-choice-fix = { -reasons } (1) 앞서 시도한 이동 순서의 말 위치나 칸 표시가 남아서 다른 이동을 막습니다. 재귀 호출 뒤에 둘 다 되돌리거나, 순서마다 둘 다 초기화하세요. (2) 일부러 이동을 하나만 고릅니다. 턴마다 모든 말을 시도하세요. 이동 순서는 많아야 4^10가지입니다.

mistake-turn-not-in-key-title = 턴이 빠진 캐시 키
mistake-turn-not-in-key-wrong = 캐시 키에 말의 위치만 들어 있어서, 한 턴에 저장한 결과를 다른 턴에도 씁니다.
mistake-turn-not-in-key-right = 같은 말 배치라도 남은 눈이 다르면 앞으로 얻을 점수가 다릅니다.
mistake-turn-not-in-key-fix = 키에 턴을 넣으세요: `{ $code }`. { -example }

mistake-visited-ignores-score-title = 캐시와 뒤섞인 누적 점수
mistake-visited-ignores-score-wrong = 같은 말 배치에 더 높은 점수로 다시 와도 처음 왔을 때의 결과만 씁니다. 캐시한 값에 지금까지의 점수가 들어 있거나, 방문 처리로 그 상태를 건너뛰기 때문입니다.
mistake-visited-ignores-score-right = 같은 말 배치에 서로 다른 점수로 도달할 수 있고, 그중 더 높은 점수를 반영해야 합니다.
mistake-visited-ignores-score-fix = "앞으로 얻을 최대 점수"만 캐시하세요. 마지막 턴 뒤에는 0을 반환하고, 이동의 점수는 재귀 호출의 반환값에 더합니다. 방문 처리를 쓴다면 전에 본 점수가 지금 점수 이상일 때만 건너뛰세요.

mistake-exact-finish-blocked-title = 딱 맞는 도착에서의 겹침
mistake-exact-finish-blocked-wrong = 도착한 말이 이미 있으면 눈이 딱 맞게 도착하는 이동을 막습니다.
mistake-exact-finish-blocked-right = 어떻게 도착하든 도착 칸에는 말이 몇 개든 놓일 수 있습니다.
mistake-exact-finish-blocked-fix = 도착 칸을 지나칠 때뿐 아니라 딱 닿을 때도 도착으로 처리하세요: `{ $code }`. { -example }

mistake-score-not-undone-title = 되돌리지 않은 점수
mistake-score-not-undone-wrong = 시도만 해 본 이동의 점수가 합계에 남은 채로 다음 말을 시도합니다.
mistake-score-not-undone-right = 실제로 고른 이동의 점수만 더합니다. 어떤 말을 고르든 같은 합계에서 출발해야 합니다.
mistake-score-not-undone-fix = 말을 고르는 반복문 안에서 합계를 바꾸지 말고, 더한 값을 인자로 넘기세요: `{ $code }`. 합계가 전역 변수라면 재귀 호출 바로 앞에서 더하고 바로 뒤에서 다시 빼세요. { -example }

mistake-scores-old-cell-title = 떠나는 칸의 점수 더하기
mistake-scores-old-cell-wrong = 말이 멈추는 칸이 아니라 떠나는 칸의 점수를 더합니다.
mistake-scores-old-cell-right = 이동을 마친 칸에 적힌 수만큼 점수를 얻습니다.
mistake-scores-old-cell-fix = 이동한 뒤의 칸으로 점수를 찾으세요: `{ $code }`. 말의 위치로 점수를 읽는다면 말을 먼저 옮긴 다음에 읽으세요. { -example }

mistake-wrong-landing-title = 이동 표 오타
mistake-wrong-landing-wrong = 한 칸에서 특정 눈으로 움직일 때 엉뚱한 칸에 멈추거나 움직이지 못합니다.
mistake-wrong-landing-right = 어떤 눈이든 화살표를 따라 한 칸씩 갑니다.
mistake-wrong-landing-fix = 그 이동을 게임판에서 한 칸씩 따라가며 내 표나 경로 배열과 비교하세요.

mistake-merged-cells-title = 하나로 합쳐진 두 칸
mistake-merged-cells-wrong = 서로 다른 두 칸이 겹친다고 봅니다.
mistake-merged-cells-right = 이동을 마치는 바로 그 칸에 말이 있을 때만 막힙니다.
mistake-merged-cells-fix = 두 칸에 같은 번호를 붙였거나, 겹침 검사가 두 칸을 구분하지 못하는지 보세요.

mistake-unguarded-cell-title = 겹침 검사에서 빠진 칸
mistake-unguarded-cell-wrong = 말 두 개가 함께 놓일 수 있는 칸이 하나 있습니다.
mistake-unguarded-cell-right = 시작과 도착을 뺀 모든 칸에는 말이 하나만 놓입니다.
mistake-unguarded-cell-fix = 겹침 검사의 범위를 확인하세요. 예외는 도착 칸뿐입니다. 말이 있는 칸을 표시해 둔다면, 그 칸으로 가는 모든 이동이 표시를 남기는지, 재귀 호출 뒤에 표시를 되돌리는지 보세요.

mistake-wrong-points-title = 점수 오타
mistake-wrong-points-wrong = 한 칸의 점수가 게임판에 적힌 수와 다릅니다.
mistake-wrong-points-right = 이동을 마친 칸에 적힌 수만큼 점수를 얻습니다. 도착 칸에서는 점수를 얻지 않습니다.
mistake-wrong-points-fix = 그 칸이 들어 있는 모든 표와 경로 배열에서 점수를 게임판과 비교하세요.

mistake-unguarded-by-route-title = 겹침 검사에서 빠진 경로
mistake-unguarded-by-route-wrong = 두 말 중 하나가 특정 경로로 왔을 때 25, 안쪽 30, 35, 40 중 한 칸에서 겹칠 수 있습니다.
mistake-unguarded-by-route-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 한 칸입니다.
mistake-unguarded-by-route-fix = 두 30을 구분하려고 한 경로를 예외로 둔 조건이 너무 넓은 경우가 많습니다. 칸마다 번호를 하나만 붙이고 번호를 비교하세요.

mistake-no-shortcut-title = 빠진 지름길
mistake-no-shortcut-wrong = 바깥 10, 20, 30 중 한 칸의 지름길이 빠져서, 그 칸에서 출발해도 바깥 경로로 갑니다.
mistake-no-shortcut-right = 바깥 10, 20, 30에서 출발하면 지름길로 갑니다.
mistake-no-shortcut-fix = 지름길 세 개를 모두 넣었는지, 지름길을 확인하는 조건문이나 반복문이 세 개를 모두 다루는지 보세요.

mistake-wrong-arrow-title = 다음 칸 오타
mistake-wrong-arrow-wrong = 한 칸의 다음 칸이 틀려서 그 칸을 지나는 이동이 모두 어긋납니다.
mistake-wrong-arrow-right = 지나가는 말은 지금 있는 경로를 그대로 따라갑니다.
mistake-wrong-arrow-fix = 표나 경로 배열에서 그 칸 다음이 맞는지, 뒤에서 덮어쓰지는 않는지 보세요.

mistake-wrong-shortcut-title = 지름길 입구 오타
mistake-wrong-shortcut-wrong = 한 지름길이 엉뚱한 칸에서 시작합니다.
mistake-wrong-shortcut-right = 지름길의 첫 칸은 안쪽 13, 22, 28입니다.
mistake-wrong-shortcut-fix = 지름길의 첫 칸이 맞는지, 거기까지 정확히 한 칸으로 세는지 보세요.

mistake-ids-shifted-title = 한 칸씩 밀린 칸 번호
mistake-ids-shifted-wrong = 한 지름길의 25만 번호가 따로 있고, 그 지름길의 30, 35, 40은 25, 30, 35의 번호를 씁니다.
mistake-ids-shifted-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 한 칸입니다.
mistake-ids-shifted-fix = 그 경로의 칸 번호 배열이 점수 배열과 한 칸 어긋나 있습니다. 두 배열을 맞추거나, `25 30 35 40` 구간을 모든 지름길이 함께 쓰게 하세요.

mistake-too-few-pieces-title = 모자란 말
mistake-too-few-pieces-wrong = 말 네 개 중 일부만 움직입니다. { -symptom }
mistake-too-few-pieces-right = 말은 네 개이고 어느 말이든 움직일 수 있습니다.
mistake-too-few-pieces-fix = { -reasons } (1) 말을 제자리로 돌려놓지 않았습니다. 재귀 호출 뒤에 말의 위치를 되돌리거나, 순서마다 네 말을 모두 시작 칸에 놓고 시작하세요. (2) 칸의 표시를 되돌리거나 지우지 않아서 다른 말이 막힌 것처럼 보입니다. (3) Python의 `[[0, 0]] * 4`처럼 말들이 리스트 하나를 함께 씁니다. (4) 말을 고르는 반복문이 네 개를 모두 돌지 않습니다.

mistake-split-cell-title = 경로별로 나뉜 칸
mistake-split-cell-wrong = 25, 안쪽 30, 35, 40 중 한 칸을, 다른 경로로 오면 다른 칸으로 봅니다.
mistake-split-cell-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 한 칸입니다.
mistake-split-cell-fix = 경로가 다른 말끼리 비교하는 곳에서 네 칸과 모든 경로를 빠짐없이 다루는지 보세요. 칸마다 번호를 하나만 붙이면 더 좋습니다.

mistake-finished-piece-blocks-title = 도착한 말이 막는 칸
mistake-finished-piece-blocks-wrong = 말이 하나라도 도착하면 한 칸이 막힙니다.
mistake-finished-piece-blocks-right = 도착한 말은 어떤 칸도 막지 않습니다.
mistake-finished-piece-blocks-fix = 도착한 말은 겹침 검사에서 빼세요. -1 같은 표시 값이 실제 칸으로, Python에서는 마지막 경로로 읽힐 수 있습니다.

rule-split = 서로 다른 경로로 온 두 말이 { $cell } 칸에 함께 놓일 수 있습니다.
rule-split-by-route = { $by } 칸을 거쳐 온 말이 다른 경로로 온 말과 { $cell } 칸에 함께 놓일 수 있습니다.
rule-lands = { $from } 칸에서 { $roll }칸 가면 { $to } 칸에 멈춥니다.
rule-not-lands = { $from } 칸에서 { $roll }칸 갈 때 { $to } 칸에 멈추지 않습니다.
rule-refused = { $from } 칸에서 { $roll }칸 가는 이동을 막습니다.
rule-merged = { $a } 칸과 { $b } 칸이 겹친다고 봅니다.
rule-unguarded = 말 두 개가 { $cell } 칸에 함께 놓일 수 있습니다.
rule-unguarded-by-route = 두 말 중 하나가 { $by } 칸을 거쳐 왔다면 { $cell } 칸에 함께 놓일 수 있습니다.
rule-finished-blocks = 말이 하나라도 도착하면 { $cell } 칸에 멈추지 못합니다.
place-cell = { $cell } 칸
place-by-route = { $by } 칸을 거쳐 간 { $cell } 칸
rule-scores = { $place }의 점수가 { $points }점입니다.
rule-not-scores = { $place }의 점수가 { $points }점이 아닙니다.
rule-no-shortcut = { $cell } 칸에서 출발해도 바깥 경로로 갑니다.
rule-arrow = { $from } 칸 다음이 { $to } 칸입니다.
rule-not-arrow = { $from } 칸 다음이 { $to } 칸이 아닙니다.
rule-shortcut = { $from } 칸에서 출발하면 먼저 { $to } 칸으로 갑니다.
rule-not-shortcut = { $from } 칸에서 출발할 때 먼저 { $to } 칸으로 가지 않습니다.
rule-ids-shifted = { $by } 칸의 지름길에 있는 25만 번호가 따로 있고, 그 지름길의 30, 35, 40은 25, 30, 35의 번호를 씁니다.
rule-pieces = 말을 { $pieces }개만 움직입니다. { -symptom }

habit-blocks-itself = 내 코드에서는 겹침 검사를 할 때 움직이는 말이 아직 원래 칸에 있다고 봅니다.
habit-keeps-score = 내 코드는 움직일 말이 없어지면 그때까지의 점수를 인정합니다.
habit-stops-at-finished = 내 코드는 막힌 말뿐 아니라 도착한 말에서도 말을 고르는 반복문을 끝냅니다.
habit-sorts-key = 내 코드는 위치를 정렬해서 캐시 키를 만듭니다.
habit-sorts-pieces = 내 코드는 위치를 정렬한 순서대로 말을 시도합니다.
habit-last-turn-uncached = 내 코드는 마지막 턴에는 캐시를 쓰지 않습니다.
habit-global-total = 내 코드는 합계를 전역 변수에 둡니다.
habit-adds-before-test = 내 코드는 겹침 검사를 하기 전에 이동의 점수를 더합니다.
habit-subtracts-after-call = 내 코드는 재귀 호출 뒤에는 점수를 다시 빼지만, 갈 칸이 막혔을 때는 빼지 않습니다.
