## The mistakes that give one wrong score, and the game to run next.

got-right = { $got }점이 최대 점수입니다.
got-wrong = 최대 점수는 { $got }점이 아니라 { $expected }점입니다.
got-short = 눈이 10개보다 적으므로, 아래 내용은 { $turns }턴까지만 진행하는 코드를 기준으로 합니다.
got-suspects = 코드에 아래 실수가 있으면 이 입력에서 { $got }점이 나옵니다. 흔한 실수부터 적었습니다. 다른 버그 때문에 우연히 같은 점수가 나왔을 수도 있습니다.
got-no-suspect = 흔한 실수 하나만으로는 이 입력에서 { $got }점이 나오지 않습니다.
got-either = { $one } 또는: { $other }
got-slips = 게임판의 점수나 다음 칸을 잘못 적어도 { $got }점이 나올 수 있습니다. 그런 오타를 { $slips }가지 찾았지만 흔하지는 않습니다.
got-next = 내 코드에 다음 입력을 넣어 보세요: { $rolls }. 정답은 { $expected }입니다.
    .title = 다음으로 해 볼 것:
got-next-unedited = 턴 수를 줄였다면 되돌린 뒤, 내 코드에 다음 입력을 넣어 보세요: { $rolls }. 정답은 { $expected }입니다.
    .title = 다음으로 해 볼 것:
got-other-answer = 표에 없는 값이 나오면, 여러 입력을 한꺼번에 돌려 보는 코드 검사를 해 보세요.
got-check = 여러 입력을 한꺼번에 돌려서 원인을 찾아 주는 코드 검사를 해 보세요.
    .title = 다음으로 해 볼 것:
column-prints = 출력
column-suspect = 의심되는 실수

## For `yut explain --got`.

got-too-long = --got은 눈이 10개 이하인 입력에만 쓸 수 있습니다
got-two-lists = 한 줄에 입력이 여러 개 있습니다. 하나만 넣어 주세요. `yut check`가 보여 준 짧은 반례라면 실제로 쓰는 눈만 넣으면 됩니다
got-may-be-padded = 눈 10개를 모두 쓰는 것으로 계산했습니다. `yut check`가 보여 준 짧은 반례의 입력이라면, --turns 뒤에 실제로 쓰는 눈의 개수를 적어 주세요.
