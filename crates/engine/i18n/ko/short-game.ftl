
## How the edit for a short game was tested, and why a failing program has no short game.

short-edit-tested = 턴 수를 줄인 코드는 이렇게 검증했습니다. 1턴만 진행하도록 바꾸면 출력이 첫 번째 눈에 따라서만 달라지고, 나머지 눈 9개의 영향은 받지 않습니다. 다만 어디를 바꿔도 눈 1개짜리 입력에서 정답이 나오지는 않았으므로, 바꾼 부분이 오답에 영향을 줬을 수도 있습니다.
short-no-edit-tested = 턴 수는 이렇게 확인했습니다. 내 코드는 입력한 눈의 개수만큼 턴을 진행하고, 눈 1개짜리 입력 다섯 개에서 서로 다른 출력이 세 가지 이상 나옵니다.
no-short-no-source = 짧은 반례를 만들려면 코드를 고쳐서 돌려 봐야 하는데, 이번에는 출력만 검사해서 만들 수 없었습니다.
no-short-not-about-the-rules = 실행이나 입출력에서 생긴 문제라서 짧은 반례는 찾지 않았습니다.
no-short-builds-slowly = 짧은 반례를 찾으려면 열 번 넘게 컴파일해야 하는데, 이 언어는 컴파일이 너무 느려서 찾지 않았습니다.
no-short-no-trusted-edit = 코드의 9, 10, 11 중에서 턴 수만 줄일 수 있는 곳을 찾지 못해 짧은 반례를 만들 수 없었습니다.
no-short-none-failed = 눈 { $rolls }개 이하의 입력 중 시도해 본 것에서는 반례를 찾지 못했습니다.
no-short-not-verified = 짧은 입력에서 한 번 틀렸지만, 다시 확인했을 때 결과가 달라서 짧은 반례에서 제외했습니다.
clue-only-on-short-games = 짧은 입력 { $games }개에서는 내 코드에 다음 실수가 있는 것처럼 동작합니다. { $hypothesis } 하지만 이 실수가 있다면 틀렸어야 할 눈 10개짜리 테스트 { $refuting }개를 맞혔으므로, 이것만으로는 설명되지 않습니다. 특정 턴에만 적용되는 조건이 있는지 찾아보세요.
