label-wrong = 잘못
label-right = 규칙
label-fix = 수정
label-such-as = 예
label-example = 반례
label-changes = 영향
listing-example = { $rolls }, 정답 { $expected }, 출력 { $got }
listing-changes = 입력 { $all }가지 중 { $games }가지 ({ $percent }%)
listing-estimate = 전체 입력의 약 { $percent }% (무작위 표본으로 추정)

mistake-finished-piece-wastes-roll-wrong = 도착한 말도 고를 수 있어서 주사위를 그냥 버리게 됩니다.
mistake-finished-piece-wastes-roll-right = 도착한 말은 고를 수 없습니다. 다른 말이 그 주사위를 써야 합니다.
mistake-finished-piece-wastes-roll-fix = 말을 고르는 반복문 맨 앞에 `if (pos[i] == GOAL) continue;`를 넣으세요. 4^10가지 순서를 모두 만든다면, 도착한 말을 고르는 순서는 통째로 버리세요.

mistake-blocked-move-skips-turn-wrong = 막힌 말도 고를 수 있어서 주사위를 그냥 버리게 됩니다.
mistake-blocked-move-skips-turn-right = 막힌 말은 고를 수 없습니다. 다른 말이 그 주사위를 써야 합니다.
mistake-blocked-move-skips-turn-fix = `occupied[to]`일 때는 다음 턴이 아니라 다음 말로 넘어가세요. 4^10가지 순서를 모두 만든다면 `continue`가 아니라 `return`으로 그 순서를 통째로 버리세요.

mistake-split-25-to-40-wrong = 25, 30, 35, 40을 지름길마다 다른 칸으로 보고, 바깥 길의 40도 따로 봅니다.
mistake-split-25-to-40-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 같은 칸입니다.
mistake-split-25-to-40-fix = 칸마다 번호를 하나씩 주고 경로는 그 번호의 배열로 만드세요. `(r, i)` 쌍이 아니라 `route[r][i]`를 비교해야 합니다.

mistake-split-25-to-35-wrong = 25, 30, 35를 지름길마다 다른 칸으로 봅니다. 40만 같은 칸으로 봅니다.
mistake-split-25-to-35-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 같은 칸입니다.
mistake-split-25-to-35-fix = 지름길 세 개가 한 곳으로 모이게 하세요: `step_to[inner19] = step_to[inner24] = step_to[inner26] = inner25;`

mistake-split-30-35-wrong = 30과 35를 지름길마다 다른 칸으로 봅니다. 25와 40만 같은 칸으로 봅니다.
mistake-split-30-35-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 같은 칸입니다.
mistake-split-30-35-fix = 25와 40을 경로끼리 비교하는 곳에서 안쪽 30과 35도 비교하거나, 모든 지름길이 `25 30 35 40` 구간 하나를 함께 쓰게 하세요.

mistake-split-40-wrong = 38에서 온 40과 35에서 온 40을 다른 칸으로 봅니다.
mistake-split-40-right = 40은 한 칸뿐이고 말도 하나만 놓입니다.
mistake-split-40-fix = 40에 번호를 하나만 주세요: `step_to[outer38] = step_to[inner35] = outer40;`

mistake-same-number-same-cell-wrong = 점수가 같으면 같은 칸으로 보고 이동을 막습니다.
mistake-same-number-same-cell-right = 16, 22, 24, 26, 28, 30은 각각 서로 다른 두 칸에 적혀 있습니다.
mistake-same-number-same-cell-fix = 점수가 아니라 칸을 비교하세요. `points[pos[j]] == points[to]`가 아니라 `pos[j] == to`입니다.

mistake-two-30s-wrong = 바깥 30과 안쪽 30을 같은 칸으로 보고 이동을 막습니다.
mistake-two-30s-right = 바깥 30과 안쪽 30은 서로 다른 칸이어서 동시에 말이 있을 수 있습니다.
mistake-two-30s-fix = `points == 30`으로 비교한다면 두 말이 모두 25를 지났는지도 확인하세요. 두 30에 다른 번호를 주는 편이 더 좋습니다.

mistake-two-30s-same-route-wrong = 바깥 30의 지름길로 안쪽 30에 온 말과 바깥 30의 말이 서로를 막습니다.
mistake-two-30s-same-route-right = 바깥 30과 안쪽 30은 서로 다른 칸이어서 동시에 말이 있을 수 있습니다.
mistake-two-30s-same-route-fix = `30 28 27 26 25 30 35 40` 경로에는 30이 두 번 나오므로 `(경로, 점수)`로는 칸을 구별할 수 없습니다. 인덱스도 비교하세요.

mistake-inner-30-is-shortcut-wrong = 안쪽 30에서 출발해도 안쪽 28로 갑니다.
mistake-inner-30-is-shortcut-right = 지름길은 바깥 30에만 있습니다. 안쪽 30의 다음 칸은 35입니다.
mistake-inner-30-is-shortcut-fix = 점수가 아니라 칸을 검사하세요. `if (points[pos] == 30)`이 아니라 `if (pos == outer30)`입니다.

mistake-shortcut-when-passing-wrong = 지름길이 있는 칸을 지나가기만 해도 지름길로 꺾습니다.
mistake-shortcut-when-passing-right = 바깥 10, 20, 30에서 출발할 때만 지름길로 갑니다.
mistake-shortcut-when-passing-fix = 첫 걸음에만 `shortcut[pos]`를 보고, 나머지 걸음은 `step_to[pos]`를 따라가세요.

mistake-no-blocking-wrong = 어느 칸에서든 말이 겹칠 수 있습니다.
mistake-no-blocking-right = 도착 칸이 아니라면 다른 말이 있는 칸에는 멈출 수 없습니다.
mistake-no-blocking-fix = `if (to != GOAL && occupied[to]) continue;`를 넣고, 재귀 호출 뒤에 `occupied`를 되돌리세요.

mistake-goal-holds-one-wrong = 도착 칸에 말이 있으면 다른 말이 도착하지 못합니다.
mistake-goal-holds-one-right = 도착 칸에는 말이 몇 개든 들어갈 수 있습니다.
mistake-goal-holds-one-fix = 겹침 검사에서 도착 칸을 빼세요: `if (to != GOAL && occupied[to]) continue;`

mistake-no-exact-finish-wrong = 눈이 딱 맞게 도착하는 이동을 허용하지 않습니다.
mistake-no-exact-finish-right = 눈이 남든 딱 맞든 도착 칸에 이르면 이동을 마칩니다.
mistake-no-exact-finish-fix = 경로 끝의 비교 연산자가 `>=`인지 확인하세요: `if (i + roll >= length) to = GOAL;`

mistake-stuck-on-40-wrong = 40에 온 말을 다시는 움직이지 않고, 게임이 일찍 끝나기도 합니다.
mistake-stuck-on-40-right = 40은 보통 칸입니다. 도착 칸은 그다음이고, 40에서는 어떤 눈이 나와도 도착합니다.
mistake-stuck-on-40-fix = 도착 칸에 번호를 따로 주세요: `step_to[outer40] = GOAL;` 끝난 말은 `GOAL`에 있는 말뿐입니다.

mistake-same-overshoot-collides-wrong = 도착 칸을 같은 칸 수만큼 지나친 두 말이 서로를 막습니다.
mistake-same-overshoot-collides-right = 도착 칸에는 말이 몇 개든 들어갈 수 있습니다.
mistake-same-overshoot-collides-fix = 먼저 도착 칸으로 맞춘 뒤에 검사하세요: `to = min(to, GOAL); if (to != GOAL && occupied[to]) continue;`

mistake-goal-refused-wrong = 도착 칸으로 가는 이동을 모두 건너뜁니다.
mistake-goal-refused-right = 도착 칸에 이르면 거기서 이동을 마치고 0점을 얻습니다.
mistake-goal-refused-fix = 경로를 벗어난 말은 `continue`로 건너뛰지 말고, 도착 칸에 놓은 뒤 0점을 더해 재귀하세요.

mistake-overshoot-refused-wrong = 도착 칸을 지나치는 이동을 건너뛰어서, 눈이 딱 맞아야만 도착합니다.
mistake-overshoot-refused-right = 눈이 남든 딱 맞든 도착 칸에 이르면 이동을 마칩니다.
mistake-overshoot-refused-fix = 건너뛰지 말고 도착 칸으로 맞추세요: `to = min(to, GOAL);`

mistake-move-not-undone-wrong = 재귀 호출이 끝난 뒤에도 말이 옮겨진 자리에 그대로 남습니다.
mistake-move-not-undone-right = 어느 말을 고르든 같은 배치에서 시작해야 합니다.
mistake-move-not-undone-fix = 재귀 호출 뒤에 `pos[i] = from;`으로 되돌리거나, 위치 배열을 복사해서 넘기세요.

mistake-mark-not-undone-wrong = 재귀 호출이 끝난 뒤에도 방문 표시가 지워지지 않습니다.
mistake-mark-not-undone-right = 어느 말을 고르든 같은 배치에서 시작해야 합니다.
mistake-mark-not-undone-fix = 재귀 호출 뒤에 표시를 둘 다 되돌리세요: `occupied[to] = false; occupied[from] = true;`

mistake-cell-never-freed-wrong = 말이 떠난 칸을 그 진행이 끝날 때까지 계속 말이 있는 칸으로 봅니다.
mistake-cell-never-freed-right = 말이 떠나면 그 칸은 바로 빈칸이 됩니다.
mistake-cell-never-freed-fix = 재귀 호출 전에 떠나는 칸의 표시를 지우세요: `occupied[from] = false;`

mistake-blocked-piece-ends-loop-wrong = 막힌 말이 나오면 그 뒤의 말은 시도하지 않습니다.
mistake-blocked-piece-ends-loop-right = 막힌 말은 고를 수 없지만 나머지 말은 고를 수 있습니다.
mistake-blocked-piece-ends-loop-fix = 말을 고르는 반복문에서 이동이 막히면 `return`이나 `break`가 아니라 `continue`를 쓰세요.

mistake-last-roll-unused-wrong = 주사위를 아홉 번만 쓰고 탐색을 끝냅니다.
mistake-last-roll-unused-right = 주사위 열 번을 모두 써야 합니다.
mistake-last-roll-unused-fix = 턴을 0부터 센다면 종료 조건은 9가 아니라 `turn == 10`입니다.

mistake-first-roll-unused-wrong = 두 번째 주사위부터 탐색을 시작합니다.
mistake-first-roll-unused-right = 주사위 열 번을 모두 써야 합니다.
mistake-first-roll-unused-fix = 주사위를 0번 인덱스부터 저장했다면 탐색도 0턴에서 시작하세요.

mistake-last-play-not-best-wrong = 최댓값이 아니라 마지막으로 끝까지 간 진행의 점수를 출력합니다.
mistake-last-play-not-best-right = 모든 진행의 점수 중 최댓값이 답입니다.
mistake-last-play-not-best-fix = 최댓값을 갱신하세요: `answer = max(answer, score);`

mistake-greedy-choice-wrong = 턴마다 당장 점수가 가장 높은 수만 고릅니다.
mistake-greedy-choice-right = 지금 점수가 낮은 수가 총점은 더 높을 수 있습니다.
mistake-greedy-choice-fix = 턴마다 모든 말을 시도하세요. 경우의 수는 많아야 4^10가지입니다.

mistake-wrong-landing-wrong = 어느 한 칸에서 특정 눈이 나오면 엉뚱한 칸으로 가거나 움직이지 못합니다.
mistake-wrong-landing-right = 말은 눈의 수만큼 화살표를 따라 한 칸씩 갑니다.
mistake-wrong-landing-fix = 이동 표를 `yut board --table`과 비교하거나, `step_to[]`를 반복해서 따라가도록 바꾸세요.

mistake-merged-cells-wrong = 서로 다른 두 칸을 같은 칸으로 봅니다.
mistake-merged-cells-right = 멈추려는 바로 그 칸에 말이 있을 때만 막힙니다.
mistake-merged-cells-fix = 번호나 `occupied[]` 인덱스가 겹치는 두 칸이 있는지 찾아보세요.

mistake-unguarded-cell-wrong = 어느 한 칸에서는 말이 겹치는지 검사하지 않습니다.
mistake-unguarded-cell-right = 시작과 도착을 뺀 모든 칸에는 말이 하나만 놓입니다.
mistake-unguarded-cell-fix = 겹침 검사의 범위를 확인하세요. 예외는 도착 칸뿐입니다.

mistake-wrong-points-wrong = 어느 한 칸의 점수가 다릅니다.
mistake-wrong-points-right = 멈춘 칸에 적힌 수가 점수이고, 도착 칸은 0점입니다.
mistake-wrong-points-fix = `points[]`를 `yut board`의 그림과 비교하세요.

mistake-unguarded-by-route-wrong = 특정 경로로 온 말은 25~40 구간의 한 칸에서 겹침 검사를 받지 않습니다.
mistake-unguarded-by-route-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 같은 칸입니다.
mistake-unguarded-by-route-fix = 두 30을 구분하려고 넣은 예외 조건이 너무 넓은 경우가 많습니다. 칸마다 번호를 하나씩 주고 번호로 비교하세요.

mistake-no-shortcut-wrong = 지름길이 있는 칸 하나에서 출발해도 바깥 길로 갑니다.
mistake-no-shortcut-right = 바깥 10, 20, 30에서 출발하면 지름길로 갑니다.
mistake-no-shortcut-fix = 지름길 세 개를 모두 설정했는지, 조건문이 세 칸을 다 포함하는지 확인하세요.

mistake-wrong-arrow-wrong = 어느 한 칸의 다음 칸이 잘못되어, 그 칸을 지나는 이동이 모두 어긋납니다.
mistake-wrong-arrow-right = 지나가는 말은 가던 길을 그대로 따라갑니다.
mistake-wrong-arrow-fix = `step_to[]`에서 그 칸의 값을 확인하고, 뒤에서 덮어쓰는 곳이 없는지 보세요.

mistake-wrong-shortcut-wrong = 지름길 하나가 엉뚱한 칸에서 시작합니다.
mistake-wrong-shortcut-right = 지름길의 첫 칸은 안쪽 13, 22, 28입니다.
mistake-wrong-shortcut-fix = 지름길의 첫 칸이 맞는지, 들어갈 때 정확히 한 칸을 쓰는지 확인하세요.

mistake-ids-shifted-wrong = 한 지름길에서만 25가 따로 번호를 갖고, 30, 35, 40이 25, 30, 35의 번호를 씁니다.
mistake-ids-shifted-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 같은 칸입니다.
mistake-ids-shifted-fix = 그 경로의 칸 번호 배열이 점수 배열과 한 칸 어긋나 있습니다. 둘을 맞추거나, 모든 지름길이 `25 30 35 40` 구간 하나를 함께 쓰게 하세요.

mistake-too-few-pieces-wrong = 말을 세 개 이하만 움직입니다.
mistake-too-few-pieces-right = 말은 네 개이고 어느 말이든 고를 수 있습니다.
mistake-too-few-pieces-fix = 말을 고르는 반복문이 `i < 4`인지, 시작 칸의 말을 못 나오게 하는 가지치기가 없는지 확인하세요.

mistake-split-cell-wrong = 25~40 구간의 한 칸을 경로에 따라 다른 칸으로 봅니다.
mistake-split-cell-right = 25, 안쪽 30, 35, 40은 어느 경로로 오든 각각 같은 칸입니다.
mistake-split-cell-fix = 경로끼리 칸을 비교하는 곳에서 네 칸과 모든 경로가 빠짐없이 들어갔는지 확인하세요. 칸마다 번호를 하나씩 주는 편이 더 좋습니다.
rule-split = 서로 다른 경로로 온 말은 { $cell } 칸에서 겹칠 수 있습니다.
rule-split-by-route = { $by } 칸 쪽 경로로 온 말은 다른 경로로 온 말과 { $cell } 칸에서 겹칠 수 있습니다.
rule-lands = { $from } 칸에서 { $roll }칸 가면 { $to } 칸에 멈춥니다.
rule-not-lands = { $from } 칸에서 { $roll }칸 갔을 때 { $to } 칸에 멈추지 않습니다.
rule-refused = { $from } 칸에서 { $roll }칸 가는 이동을 허용하지 않습니다.
rule-merged = { $a } 칸과 { $b } 칸의 말이 서로를 막습니다.
rule-unguarded = { $cell } 칸에 말이 겹칠 수 있습니다.
rule-unguarded-by-route = { $by } 칸 쪽 경로로 온 말은 { $cell } 칸에서 다른 말과 겹칠 수 있습니다.
place-cell = { $cell } 칸
place-by-route = { $by } 칸 쪽 경로의 { $cell } 칸
rule-scores = { $place }에 멈추면 { $points }점을 얻습니다.
rule-not-scores = { $place }의 점수가 { $points }점이 아닙니다.
rule-no-shortcut = { $cell } 칸에서 출발해도 지름길로 가지 않습니다.
rule-arrow = { $from } 칸의 다음 칸이 { $to } 칸입니다.
rule-not-arrow = { $from } 칸의 다음 칸이 { $to } 칸으로 되어 있지 않습니다.
rule-shortcut = { $from } 칸에서 출발하면 첫 칸은 { $to } 칸입니다.
rule-not-shortcut = { $from } 칸에서 출발할 때 첫 칸이 { $to } 칸이 아닙니다.
rule-ids-shifted = { $by } 칸의 지름길에서만 25가 따로 번호를 갖고, 30, 35, 40이 25, 30, 35의 번호를 씁니다.
rule-pieces = 말을 { $pieces }개만 움직입니다.
habit-blocks-itself = 내 코드에서는 움직이는 말이 떠나는 칸도 말이 있는 칸으로 칩니다.
habit-keeps-score = 내 코드에서는 더 둘 수가 없는 진행의 점수도 답의 후보로 칩니다.
habit-stops-at-finished = 내 코드에서는 도착한 말을 만나도 반복문을 끝냅니다.
