### The judge's report on one program.

verbatim = { $text }

# The name is the same in every language, so it is kept beside the words.
verdict = { $name ->
    [accepted] 맞았습니다
    [wrong-answer] 틀렸습니다
    [time-limit] 시간 초과
    [memory-limit] 메모리 초과
    [output-limit] 출력 초과
    [runtime-error] 런타임 에러
    [compile-error] 컴파일 에러
   *[other] 결과
} [{ $name }]
passed-all = { $verdict } 테스트 { $count }개 통과
worst-use = 최대 시간 { $time } (제한 { $time_limit }초), 최대 메모리 { $memory } (제한 { $memory_limit } MB)
seconds = { $seconds }초

## The causes

label-mistake = 예상 원인({ $mistake })
label-warning = 경고({ $kind })
label-note = 참고
compiler-says = 컴파일러 메시지

## The counterexample

fails-on = 반례: { $input }
input-in-file = 입력 파일: { $file } (수 { $numbers }개)
column-input = 입력
column-continued = (계속)
column-answer = 항목
column-expected = 정답
column-output = 출력
nothing-printed = (없음)
wrong = 틀림

## The inputs that the learner knows

samples-pass = { $count ->
    [1] 예제는 맞습니다.
   *[other] 예제 { $count }개는 모두 맞습니다.
}
sample-fails = { $count ->
    [1] 예제도 통과하지 못합니다.
   *[other] 예제 { $count }개 중 { $number }번을 통과하지 못합니다.
}
sample-unfinished = { $count ->
    [1] 예제에서 { $seconds }초 안에 끝나지 않습니다.
   *[other] 예제 { $count }개 중 { $number }번에서 { $seconds }초 안에 끝나지 않습니다.
}
last-failure-passes = 지난번 반례는 이제 통과합니다.

## What the program has printed

printed-output = 표준 출력
printed-errors = 표준 에러
printed-end-of-errors = 표준 에러의 끝부분
printed-file = { $file } 파일
printed-is-cut = 출력이 너무 많은 채로 중단되어서 가운데 부분은 생략했습니다.
