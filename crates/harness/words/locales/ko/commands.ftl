### What the commands say, apart from the judge's reports and the pictures.

## Any command

error-label = 오류
warning-label = 경고
help-label = 도움말
cannot-open-file = { $file } 파일을 열 수 없습니다
cannot-read-file = { $file } 파일을 읽을 수 없습니다
command-after-file = 명령은 파일 이름이나 --json보다 앞에 써야 합니다. 도움말: `{ $problem } --help`
waiting-for-input = 입력을 기다리고 있습니다. 붙여 넣은 다음 { $keys } 키를 누르세요.

## The stages of a progress bar

reading = 읽는 중
labelling = 덩어리 찾는 중
measuring = 측정 중
comparing = 비교 중
compiling = 컴파일 중
precompiling = 헤더 미리 컴파일 중(처음 한 번)
judging = 채점 중
confirming = 다시 확인 중
shrinking = 반례 줄이는 중
naming = 실수 찾는 중
diagnosing = 원인 찾는 중
trying-edits = 조금씩 고쳐 보는 중
trying-tools = 컴파일러 확인 중
casting = 시전 중
sorting = 정렬 중
walking = 이동 중
reading-pack = 테스트 읽는 중
trying-mistakes = 실수 대입 중

## statement

statement-edition = { $edition } 형식
statement-rules = 문제
statement-input = 입력
statement-output = 출력
statement-limits = 제한
statement-resources = 시간 제한은 { $seconds }초, 메모리 제한은 { $megabytes } MB입니다. 언어에 따라 추가 시간과 메모리가 주어집니다.
statement-streams = 표준 입력에서 읽고 표준 출력에 씁니다.
statement-files = `{ $input }` 파일에서 읽고 `{ $output }` 파일에 씁니다. 여기서는 표준 입출력을 써도 됩니다.
statement-sample-input = 예제 입력
statement-sample-output = 예제 출력
statement-sample-picture = 그림으로 보는 예제
statement-example = 예시
statement-next = 다음 할 일
next-sample = 예제 입력 받기:
next-run = 내 코드로 예제 실행하기:
next-judge = 내 코드 채점하기:
next-hint = 힌트 보기:

## hint

hint-heading = 힌트 { $number } (모두 { $count }개)
hint-next = 다음 힌트: { $command }
hint-last = 모범 답안 (cpp, java, py): { $command }
no-hints = { $problem } 문제에는 힌트가 없습니다
no-such-hint = { $number }번 힌트는 없습니다. 힌트는 1번부터 { $count }번까지입니다

## gen

no-such-shape = { $name } 모양은 없습니다. 고를 수 있는 모양: { $shapes }
has-no-count = { $problem } 문제에는 --count로 정할 값이 없습니다. --size를 쓰세요
setting-out-of-range = --{ $name } 옵션에 쓸 수 없는 값입니다: { $value } ({ $meaning })
sample-has-no-size = 예제는 크기가 정해져 있습니다. --size와 --count를 빼세요

## judge

dangling-link = { $file } 링크가 가리키는 파일이 없습니다
no-inputs-in-folder = { $folder } 폴더에 .in 파일이 없습니다
answer-file-differs = { $file } 파일의 내용은 { $found }이지만 정답은 { $right }입니다. 채점은 정답을 기준으로 합니다
cannot-save-counterexample = 반례를 저장할 수 없습니다
found-source = 이 프로젝트에서 찾은 { $file } 파일을 채점합니다.
watch-needs-one-source = --watch 옵션은 소스 파일 하나에만 쓸 수 있습니다
watching = { $file } 파일을 저장하면 다시 실행합니다. 끝내려면 Ctrl-C를 누르세요.
no-counterexample = 저장된 반례가 아직 없습니다. 먼저 `{ $command } 소스파일` 명령으로 채점하세요
input-is-a-source = { $file } 파일은 입력이 아니라 소스 코드입니다. 채점하려면 `{ $command }` 명령을 쓰세요

## fix

fix-needless = 지금 그대로 모든 테스트를 통과하므로 고칠 것이 없습니다.
fix-found = 이렇게 고치면 모든 테스트를 통과합니다. 원본 파일은 바꾸지 않았습니다.
fix-not-found = { $seconds }초 동안 고칠 방법을 찾지 못했습니다.
fix-tried = 이 코드에 해 볼 수 있는 작은 수정 { $count }가지 가운데 { $tried }가지를 시도했습니다. 연산자, 상수, 이름, 조건을 바꾸고, 문장을 맞바꾸거나 옮기거나 지우거나 넣어 보았습니다.
fix-tried-to-build = 컴파일되게 할 만한 작은 수정 { $count }가지 가운데 { $tried }가지를 시도했습니다. 빠진 import와 기호, 철자가 틀린 이름, 잘못 들어간 글자와 줄을 살펴보았습니다.
fix-tried-more = 일부 오답만 고치는 수정 { $partial }가지 위에 { $more }가지를 더 시도했습니다.
fix-needs-more = 새로운 로직이 필요하거나 틀린 곳이 여러 군데일 수 있습니다.
fix-language = `fix`는 Python, C, C++, Java, JavaScript만 받습니다. { $language } 코드는 고칠 수 없습니다
fix-too-long = `fix`는 { $lines }줄, { $kilobytes } KB 이하의 소스만 받습니다
fix-risky = { $file }:{ $line }에서 파일을 쓰거나 지우거나 다른 프로그램을 실행할 수 있습니다. 지금은 격리하지 않고 실행하므로 고친 코드를 돌려 보지 않았습니다

## doctor

doctor-yes = 가능
doctor-no = 불가
doctor-missing = PATH에 `{ $tool }` 명령이 없음
doctor-broken = `{ $tool }` 명령이 작동하지 않음
doctor-by-hand = . { $install } 설치 필요
doctor-confined = 프로그램을 격리해서 실행합니다. 다른 파일, 네트워크, 다른 프로그램에 닿지 못합니다.
doctor-unconfined = 이 시스템에서는 프로그램을 격리하지 못하므로 소스가 사용자의 모든 권한으로 실행됩니다. 반 전체를 채점하려면 WSL 2나 다른 Linux(5.13 이상)를 쓰거나 --trust 옵션을 붙이세요.
doctor-install = 없는 것을 설치하려면 다음 명령을 실행한 뒤 터미널을 새로 여세요:
