### Why a program failed. "It" is always the learner's program.

kind = { $name ->
    [encoding] 파일 인코딩
    [compile] 컴파일 에러
    [refused] 허용되지 않는 동작
    [extra-output] 불필요한 출력
    [reads-file] 파일 읽기
    [no-output] 출력 없음
    [out-of-bounds] 범위 초과
    [uninitialised] 초기화 누락
    [undefined] 정의되지 않은 동작
    [recursion] 재귀
    [exception] 예외
    [slow] 실행 시간
    [suspicious] 의심되는 코드
    [pattern] 오답 패턴
    [fixable] 고칠 곳
    [portability] 제출할 때 주의
   *[other] { $name }
}

## A source that is not UTF-8

lost-in-code = 파일이 UTF-8이 아니어서, 채점한 사본에서는 이 줄의 글자가 깨졌습니다.
save-as-utf-8 = 필요한 글자라면 UTF-8로 저장하세요(VS Code는 "인코딩하여 저장", 메모장은 "다른 이름으로 저장"). 잘못 들어간 글자라면 지우세요.
lost-in-comments = 파일이 UTF-8이 아니지만 깨진 글자는 주석에만 있습니다. UTF-8로 저장하면 깨지지 않습니다.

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
recursion-endless = 칸이 { $cells }개인 입력에서 재귀 깊이가 { $depth } 이상입니다. 무한 재귀로 보입니다.
recursion-endless-on-small = 칸이 { $cells }개뿐인 입력에서 스택이 넘칩니다. 무한 재귀로 보입니다.
recursion-must-end = 종료 조건과 방문 처리를 확인하세요.
recursion-deep = 재귀 깊이 { $depth }에서 스택이 넘칩니다. { $cells }칸을 탐색하면 이보다 더 깊어질 수 있습니다.
recursion-ends = 재귀가 깊이 제한을 넘지만, 제한을 늘리면 끝납니다. 무한 재귀는 아닙니다.
recursion-unknown = 스택이 넘칩니다. 재귀가 끝나지 않거나 너무 깊거나, 지역 배열이 너무 클 수 있습니다.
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
comparison-not-strict = 정렬에 쓰는 비교 함수는 두 값이 같으면 false여야 하는데 true를 반환합니다. `<`나 `>`로 비교하세요.
reads-unset = { $variable }의 값을 초기화하지 않고 읽습니다.
may-read-unset = { $variable }의 값을 초기화하지 않고 읽는 경우가 있을 수 있습니다.
reads-unset-memory = 초기화하지 않은 메모리를 읽습니다. { zero-only-if-global }
reads-unset-array = `{ $name }`의 값을 초기화하지 않고 읽습니다. { zero-only-if-global }
zero-only-if-global = 자동으로 0이 되는 것은 전역 변수뿐입니다. `= { "{0}" }`을 붙이거나 먼저 값을 채우세요.
ends-without-return = 이 함수는 `return` 없이 끝납니다. 값을 반환하거나 `void` 함수로 바꾸세요.
may-end-without-return = 이 함수는 `return` 없이 끝날 수 있습니다.
changes-and-uses = 한 식에서 { $variable }의 값을 바꾸면서 읽기도 하는데, 그 순서는 컴파일러와 언어 버전마다 다릅니다. 두 문장으로 나누세요.
undefined-behaviour = 결과가 보장되지 않는 연산입니다: { $detail }.
uses-foreign-memory = 잘못된 인덱스나 포인터로 엉뚱한 메모리에 접근합니다.
divides-by-zero = 0으로 나눕니다.
uses-freed-memory = 이미 해제된 메모리를 씁니다. `pop`을 했거나 컨테이너가 커진 뒤에 흔히 생깁니다.
misuses-memory = 메모리를 잘못 사용합니다: { $detail }.
also-when-passing = 정답이 나온 입력에서도 발생합니다.
others-fail-without = 다만 이 문제가 없는 입력에서도 오답이 나옵니다.

## Code that may not mean what it seems to

slip-precedence = 비교 연산이 `{ $name }`보다 먼저 계산되어서 `a { $name } b != 0`은 `a { $name } (b != 0)`이라는 뜻입니다. 괄호를 넣으세요.
slip-assignment = 조건식에서 `=`로 값을 대입합니다. 비교하려면 `==`를 쓰세요.
slip-indentation = 들여쓰기와 실제 동작이 다릅니다. 중괄호가 없으면 `if`나 반복문에는 문장 하나만 속하고, `;` 하나도 문장입니다.
slip-else = 중괄호가 없으면 `else`는 들여쓰기와 상관없이 가장 가까운 `if`에 붙습니다.
slip-no-effect = `a = 1;` 대신 `a == 1;`을 쓴 것처럼, 값을 계산만 하고 버립니다.
slip-chain = `a <= b <= c`는 `c`를 참이나 거짓과 비교합니다. `a <= b && b <= c`로 쓰세요.
slip-not = `!`는 바로 뒤의 값에만 적용됩니다. 식 전체를 부정하려면 괄호를 넣으세요.
doubt-shift = `{ $name }`가 시프트보다 먼저 계산되어서 `1 << n { $name } 1`은 `1 << (n { $name } 1)`이라는 뜻입니다.
doubt-and-or = `&&`가 `||`보다 먼저 계산되어서 `a || b && c`는 `a || (b && c)`라는 뜻입니다.

## Missing and extra output

silent = 아무것도 출력하지 않습니다. 출력문까지 실행되는지, 출력 버퍼를 비우거나 닫는지 확인하세요.
silent-but-writes-file = 답을 출력하지 않고 `{ $file }` 파일에 씁니다. 표준 출력에 쓰세요.
silent-answer-in-errors = 답을 표준 출력이 아니라 표준 에러에 썼습니다.
silent-but-writes-errors = 표준 에러에만 쓰고, 표준 출력에는 아무것도 쓰지 않습니다.
extra-before = 답 앞에 다른 내용을 출력합니다.
extra-after = 답 뒤에 다른 내용을 출력합니다.
extra-around = 답에 글자나 기호를 덧붙여 출력합니다.
extra-among = 답 사이에 다른 줄을 출력합니다.
extra-example = 예: `{ $text }`.
extra-is-only-fault = { $failed ->
    [1] 이 출력만 없으면 정답입니다.
   *[other] 이 출력만 없으면 틀린 입력 { $failed }개가 모두 맞습니다.
} 답만 출력하세요.
extra-is-one-fault = 이 출력이 없으면 틀린 입력 { $failed }개 중 { $right }개는 맞습니다.
extra-too = 답이 아닌 내용도 출력하므로 제출 전에 지워야 합니다.
extra-too-elsewhere = 다른 입력에서는 답이 아닌 내용도 출력하므로 제출 전에 지워야 합니다.
extra-past-to-end = 여기서는 출력의 끝부분을 답으로 보았습니다.
extra-past-to-start = 여기서는 출력의 앞부분을 답으로 보았습니다.
extra-past-to-numbers = 여기서는 출력에 있는 수만 답으로 보았습니다.

## A program that had to be stopped

needs-more-memory = 메모리를 { $megabytes } MB보다 많이 씁니다.
prints-too-much = 표준 출력이 { $kilobytes } KB를 넘거나 표준 에러가 { $megabytes } MB를 넘습니다.
never-ends = 아주 작은 입력에서도 끝나지 않아 { $seconds }초 뒤에 중단했습니다. 무한 루프로 보입니다.
takes-too-long = 제한은 { $limit }초인데 { $seconds }초가 지나도 끝나지 않았습니다.
takes-a-little-too-long = 제한은 { $limit }초인데 { $seconds }초가 걸립니다. 차이가 작아서 더 빠른 컴퓨터에서는 시간 안에 끝날 수도 있습니다.
right-before = 앞서 실행한 입력 { $count }개는 맞았습니다.
time-on-input = { $input }에서 { $seconds }초
time-grows = 실행 시간이 { $light }, { $heavy }로 늘어납니다.
time-goes-here = 실행 중인 위치를 { $samples }번 확인한 결과 { $here }번이 이 줄이었습니다.

## What the runs show

answer-at = { $position ->
    [1] 첫 번째 답
    [2] 두 번째 답
    [3] 세 번째 답
    [4] 네 번째 답
   *[other] { $position }번째 답
}
named-answer = { $answer }({ $name })
and = { $first }, { $second }
comma = { $first }, { $second }
only-one-answer-wrong = { $answer }만 틀립니다.
only-some-answers-wrong = { $answers }만 틀립니다.
every-answer-wrong = 모든 출력값에서 오답이 나옵니다.
start-with = { $answer }부터 확인하세요.
always-prints = 항상 다음 값을 출력합니다: { $what }.
always-prints-there = 이 답은 항상 다음 값으로 출력합니다: { $what }.
too-large = 틀릴 때는 항상 정답보다 큽니다.
too-small = 틀릴 때는 항상 정답보다 작습니다.
too-large-by = 틀릴 때는 항상 정답보다 { $amount }만큼 큽니다.
too-small-by = 틀릴 때는 항상 정답보다 { $amount }만큼 작습니다.
same-output = 끝까지 실행된 입력 { $tried }개에서 출력이 모두 똑같습니다: { $output }.
wrong-word-count = 이 입력에서는 값을 { $wanted }개 출력해야 하는데 { $printed }개를 출력합니다.
fails-only-when = 테스트한 입력 중에서는 { $property }에만 틀렸습니다. 이런 입력 { $such }개 중 { $failed }개에서 틀렸고, 그렇지 않은 입력 { $others }개는 모두 맞았습니다.
fails-on-all = 테스트한 입력 { $tried }개에서 모두 틀렸습니다.
fails-on-some = 테스트한 입력 { $tried }개 중 { $failed }개에서 틀렸습니다.
fails-otherwise = 통과하지 못한 입력 중 { $count }개의 결과: { $verdict }.

## What an online judge might refuse

reads-local-file = 온라인 저지에는 없는 `{ $file }` 파일을 읽습니다. 표준 입력에서 읽으세요.
refuses-package = `package` 줄이 있으면 온라인 저지에서 실패할 수 있습니다. 지우고 제출하세요.
refuses-class-name = 클래스 이름이 `{ $name }`이면 온라인 저지에서 실패할 수 있습니다. `Main`으로 바꾸세요.
refuses-short-main = Java 25보다 오래된 저지는 이런 `main`을 받지 않습니다. `Main` 클래스 안에 `public static void main(String[] args)`로 쓰세요.
overflows-in-other-dialect = { $dialect }에서는 재귀 깊이 제한을 넘습니다({ $input }).
slower-than-boj-allows = 가장 느린 입력에 { $seconds }초가 걸리는데, BOJ는 { $language }에 { $allowed }초를 준다고 알려져 있습니다.

## Notes

not-tried-without-source = 소스 파일이 없어서 문제가 되는 줄을 찾거나 새니타이저로 검사하지는 못했습니다.
not-tried-sanitizers = 이 컴파일러로는 새니타이저 검사를 하지 못했습니다.
not-tried-address-sanitizer = AddressSanitizer 빌드가 실패하거나 끝나지 않아서 그 검사는 하지 못했습니다. 배열 인덱스 검사와 표준 라이브러리의 자체 검사는 사용했습니다.
not-tried-hanging-sanitizers = 새니타이저를 넣어 빌드하면 프로그램이 끝나지 않아서 그 검사는 하지 못했습니다.
not-run-in-time = 프로그램이 느려서 테스트 { $count }개는 실행하지 않았습니다. 모두 실행하려면 --fresh 옵션을 붙이세요.
names-other-edition = 소스에 { $file } 파일 이름이 있습니다. 그 저지에 낼 코드라면 --edition { $edition } 옵션을 붙이세요.
behaves-like-elsewhere = 다른 입력에서 예상되는 원인({ $mistake }): { $cause }.
tolerated = 온라인 저지에서는 { $mistake } 실수가 통과될 수도 있습니다. { $why } { $rest }
tolerated-and-right = 그 밖에는 입력 { $count }개에서 모두 맞았습니다.
tolerated-and-right-so-far = 시간 안에 테스트한 다른 입력 { $count }개는 모두 맞았습니다.
tolerated-but-not-alone = 하지만 { $mistake } 말고도 실수가 있습니다.
tolerated-but-fails = 하지만 { $input }에서도 실패합니다({ $verdict }). { $mistake } 실수를 고치면 그 반례를 볼 수 있습니다.

## What confinement has refused

refused-with = 채점기가 허용하지 않는 동작을 시도했습니다: `{ $error }`.
refused-file = 채점기가 `{ $file }` 파일을 열지 못하게 막았습니다.
confined-to = 프로그램은 입력과 출력, 자기 폴더만 쓸 수 있습니다. 다른 파일, 네트워크, 다른 프로그램은 쓸 수 없습니다.
refused-call = 이 줄은 다른 프로그램을 실행하거나 네트워크를 쓰는 코드인데, 채점기는 둘 다 막습니다.
refused-room = 프로그램이 쓴 파일이 허용량 { $megabytes } MB를 넘어서 실행을 중단했습니다.
refused-helper = 채점기는 제출물에 속하지 않는 파일을 읽지 않습니다.

## A small change that passes

fixable = { $where ->
    [beside] 이 줄 바로 앞이나 뒤를
   *[on] 이 줄을
} 조금만 고치면 모든 테스트를 통과합니다.
fixable-with-mistake = { $where ->
    [beside] 이 줄 근처를
   *[on] 이 줄을
} 조금 고치면 { $mistakes } 실수가 없어지고 모두 통과합니다.
