## The failing game of a few rolls

short-wrong = 눈 { $turns }개만으로도 오답이 나옵니다. 이렇게 하면 직접 확인할 수 있습니다.
    .title = 짧은 반례:
short-crashes = 눈 { $turns }개만으로도 런타임 에러가 납니다. 이렇게 하면 직접 확인할 수 있습니다.
    .title = 짧은 반례:
label-edit = 잠깐 바꿀 곳
label-input = 입력
short-edit = { $line }번째 줄: `{ $from }` → `{ $to }`
short-answer = { $got }
short-crash = 런타임 에러
short-padding = 이렇게 바꾸면 입력의 앞 { $turns }개({ $rolls })만 쓰입니다. 뒤의 수는 코드가 여전히 10개를 읽을 때를 위해 채워 둔 것입니다.
short-undo = 게임을 짧게 줄이려고 잠깐 바꾸는 것일 뿐, 고치는 법이 아닙니다. 다시 검사하거나 제출하기 전에 되돌리세요.
short-right-play = 이렇게 움직이면 정답이 나옵니다.
    .title = 최적의 이동 순서:
short-needed = { $got }점을 넘으려면 { $turn }턴에 { $from } 칸에서 { $to } 칸으로 꼭 가야 합니다. 내 코드가 이 이동을 하는지 확인해 보세요.
short-found = 짧은 반례를 찾았습니다. 입력: { $input }. 정답: { $expected }, 내 출력: { $yours }.
short-found-by-edit = 짧은 반례를 찾았습니다. 잠깐 바꿀 곳(확인한 뒤 되돌리세요): { $edits }. 입력: { $input }. 정답: { $expected }, 내 출력: { $yours }.

## How the edit was tested, for a program that is wrong even on one roll

short-edit-tested = 턴 수를 줄인 코드는 이렇게 검증했습니다. 1턴만 진행하도록 바꾸면 출력이 첫 번째 눈에 따라서만 달라지고, 나머지 눈 9개의 영향은 받지 않습니다. 다만 어디를 바꿔도 눈 1개짜리 입력에서 정답이 나오지는 않았으므로, 바꾼 부분이 오답에 영향을 줬을 수도 있습니다.
short-no-edit-tested = 턴 수는 이렇게 확인했습니다. 내 코드는 입력한 눈의 개수만큼 턴을 진행하고, 눈 1개짜리 입력 다섯 개에서 서로 다른 출력이 세 가지 이상 나옵니다.

## Why a failing program has no short game

no-short-no-source = 짧은 반례를 만들려면 코드를 고쳐서 돌려 봐야 하는데, 이번에는 출력만 검사해서 만들 수 없었습니다.
no-short-not-about-the-rules = 실행이나 입출력에서 생긴 문제라서 짧은 반례는 찾지 않았습니다.
no-short-builds-slowly = 짧은 반례를 찾으려면 열 번 넘게 컴파일해야 하는데, 이 언어는 컴파일이 너무 느려서 찾지 않았습니다.
no-short-no-trusted-edit = 턴 수만 안전하게 줄이는 방법을 찾지 못해서, 눈 10개짜리 반례만 보여 줍니다.
no-short-none-failed = 눈 { $rolls }개 이하의 입력에서는 반례를 찾지 못해서, 눈 10개짜리 반례만 보여 줍니다.
no-short-not-verified = 짧은 입력에서 한 번 틀렸지만, 다시 확인했을 때 결과가 달라서 짧은 반례에서 제외했습니다.
