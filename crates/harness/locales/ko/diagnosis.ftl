### Why a program failed. "It" is always the learner's program.

kind = { $name ->
    [compile] 컴파일 에러
    [extra-output] 불필요한 출력
    [reads-file] 파일 읽기
    [no-output] 출력 없음
    [out-of-bounds] 범위 벗어남
    [uninitialised] 초기화 안 됨
    [undefined] 정의되지 않은 동작
    [recursion] 재귀
    [exception] 예외
    [slow] 느림
    [pattern] 틀리는 경향
    [portability] 제출할 때 주의
   *[other] { $name }
}

## Exceptions and crashes

out-of-range = 값이 범위를 벗어났습니다: { $exception }.
opens-named-file = 채점 환경에 없는 `{ $file }` 파일을 엽니다. 표준 입력에서 읽으세요.
opens-a-file = 채점 환경에 없는 파일을 엽니다. 표준 입력에서 읽으세요.
ended-with-status = 종료 코드가 { $status }입니다. 종료 코드는 0이어야 합니다.
ended-with-crash = 비정상 종료되었습니다: { $crash }.
crash-bad-memory = 잘못된 메모리에 접근했거나 스택이 넘쳤습니다.
crash-division = 0으로 나누었습니다.
errors-end-with = 표준 에러의 마지막 줄: { $line }

## Recursion

stack-overflows-without-recursion = 재귀가 깊지 않은데도 스택이 넘칩니다. 큰 배열은 전역으로 선언하세요.
recursion-endless = 재귀가 끝나지 않는 것으로 보여, 스택을 늘려도 소용없습니다. 종료 조건을 확인하고, 호출하기 전에 방문 표시를 하세요.
recursion-deep = 무한 재귀는 아닌 것으로 보이지만, 너무 깊어서 스택이 넘칩니다.
remedy-any-language = 큐를 써서 탐색하세요.

## The sanitizers and the compiler's warnings

named-array = `{ $name }` 배열
unnamed-array = 배열
named-variable = `{ $name }` 변수
unnamed-variable = 변수
index-outside = 인덱스가 범위를 벗어납니다.
index-outside-type = { $index }번 인덱스는 배열({ $type })의 범위를 벗어납니다.
index-outside-sized-type = { $index }번 인덱스는 크기가 { $size }인 배열({ $type })의 범위를 벗어납니다.
index-outside-array = { $index }번 인덱스는 크기가 { $size }인 { $array }의 범위를 벗어납니다.
bytes-outside-array = { $bytes }바이트짜리 { $array }의 범위를 벗어납니다.
library-stops-it = 표준 라이브러리가 잘못된 사용을 잡아냈습니다: { $detail }
reads-unset = { $variable }에 값을 넣기 전에 읽습니다.
may-read-unset = { $variable }에 값을 넣기 전에 읽을 수 있습니다.
reads-unset-memory = 값을 넣은 적이 없는 메모리를 읽습니다. { zero-only-if-global }
reads-unset-array = `{ $name }`에 값을 넣기 전에 읽습니다. { zero-only-if-global }
zero-only-if-global = 0으로 시작하는 것은 전역 변수뿐입니다. `= { "{0}" }`을 붙이거나 먼저 값을 채우세요.
ends-without-return = 이 함수는 `return` 없이 끝납니다. 값을 반환하거나 `void` 함수로 바꾸세요.
may-end-without-return = 이 함수는 `return` 없이 끝날 수 있습니다.
changes-and-uses = 한 식에서 { $variable }의 값을 바꾸면서 읽기도 하는데, 그 순서는 컴파일러마다 다릅니다. 두 문장으로 나누세요.
undefined-behaviour = 결과가 보장되지 않는 연산입니다: { $detail }.
uses-foreign-memory = 잘못된 인덱스나 포인터로 엉뚱한 메모리에 접근합니다.
divides-by-zero = 0으로 나눕니다.
uses-freed-memory = 이미 해제된 메모리를 씁니다. `pop`을 했거나 컨테이너가 커진 뒤에 흔히 생깁니다.
misuses-memory = 메모리를 잘못 사용합니다: { $detail }.
also-when-passing = 답이 맞은 입력에서도 일어나는 일입니다.
others-fail-without = 하지만 이 일이 없는데도 틀리는 입력이 있습니다.

## Missing and extra output

silent = 표준 에러나 파일에조차 아무것도 쓰지 않습니다. 출력하는 곳까지 실행되는지, 출력 버퍼를 비우거나 닫는지 확인하세요.
silent-but-writes-file = 답을 출력하지 않고 `{ $file }` 파일에 씁니다. 표준 출력에 쓰세요.
silent-answer-in-errors = 답을 표준 출력이 아니라 표준 에러에 썼습니다.
silent-but-writes-errors = 표준 에러에만 쓰고, 표준 출력에는 아무것도 쓰지 않습니다.
extra-before = 답 앞에 다른 내용을 출력합니다.
extra-after = 답 뒤에 다른 내용을 출력합니다.
extra-around = 답에 글자나 기호를 덧붙여 출력합니다.
extra-among = 답 사이에 다른 줄을 출력합니다.
extra-example = 예: `{ $text }`.
extra-is-only-fault = 그것만 빼면 맞습니다. 답만 출력하세요.
extra-is-one-fault = 그것을 빼면 틀린 입력 { $failed }개 중 { $right }개는 맞습니다.

## A program that had to be stopped

needs-more-memory = 메모리를 { $megabytes } MB보다 많이 씁니다.
prints-too-much = 표준 출력이 { $kilobytes } KB를 넘거나 표준 에러가 { $megabytes } MB를 넘습니다.
never-ends = 아주 작은 입력에서도 끝나지 않아 { $seconds }초 뒤에 멈췄습니다.
takes-too-long = { $seconds }초 넘게 걸립니다.
right-before = 그 앞의 입력 { $count }개는 맞았습니다.
time-on-input = { $input }에서 { $seconds }초
time-grows = { $light } 걸리던 것이 { $heavy }로 늘어납니다.
time-grows-from = 그중 가장 오래 걸린 것은 { $heavy }입니다.
time-goes-here = 시간은 대부분 다음 줄에서 씁니다.

## What the runs show

answer-at = { $position ->
    [1] 첫째 답
    [2] 둘째 답
    [3] 셋째 답
    [4] 넷째 답
   *[other] { $position }번째 답
}
named-answer = { $answer }({ $name })
and = { $first }, { $second }
only-one-answer-wrong = { $answer }만 틀립니다.
only-some-answers-wrong = { $answers }만 틀립니다.
every-answer-wrong = 어느 답이나 틀릴 때가 있으니 { $answer }부터 확인하세요.
too-large = 틀릴 때는 항상 정답보다 큽니다.
too-small = 틀릴 때는 항상 정답보다 작습니다.
too-large-by = 틀릴 때는 항상 정답보다 { $amount }만큼 큽니다.
too-small-by = 틀릴 때는 항상 정답보다 { $amount }만큼 작습니다.
same-output = 어떤 입력에도 출력이 똑같습니다.
wrong-word-count = 값을 { $wanted }개 출력해야 하는데 { $printed }개를 출력합니다.
fails-only-when = { $property }에만 틀립니다. 그런 입력 { $such }개 중 { $failed }개에서 틀렸고, 나머지 { $others }개는 모두 맞았습니다.
fails-on-all = 넣어 본 입력 { $tried }개에서 모두 틀렸습니다.
fails-on-some = 넣어 본 입력 { $tried }개 중 { $failed }개에서 틀렸습니다.

## What an online judge might refuse

reads-local-file = 온라인 저지에는 없는 `{ $file }` 파일을 읽습니다. 표준 입력에서 읽으세요.
refuses-package = `package` 줄이 있으면 온라인 저지에서 실패할 수 있습니다. 지우고 제출하세요.
refuses-class-name = 클래스 이름이 `{ $name }`이면 온라인 저지에서 실패할 수 있습니다. `Main`으로 바꾸세요.
slower-than-boj-allows = 가장 느린 입력에 { $seconds }초가 걸리는데, BOJ는 { $language }에 { $allowed }초를 준다고 알려져 있습니다.

## Notes

not-tried-without-source = 소스 파일이 없어서 줄 찾기와 새니타이저 검사는 하지 못했습니다.
not-tried-sanitizers = 이 컴파일러로는 새니타이저 검사를 하지 못했습니다.
names-other-edition = 소스에 { $file } 파일 이름이 있습니다. 그 저지에 낼 코드라면 --edition { $edition } 옵션을 붙이세요.
matches-here-only = 이 반례에서만 { $mistake } 실수와 출력이 같고, 다른 입력에서는 다릅니다.
tolerated = 온라인 저지에서는 { $mistake } 실수가 통과될 수도 있습니다. { $why } { $rest }
tolerated-and-right = 그 밖에는 입력 { $count }개에서 모두 맞았습니다.
tolerated-but-not-alone = 하지만 { $mistake } 말고도 실수가 있습니다.
tolerated-but-fails = 하지만 { $input }에서도 실패합니다({ $verdict }). { $mistake } 실수를 고치면 그 반례를 볼 수 있습니다.
